// Reads terrain sets from a room that was painted by hand, with tiles over its terrain.
import { normalizeMask, SIDES } from '../assets/neighbours';
import { getOrCreate, groupBy } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { neighbourMask } from '../draw/terrainArt';
import type { Point, Size } from '../math/geometry';
import { cellAt, cellReader, forEachCell, type Grid } from '../world/chunk';
import { isInGame, layersByDepth, TERRAIN } from '../world/floor';
import { isVoid, terrainTable, type TerrainRow } from '../world/terrain';
import { tileFlip, tileIndex } from '../world/tiles';
import {
  asTop,
  EAST,
  missingDrawings,
  NORTH,
  patchOf,
  QUARTERS,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
  type Patch,
} from './quarters';
import { isBuilt, putSet, type MadeSet, type SetPlan, type SetTile } from './terrainSet';

/** What an example says of one asset type. */
export interface Lesson extends SetPlan {
  readonly type: string;
  /** The painted cells of the terrain, and those among them whose tile the set can draw there. */
  readonly cells: number;
  readonly reproduced: number;
}

/** A tile that is this many times rarer than the commonest in its place is decoration. */
const RARE = 8;
/** A reading that tells more places apart gains by chance too, so it must gain this share of the cells. */
const MARGIN = 0.03;

/** Tile cells from the bottom up, joined by commas. Empty where nothing is painted. */
type Stack = string;

interface Example {
  readonly project: Project;
  readonly cell: Size;
  terrainAt(x: number, y: number): number;
  tilesAt(x: number, y: number): number[];
}

interface Seen {
  readonly mask: number | undefined;
  readonly body: Stack;
  readonly top: Stack;
  /** The top lies on a cell of the terrain, which is judged by it. */
  readonly covers: boolean;
}

interface Reading {
  readonly looksToFloor: boolean;
  readonly places: readonly { mask: number | undefined; bodies: Tally; top: Stack }[];
  /** The cells that show the commonest tile of their place. */
  readonly typical: number;
  readonly reproduced: number;
}

type Tally = readonly (readonly [stack: Stack, count: number])[];

/** The commonest first, and without the rare. */
function tally(stacks: readonly Stack[]): Tally {
  const counts = [...groupBy(stacks, (stack) => stack)]
    .map(([stack, { length }]) => [stack, length] as const)
    .sort((a, b) => b[1] - a[1]);
  return counts.filter(([, count]) => count * RARE >= counts[0]![1]);
}

function hasTop(mask: number): boolean {
  const isCorner = (corner: number, edge: number): boolean => (mask & (corner | edge)) === corner;
  return (mask & SOUTH) !== 0 || isCorner(SOUTH_EAST, EAST) || isCorner(SOUTH_WEST, WEST);
}

/** With `faces`, the cell above a face holds that face's top, and says nothing of its own place. */
function observe(
  { project, terrainAt, tilesAt }: Example,
  row: TerrainRow,
  cells: readonly Point[],
  looksToFloor: boolean,
  faces: boolean,
): Seen[] {
  const table = terrainTable(project.settings);
  const maskAt = (x: number, y: number): number =>
    neighbourMask(table, row.value, terrainAt, x, y, looksToFloor);
  const isFace = (x: number, y: number): boolean =>
    faces && terrainAt(x, y) === row.value && hasTop(maskAt(x, y));
  const isGround = row.under === undefined && !row.blocksWalking;
  return cells
    .filter(({ x, y }) => !isFace(x, y + 1) || hasTop(maskAt(x, y)))
    .map(({ x, y }) => {
      const above = terrainAt(x, y - 1);
      const covers = above === row.value && isFace(x, y) && !hasTop(maskAt(x, y - 1));
      // What lies on water, or the like, is that terrain's own.
      const isBare = above !== row.value && table.at(above).under === undefined;
      const reaches = covers || (row.blocksWalking && isBare);
      // What lies on a floor is a thing or a wall's top, and no part of the floor.
      const top = reaches ? tilesAt(x, y - 1).slice(covers || isVoid(above) ? 0 : 1) : [];
      const body = tilesAt(x, y).slice(0, isGround ? 1 : undefined);
      return { mask: maskAt(x, y), body: body.join(), top: top.join(), covers };
    });
}

function read(seen: readonly Seen[], looksToFloor: boolean): Reading {
  let [typical, reproduced] = [0, 0];
  const places = [...groupBy(seen, ({ mask }) => mask)].map(([mask, alike]) => {
    const bodies = tally(alike.map(({ body }) => body));
    const top = tally(alike.map((each) => each.top))[0]![0];
    const tops = alike.filter((each) => each.covers && each.top !== '' && each.top === top).length;
    typical += tops + bodies[0]![1];
    reproduced += bodies.reduce((sum, [, count]) => sum + count, tops);
    return { mask, bodies, top };
  });
  return { looksToFloor, places, typical, reproduced };
}

