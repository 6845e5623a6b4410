import { FileSprites } from '@shared/assets/fileSprites';
import { FileSounds, type SoundSource } from '@shared/assets/sound';
import { inFile, InputError } from '@shared/errors';
import { unknownName } from '@shared/tagging/names';
import { findMap, type GameWorld, type Scene } from '@shared/world/source';
import { statSync } from 'node:fs';
import type { Origin } from '../outputs/sourceGuard';

export interface Source extends Scene {
  readonly world: GameWorld;
  readonly sounds: SoundSource;
  readonly origin: Origin;
  /** Rejects if any part is damaged, even one that has not been asked for. */
  verify(): Promise<void>;
  close(): Promise<void>;
}

/** A damaged file would silently change the answer, so it is refused. */
async function openProjectSource(dir: string): Promise<Source> {
  const { loadProject } = await import('../storage/load');
  const { project, damaged } = await loadProject(dir);
  if (damaged[0]) throw new InputError(damaged[0].message);
  const sprites = new FileSprites(async (file) =>
    (await import('../images/read')).readProjectImage(dir, file),
  );
  return {
    world: project,
    sprites,
    sounds: new FileSounds(
      async (file) => (await (await import('../images/sound')).readProjectSound(dir, file)).bytes,
    ),
    origin: { path: dir, project },
    verify: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
}

async function openPackSource(path: string): Promise<Source> {
  const { openPack } = await import('@shared/pack/pack');
  const { openFileSource } = await import('./fileSource');
  const { PackFile } = await import('@shared/pack/packFile');
  const bytes = await openFileSource(path);
  const pack = await openPack(bytes, { memoryBudget: Infinity });
  const verify = async (): Promise<void> => (await PackFile.open(bytes)).verify();
  return {
    world: pack.world,
    sprites: pack.sprites,
    sounds: pack.sounds,
    origin: { path },
    verify,
    close: () => pack.close(),
  };
}

/** Opens what the command line calls SOURCE: a project folder or a pack. */
export async function openSource(path: string): Promise<Source> {
  const info = statSync(path, { throwIfNoEntry: false });
  if (!info) throw new InputError('no such project folder or pack', path);
  return info.isDirectory() ? openProjectSource(path) : openPackSource(path);
}

export function inMapNamed(world: GameWorld, name: string, path: string): GameWorld {
  const map = findMap(world, name);
  if (map) return world.inMap(map.id);
  throw inFile(
    path,
    unknownName(
      'map',
      name,
      world.maps.map((each) => each.name),
    ),
  );
}

/** The source is seen in the map of a name, or else in its first. */
export async function withSource<T>(
  path: string,
  use: (source: Source) => Promise<T>,
  map?: string,
): Promise<T> {
  const source = await openSource(path);
  try {
    return await use(
      map === undefined ? source : { ...source, world: inMapNamed(source.world, map, path) },
    );
  } finally {
    await source.close();
  }
}
