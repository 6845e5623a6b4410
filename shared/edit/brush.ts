import type { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import type { Point } from '../math/geometry';
import { hashCell } from '../math/random';
import {
  cellAt,
  cellReader,
  CHUNK_CELLS,
  chunkArea,
  forEachCell,
  isEmptyChunk,
  type Cells,
  type Grid,
} from '../world/chunk';
import { createCells, TERRAIN, THEME, type Layer } from '../world/floor';
import { isStairs, isVoid, Terrain, terrainTable } from '../world/terrain';
import { tileCell } from '../world/tiles';
import { clipOf, type Clip, type ClipLayer } from './clip';
import { flood, type FloodFailure } from './flood';
import { eraseCells, layerRefusal, pasteClip } from './paste';
import { beside, filled, GridWriter, inside, unite, type Region } from './region';
import { clipOfStamp } from './stamps';

/** What the painting tools lay down. */
export type Brush =
  | { readonly kind: 'terrain'; readonly terrain: number }
  /** An undefined theme gives cells back to the floor's own. */
  | { readonly kind: 'theme'; readonly theme: string | undefined }
  /** One tile from the palette is a stamp of one cell. A stamp's only layer goes on the active layer. */
  | { readonly kind: 'stamp'; readonly stamp: Stamp };

/** A brush, and how and where it paints. */
export interface Ink {
  readonly brush: Brush;
  readonly z: number;
  readonly layerId?: string;
  /** With a seed, each cell takes a random cell of the stamp, in place of its repeating pattern. */
  readonly randomSeed?: number;
}

const FIRST_LAYER_NAME = 'Tiles';

/** The chosen layer, or else the floor's top one. */
export function activeLayer(
  project: Project,
  { z, layerId }: Pick<Ink, 'z' | 'layerId'>,
): Layer | undefined {
  const layers = project.floor(z)?.layers ?? [];
  return layers.find(({ id }) => id === layerId) ?? layers.at(-1);
}

/** The whole of a stamp, entities and stairs included, with its top left corner at (0, 0). */
export function stampClip(project: Project, stamp: Stamp, ink: Ink): Clip {
  const clip = clipOfStamp(project, stamp);
  if (stamp.layers.length !== 1) return clip;
  const layer = activeLayer(project, ink);
  const aimed = (taken: ClipLayer): ClipLayer => ({
    ...taken,
    id: layer?.id,
    name: taken.name || FIRST_LAYER_NAME,
  });
  return { ...clip, layers: clip.layers.map(aimed) };
}

function farBefore(start: number, period: number): number {
  return start - Math.ceil((2 * LIMITS.coordinate) / period) * period;
}

/** Which cell of a stamp a cell of the map takes, as an index in rows. */
function patternOf(
  stamp: Stamp,
  clip: Clip,
  origin: Point,
  seed?: number,
): (x: number, y: number) => number {
  const { width, height } = stamp;
  // From a corner beyond the world's, so that the remainders are those of positive integers.
  const [left, top] = [farBefore(origin.x, width), farBefore(origin.y, height)];
  if (seed === undefined)
    return (x, y) => (((y - top) | 0) % height) * width + (((x - left) | 0) % width);
  const choices: number[] = [];
  const grids = [clip.terrain, clip.theme, ...clip.layers.map(({ cells }) => cells)];
  forEachCell(unite(grids), (x, y) => choices.push(y * width + x));
  return (x, y) => choices[hashCell(seed, x, y) % choices.length] ?? 0;
}

/** A stamp spread over a region. Its stairs become floor and its entities are left out. */
function spreadStamp(
  project: Project,
  stamp: Stamp,
  ink: Ink,
  region: Region,
  origin: Point,
): Clip {
  const clip = stampClip(project, stamp, ink);
  const pattern = patternOf(stamp, clip, origin, ink.randomSeed);
  const spread = (grid: Grid, plane: string): Grid => {
    if (grid.size === 0) return grid;
    const read = cellReader(grid);
    const values = Uint32Array.from({ length: stamp.width * stamp.height }, (_, i) => {
      const value = read(i % stamp.width, Math.floor(i / stamp.width));
      return plane === TERRAIN && isStairs(value) ? Terrain.Floor : value;
    });
    if (values.length === 1) return filled(region, plane, values[0]!);
    const result = new Map<number, Cells>();
    for (const [key, mask] of region) {
      const { x, y } = chunkArea(key);
      const cells = createCells(plane);
      for (let i = 0; i < CHUNK_CELLS; i++)
        if (mask[i] !== 0) cells[i] = values[pattern(x + (i & 15), y + (i >> 4))]!;
      if (!isEmptyChunk(cells)) result.set(key, cells);
    }
    return result;
  };
  const layers = clip.layers.map((layer) => ({ ...layer, cells: spread(layer.cells, 'tiles') }));
  return clipOf(region, {
    terrain: spread(clip.terrain, TERRAIN),
    theme: spread(clip.theme, THEME),
    layers: layers.filter(({ cells }) => cells.size > 0),
  });
}

/** What an ink lays on a region; nothing, for one that erases. A pattern starts at `origin`. */
export function inkClip(project: Project, ink: Ink, region: Region, origin: Point): Clip {
  const { brush } = ink;
  if (brush.kind === 'stamp') return spreadStamp(project, brush.stamp, ink, region, origin);
  if (erases(brush)) return clipOf(region, {});
  if (brush.kind === 'terrain')
    return clipOf(region, { terrain: filled(region, TERRAIN, brush.terrain) });
  return clipOf(region, {
    theme: filled(region, THEME, tileCell(project.palette.intern(brush.theme!))),
  });
}

function erases(brush: Brush): boolean {
  return brush.kind === 'terrain' ? isVoid(brush.terrain) : brush.kind === 'theme' && !brush.theme;
}

/** The plane that a brush is mainly for. None for tiles on a floor that has no layer yet. */
export function inkPlane(project: Project, ink: Ink): string | undefined {
  const { brush } = ink;
  if (brush.kind === 'theme') return THEME;
  return brush.kind === 'terrain' || brush.stamp.terrain ? TERRAIN : activeLayer(project, ink)?.id;
}

/** Why an ink's own plane takes no edits, if it does not. */
export function inkRefusal(project: Project, ink: Ink): string | undefined {
  const layer = activeLayer(project, ink);
  return inkPlane(project, ink) === layer?.id ? layerRefusal(layer) : undefined;
}

/** Erases the plane that an ink would paint. */
export function eraseInk(tx: Transaction, ink: Ink, region: Region): void {
  const refusal = inkRefusal(tx.project, ink);
  if (refusal) throw new InputError(refusal);
  const plane = inkPlane(tx.project, ink);
  if (plane) eraseCells(tx, ink.z, region, [plane]);
}

export function paintInk(tx: Transaction, ink: Ink, region: Region, origin: Point): void {
  if (erases(ink.brush)) eraseInk(tx, ink, region);
  else pasteClip(tx, ink.z, inkClip(tx.project, ink, region, origin));
}

/**
 * What a fill at a cell covers: like cells of the ink's plane. Empty cells of a layer and themes stop
 * where the terrain changes, a theme takes a room's walls too, and a selection holds the fill in.
 */
export function fillRegion(
  project: Project,
  ink: Ink,
  cell: Point,
  selection?: Region,
  maxCells?: number,
): Region | FloodFailure {
  const terrain = project.grid(ink.z, TERRAIN);
  const plane = inkPlane(project, ink);
  const own = project.grid(ink.z, plane ?? '');
  const followsTerrain =
    plane === THEME || (plane !== TERRAIN && cellAt(own, cell.x, cell.y) === 0);
  const fence =
    selection && cellAt(selection, cell.x, cell.y) ? [filled(selection, TERRAIN, 1)] : [];
  const region = flood([own, ...(followsTerrain ? [terrain] : []), ...fence], cell, { maxCells });
  const { at } = terrainTable(project.settings);
  if (
    typeof region === 'string' ||
    plane !== THEME ||
    at(cellAt(terrain, cell.x, cell.y)).blocksSight
  )
    return region;
  const walled = unite([
    region,
    beside(
      terrain,
      region,
      (value) => !isVoid(value) && (at(value).blocksSight || isStairs(value)),
    ),
  ]);
  return fence[0] ? inside(walled, fence[0]) : walled;
}

/** A share of a region's cells, from 0 to 1. A seed always picks the same ones. */
export function scatterRegion(region: Region, density: number, seed: number): Region {
  const writer = new GridWriter(Uint8Array);
  forEachCell(region, (x, y) =>
    writer.set(x, y, Number(hashCell(~seed, x, y) < density * 2 ** 32)),
  );
  return writer.grid;
}
