import { FileSprites } from '@shared/assets/fileSprites';
import type { BakeJob } from '@shared/baking/art';
import { uniqueNamer } from '@shared/collections';
import { messageOf } from '@shared/errors';
import type { GameWorld, Scene } from '@shared/world/source';
import { readProjectImage } from '../../images/read';
import { safeName } from '../../inspecting/extract';
import type { ExportJob } from './exporter';

export interface Baking extends BakeJob {
  readonly scene: Scene & { readonly world: GameWorld };
}

/** For the formats that hold finished tiles, and so draw from the project's own image files. */
export function bakingOf(job: ExportJob): Baking {
  const sprites = new FileSprites(async (file) => {
    const drawn = job.drawn?.get(file);
    return drawn ? [drawn] : readProjectImage(job.dir, file);
  });
  const warn = (warning: string): void => {
    if (!job.warnings.includes(warning)) job.warnings.push(warning);
  };
  return {
    scene: { world: job.project, sprites },
    warn,
    pause: () => job.workers.pause(),
    load: (asset) =>
      sprites.load(asset).catch((error: unknown) => {
        if (!job.force) throw error;
        warn(`${messageOf(error)}; the placeholder is written`);
      }),
  };
}

/** By map id, a name for its files that no other map's has. */
export function mapFileNames({ maps }: GameWorld): Map<string, string> {
  const unique = uniqueNamer([]);
  return new Map(maps.map(({ id, name }) => [id, unique(safeName(name))]));
}
