import { FileSprites } from '@shared/assets/fileSprites';
import { uniqueNamer } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { InputError, messageOf } from '@shared/errors';
import type { Pieces } from '@shared/formats/tiled/write/document';
import { writeJson } from '@shared/formats/tiled/write/json';
import { buildMaps } from '@shared/formats/tiled/write/maps';
import { writeTmx } from '@shared/formats/tiled/write/tmx';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { mapIdOf } from '@shared/world/map';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodePng } from '../../images/png';
import { readProjectImage } from '../../images/read';
import { safeName } from '../../inspecting/extract';
import type { OutputFile } from '../../outputs/file';
import type { Exporter, ExportJob, Output } from '../core/exporter';

const MAP_NAME = /(^|_)floor_-?\d+\.(tmx|json)$/;

function joined(pieces: Pieces): Buffer {
  return Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)),
  );
}

/** An export deletes nothing, but such a map no longer fits the tilesets. */
async function mapsOfFormerFloors(out: string, files: readonly OutputFile[]): Promise<string[]> {
  const written = new Set(files.map(({ path }) => path));
  const former: string[] = [];
  for (const name of await readdir(out).catch(() => [])) {
    const path = join(out, name);
    if (!MAP_NAME.test(name) || written.has(path)) continue;
    if ((await readFile(path, 'latin1').catch(() => '')).includes(GENERATED_NOTICE))
      former.push(path);
  }
  return former;
}

/** By map id, how its files' names start. A project's only map adds nothing. */
function prefixesOf({ maps }: Project): Map<string, string> {
  const unique = uniqueNamer([]);
  return new Map(
    maps.map(({ id, name }) => [id, maps.length > 1 ? `${unique(safeName(name))}_` : '']),
  );
}

/** A map for each floor, as TMX and as JSON, and the images of their tilesets. */
async function write(job: ExportJob, out: string): Promise<Output> {
  const { project, dir } = job;
  const total = project.allFloors.length;
  if (total === 0) throw new InputError('there is no floor to make a Tiled map of', dir);
  const warn = (warning: string): void => {
    if (!job.warnings.includes(warning)) job.warnings.push(warning);
  };
  const sprites = new FileSprites((file) => readProjectImage(dir, file));
  job.report({ message: 'Baking tiles', done: 0, total });
  const { sheets, maps } = await buildMaps(
    { world: project, sprites },
    {
      warn,
      pause: () => job.workers.pause(),
      load: (asset) =>
        sprites.load(asset).catch((error: unknown) => {
          if (!job.force) throw error;
          warn(`${messageOf(error)}; the placeholder is written`);
        }),
    },
  );
  const files: OutputFile[] = sheets.map(({ tileset, image }) => {
    return { path: join(out, tileset.image), data: encodePng(image) };
  });
  let done = 0;
  const prefixes = prefixesOf(project);
  for await (const { floor, map } of maps) {
    const stem = join(out, `${prefixes.get(mapIdOf(floor))}floor_${floor.z}`);
    files.push(
      { path: `${stem}.json`, data: joined(writeJson(map)) },
      { path: `${stem}.tmx`, data: joined(writeTmx(map)) },
    );
    job.report({ message: 'Baking tiles', done: ++done, total });
  }
  for (const path of await mapsOfFormerFloors(out, files))
    warn(`${path} is of a floor that the project no longer has by that name; delete it`);
  return { files };
}

export const tiledExporter: Exporter = {
  name: 'tiled',
  label: 'Tiled',
  hint: 'A map a floor, for Godot, Unity or Phaser.',
  icon: 'grid',
  target: 'folder',
  options: [],
  write,
};
