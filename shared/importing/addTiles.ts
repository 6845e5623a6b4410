import type { ProjectAsset } from '../assets/asset';
import {
  cellStartingAt,
  isTileset,
  TILE_TYPE,
  tileId,
  tileOfId,
  TILESET_TYPE,
  type Tileset,
} from '../assets/tileset';
import { getOrCreate, groupBy, uniqueNamer } from '../collections';
import { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import type { Size } from '../math/geometry';
import { assetName } from './assetName';
import { LeftOut } from './leftOut';

/** With more unused tiles than this, an import brings its sheets as tilesets. */
export const MOST_SPARE_TILES = 256;
/** With more tiles in use than this, those of a tileset get no records either. */
export const MOST_CUT_TILES = 256;

/** With a `grid`, it is a tileset. Each `file` is where the image lies now, not yet a path in a project. */
export type IncomingTile = Pick<ProjectAsset, 'name' | 'frames' | 'tileOffset' | 'grid'>;

/** Equal for two assets that a tile layer draws alike. */
function lookOf({ frames, tileOffset, grid }: IncomingTile): string {
  const pictures = frames.map((frame) => {
    const { x, y, width, height } = frame.rect ?? { ...frame, x: 0, y: 0 };
    const { file, page, colorKey, mirror, rotated, inset, duration } = frame;
    const changes = [page || 0, colorKey, !mirror, !rotated, inset, frame.layer, frame.palette];
    return [file, x, y, width, height, changes, frames.length > 1 && duration];
  });
  const cells = grid && [grid.width, grid.height, grid.margin, grid.spacing];
  return JSON.stringify([pictures, tileOffset?.x ?? 0, tileOffset?.y ?? 0, cells]);
}

/** The tileset's own tile that looks like this one. */
function twinIn(tileset: Tileset, tile: IncomingTile): ProjectAsset | undefined {
  const { rect } = tile.frames[0]!;
  const twin = rect && tileOfId(tileId(tileset, cellStartingAt(tileset.grid, rect)), () => tileset);
  return twin && lookOf(twin) === lookOf(tile) ? twin : undefined;
}

/**
 * Gives each tile an asset: one that looks the same if the project has it, and else a new one. A
 * tileset's tile may have no record. `tx.put` gives it one, as a tag or a field's value needs.
 */
export function addTiles(
  tx: Transaction,
  tiles: readonly IncomingTile[],
  paths: ReadonlyMap<string, string>,
): { assets: ProjectAsset[]; added: ProjectAsset[] } {
  const { library, settings, assets: stored } = tx.project;
  const drawn = library.assets.filter(({ starter }) => !starter);
  const known = new Map(drawn.toReversed().map((asset) => [lookOf(asset), asset]));
  const uniqueName = uniqueNamer(library.assets.map(({ name }) => name));
  const added: ProjectAsset[] = [];
  const add = (tile: IncomingTile, id = newId()): ProjectAsset => {
    const type = tile.grid ? TILESET_TYPE : TILE_TYPE;
    added.push({ ...tile, id, name: uniqueName(assetName(tile.name, type)), type, tags: {} });
    return added.at(-1)!;
  };
  const placed = tiles.map((tile) => ({
    ...tile,
    frames: tile.frames.map((frame) => ({ ...frame, file: paths.get(frame.file)! })),
  }));

  for (const tile of placed) if (tile.grid) getOrCreate(known, lookOf(tile), () => add(tile));
  const tilesets = groupBy([...known.values()].filter(isTileset), ({ frames }) => frames[0]!.file);
  const assets = placed.map((tile) =>
    getOrCreate(known, lookOf(tile), () => {
      const [twin] = (tilesets.get(tile.frames[0]!.file) ?? []).flatMap(
        (each) => twinIn(each, tile) ?? [],
      );
      // A record with the twin's id has been edited since, and looks otherwise.
      if (!twin || stored.has(twin.id)) return add(tile);
      return tiles.length > MOST_CUT_TILES ? twin : add(tile, twin.id);
    }),
  );

  for (const asset of added) tx.put('assets', asset);
  const types = new Set([...settings.types, ...added.map(({ type }) => type)]);
  if (types.size > settings.types.length) tx.updateSettings({ types: [...types] });
  return { assets, added };
}

/** A project with no floors takes a map's size of cell. */
export function adoptTileSize(tx: Transaction, { width, height }: Size, leftOut: LeftOut): void {
  const { allFloors, settings } = tx.project;
  if (allFloors.length === 0 && settings.tileSize !== width) tx.updateSettings({ tileSize: width });
  const size = tx.project.settings.tileSize;
  if (size === width && size === height) return;
  leftOut.add(
    `the map's tile size of ${width}×${height}; the project's cells are ${size}×${size}, ` +
      'and art is not scaled',
  );
}

export function tileSizeWarning(
  { allFloors, settings }: Project,
  width: number,
): string | undefined {
  if (allFloors.length === 0 || settings.tileSize === width) return undefined;
  return (
    `This file's cells are ${width} px and the project's are ${settings.tileSize} px. Art is never scaled, ` +
    'so for an exact copy, import it into a new project.'
  );
}
