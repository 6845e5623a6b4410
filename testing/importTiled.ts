import { tiledImporter } from '@shared/importers/tiled/importer';
import { readMap } from '@shared/importers/tiled/map';
import type { Choices } from '@shared/importing/importer';
import { cellAt } from '@shared/world/chunk';
import { terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import { readFileSync } from 'node:fs';
import { DiskHost } from '../electron/importing/host';
import { applyPlan } from '../electron/importing/importPaths';
import { tempDir } from './files';
import { SHEET, writeFiles } from './tiled';
import { projectOf } from './world';

/** Reads and applies one map in memory, and throws what the route would report. */
export function importTiledMap(
  target: Parameters<typeof applyPlan>[0],
  path: string,
  choices: Choices = {},
) {
  const file = { path, origin: path, bytes: readFileSync(path) };
  const host = new DiskHost(file);
  const { content, parts } = readMap(file, host);
  const images = new Map(
    Array.from(tiledImporter.images(content, choices), (image) => [
      image,
      { path: image, folders: [], bytes: host.images.get(image)!.bytes },
    ]),
  );
  const plan = { importer: tiledImporter.name, file: path, content, parts, images };
  const applied = applyPlan(target, plan, choices);
  return { ...applied, floor: applied.floors[0]! };
}

export type Files = Record<string, string | Uint8Array>;

export function newTarget(project = projectOf()) {
  return { dir: tempDir(), project, newFiles: new Map<string, Uint8Array>() };
}

/** Imports a map's text, which lies beside `sheet.png` and any other files. */
export function imported(
  map: string | Uint8Array,
  files: Files = {},
  choices: Choices = {},
  target = newTarget(),
) {
  const path = writeFiles({ 'map.tmx': map, 'sheet.png': SHEET, ...files });
  const result = importTiledMap(target, path, choices);
  const { project } = target;
  const nameAt = (x: number, y: number, layer = 0) => {
    const grid = project.grid(result.floor, project.floor(result.floor)!.layers[layer]!.id);
    return project.assets.get(project.palette.entries[tileIndex(cellAt(grid, x, y))]!)?.name;
  };
  /** The terrain's symbols from cell 0, 0, with slashes between the rows. */
  const terrain = (width: number, height = 1) =>
    Array.from({ length: height }, (_, y) =>
      Array.from(
        { length: width },
        (_, x) => terrainTable(project.settings).at(terrainAt(project, x, y, result.floor)).symbol,
      ).join(''),
    ).join('/');
  return { ...target, ...result, path, nameAt, terrain, entities: [...project.entities.values()] };
}
