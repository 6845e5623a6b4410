import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { addFloor, freeFloor, type MapChoices } from '@shared/formats/tiled/add/floor';
import { markedWalls } from '@shared/formats/tiled/add/terrain';
import { placeImages } from './place';
import { readTiledFile } from './read';

interface Target {
  readonly dir: string;
  readonly project: Project;
  /** Gains the images that are to be saved with the project. */
  readonly newFiles: Map<string, Uint8Array>;
}

export interface TiledImport {
  readonly floor: number;
  /** The assets that the project did not have. */
  readonly assets: ProjectAsset[];
  readonly leftOut: string[];
}

/** Makes a floor of a map, all or nothing. */
export function importTiledMap(
  { dir, project, newFiles }: Target,
  path: string,
  choices: Partial<MapChoices> = {},
): TiledImport {
  const { map, slabs, images } = readTiledFile(path);
  const { floor = freeFloor(project, map), walls = markedWalls(map) } = choices;
  const placement = placeImages(dir, images, newFiles);
  const { assets, leftOut } = transact(project, (tx) => {
    const added = addFloor(tx, map, placement.paths, { floor, walls });
    for (const slab of slabs) added.fill(slab);
    return added;
  });
  for (const [file, bytes] of placement.newFiles) newFiles.set(file, bytes);
  return { floor, assets, leftOut };
}