/** Whether each tile keeps to one place, or a straight edge is mostly a tile that the middle never has. */
function hasEdges({ places }: Reading): boolean {
  const stacks = places.flatMap(({ bodies }) => bodies.map(([stack]) => stack));
  if (places.length > QUARTERS.length && new Set(stacks).size === stacks.length) return true;
  const middle = places.find(({ mask }) => mask === 0)?.bodies ?? [];
  const straight: (number | undefined)[] = [NORTH, EAST, SOUTH, WEST].map(normalizeMask);
  return places.some(({ mask, bodies }) => {
    const [stack, count] = bodies[0]!;
    const all = bodies.reduce((sum, each) => sum + each[1], 0);
    return (
      straight.includes(mask) &&
      count > 1 &&
      count * 2 > all &&
      middle.every(([other]) => other !== stack)
    );
  });
}

/** Of the ways to read an example, the plainest that explains most of it. */
function bestReading(example: Example, row: TerrainRow, cells: readonly Point[]): Reading {
  if (!row.blocksWalking) {
    const seen = observe(example, row, cells, false, false);
    const sided = read(seen, false);
    return hasEdges(sided)
      ? sided
      : read(
          seen.map((each) => ({ ...each, mask: undefined })),
          false,
        );
  }
  const hasVoid = cells.some(({ x, y }) =>
    SIDES.some(({ dx, dy }) => isVoid(example.terrainAt(x + dx, y + dy))),
  );
  return (hasVoid ? [true, false] : [row.under === undefined])
    .flatMap((toFloor) =>
      [false, true].map((faces) => read(observe(example, row, cells, toFloor, faces), toFloor)),
    )
    .reduce((best, next) => (next.typical > best.typical + cells.length * MARGIN ? next : best));
}

function tilesOf({ project, cell }: Example, { places, looksToFloor }: Reading): SetTile[] {
  const patches = (stack: Stack): Patch[] =>
    stack
      .split(',')
      .filter(Boolean)
      .map(Number)
      .map((tile) =>
        patchOf(
          project.library.get(project.palette.entries[tileIndex(tile)]!)!,
          cell,
          tileFlip(tile),
        ),
      );
  const variants = places.map(({ mask, bodies, top }) =>
    bodies.map(([body, count]) => ({
      mask,
      patches: [...patches(body), ...asTop(patches(top), cell)],
      weight: count < bodies[0]![1] ? Math.round((100 * count) / bodies[0]![1]) / 100 : undefined,
    })),
  );
  const drawn = variants.flatMap(([first]) =>
    first!.mask === undefined ? [] : { ...first!, mask: first!.mask },
  );
  return [
    ...variants.flat(),
    ...(drawn.length > 0 ? missingDrawings(drawn, cell, { looksToFloor }) : []),
  ];
}

/** A lesson for each type of terrain that has the artist's tiles on it, on a floor or in a region of it. */
export function learnFromExample(project: Project, z: number, region?: Grid): Lesson[] {
  const { settings, palette, library } = project;
  const layers = layersByDepth(project.floor(z))
    .filter(isInGame)
    .map(({ id }) => cellReader(project.grid(z, id)));
  const isOwn = (tile: number): boolean => {
    const asset = tile === 0 ? undefined : library.get(palette.entries[tileIndex(tile)] ?? '');
    return asset !== undefined && !asset.starter && !isBuilt(asset);
  };
  const example: Example = {
    project,
    cell: { width: settings.tileSize, height: settings.tileSize },
    terrainAt: cellReader(project.grid(z, TERRAIN)),
    tilesAt: (x, y) => layers.map((layer) => layer(x, y)).filter(isOwn),
  };
  const painted = new Map<TerrainRow, Point[]>();
  forEachCell(project.grid(z, TERRAIN), (x, y, value) => {
    const row = terrainTable(settings).at(value);
    if (row.type === undefined || (region && !cellAt(region, x, y))) return;
    if (example.tilesAt(x, y).length > 0) getOrCreate(painted, row, () => []).push({ x, y });
  });
  return [...groupBy(painted, ([row]) => row.type!)].flatMap(([type, rows]) => {
    const readings = rows.map(([row, cells]) => ({
      row,
      cells,
      ...bestReading(example, row, cells),
    }));
    const tiles = readings.flatMap((each) =>
      tilesOf(example, each).map((tile) => ({ ...tile, facing: each.row.facing })),
    );
    return {
      type,
      tiles,
      cell: example.cell,
      looksToFloor: readings.some((each) => each.looksToFloor),
      cells: readings.reduce((sum, { cells }) => sum + cells.length, 0),
      reproduced: readings.reduce((sum, { reproduced }) => sum + reproduced, 0),
    };
  });
}

/** Makes a set of each lesson, in one theme. The example's tiles are copied, and stay as they are. */
export function applyLessons(
  tx: Transaction,
  lessons: readonly Lesson[],
  theme: string,
): MadeSet[] {
  return lessons.map((lesson) => putSet(tx, lesson, { type: lesson.type, theme }));
}
