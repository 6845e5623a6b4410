import { getOrCreate } from '../collections';
import { isWall, needsOf, overpowers } from '../logic/footing';
import { topSpeed } from '../logic/rules';
import { CHUNK_CELLS, CHUNK_SIZE, type Cells } from '../world/chunk';
import type { Settings } from '../world/settings';
import { BASE_TERRAINS, terrainTable, type TerrainTable } from '../world/terrain';

/**
 * Cells of one group that lie side by side make a patch, in which the hero goes where he likes. Each
 * ledge and each terrain with a `needs` is a further group, from `Own` up.
 */
export const Group = { Blocked: 0, Undefined: 1, Pit: 2, Plain: 3, Single: 4, Own: 5 } as const;

/** What lies on a cell, as a sum of these. Each set of areas that cover cells is a multiple of `Area`. */
export const Mark = { Blocked: 1, Single: 2, Area: 256 } as const;

/** Whether it is ordinary ground, in an area or not. */
export function isPlainGroup(group: number): boolean {
  return group % Mark.Area === Group.Plain;
}

/** The connected patches of open cells within one chunk. */
export interface Patches {
  /** For each cell, its patch counted from 1, or 0. */
  readonly labels: Uint8Array | Uint16Array;
  /** These two are by label - 1. Sizes are in cells. */
  readonly sizes: readonly number[];
  readonly groups: readonly number[];
  /** The cells at the edges of all that is neither plain nor blocked, in reading order. */
  readonly rims: readonly number[];
}

/** The group of each terrain value, and the chunks that have been split by it. */
export interface Grouping {
  readonly groups: Uint8Array;
  readonly known: WeakMap<Cells, Patches>;
}

const ONE_PATCH: Patches = {
  labels: new Uint8Array(CHUNK_CELLS).fill(1),
  sizes: [CHUNK_CELLS],
  groups: [Group.Plain],
  rims: [],
};

const groupings = new WeakMap<TerrainTable, Grouping>();
/** The chunk in hand. */
const cells = new Uint32Array(CHUNK_CELLS);
const labels = new Uint16Array(CHUNK_CELLS);
const pending = new Uint8Array(CHUNK_CELLS);

/** The same object for as long as the table, and which conveyors are too strong, are the same. */
export function groupingOf(settings: Settings): Grouping {
  const table = terrainTable(settings);
  const groups = new Uint8Array(256).fill(Group.Undefined);
  for (const row of [...BASE_TERRAINS, ...table.rows]) {
    let group: number = row.oneWay || needsOf(row).length > 0 ? Group.Own + row.value : Group.Plain;
    if (overpowers(row, topSpeed(settings.game))) group = Group.Single;
    groups[row.value] = isWall(row) ? Group.Blocked : row.drops ? Group.Pit : group;
  }
  const last = groupings.get(table);
  if (last?.groups.every((group, value) => group === groups[value])) return last;
  groupings.set(table, { groups, known: new WeakMap() });
  return groupings.get(table)!;
}

/** Labels the patch round a cell, and returns its size. */
function spread(from: number, label: number): number {
  const group = cells[from]!;
  let size = 1;
  labels[from] = label;
  pending[0] = from;
  const join = (i: number): void => {
    if (cells[i] === group && labels[i] === 0) labels[(pending[size++] = i)] = label;
  };
  for (let next = 0; next < size && group !== Group.Single; next++) {
    const i = pending[next]!;
    if ((i & 15) > 0) join(i - 1);
    if ((i & 15) < 15) join(i + 1);
    if (i >= CHUNK_SIZE) join(i - CHUNK_SIZE);
    if (i < CHUNK_CELLS - CHUNK_SIZE) join(i + CHUNK_SIZE);
  }
  return size;
}

function isRim(i: number): boolean {
  const group = cells[i];
  if (group === Group.Blocked || group === Group.Plain) return false;
  if (group === Group.Single || (i & 15) === 0 || (i & 15) === 15) return true;
  return [-1, 1, -CHUNK_SIZE, CHUNK_SIZE].some((step) => cells[i + step] !== group);
}

function findPatches(terrain: Cells, byValue: Uint8Array, marks?: Uint32Array): Patches {
  let plain = 0;
  for (let i = 0; i < CHUNK_CELLS; i++)
    if ((cells[i] = byValue[terrain[i]!]!) === Group.Plain) plain++;
  if (plain === CHUNK_CELLS && !marks) return ONE_PATCH;
  marks?.forEach((mark, i) => {
    if (mark & Mark.Blocked) cells[i] = Group.Blocked;
    else if (cells[i]! < Group.Plain || cells[i] === Group.Single) return;
    else cells[i] = mark & Mark.Single ? Group.Single : cells[i]! + mark;
  });
  labels.fill(0);
  const [sizes, groups, rims]: [number[], number[], number[]] = [[], [], []];
  for (let i = 0; i < CHUNK_CELLS; i++) {
    if (isRim(i)) rims.push(i);
    if (cells[i]! < Group.Plain || labels[i] !== 0) continue;
    sizes.push(spread(i, sizes.length + 1));
    groups.push(cells[i]!);
  }
  return {
    labels: sizes.length < 256 ? new Uint8Array(labels) : labels.slice(),
    sizes,
    groups,
    rims,
  };
}

/** A chunk with no marks is remembered, so an edit costs its own chunks. */
export function patchesOf(
  terrain: Cells,
  { groups, known }: Grouping,
  marks?: Uint32Array,
): Patches {
  if (marks) return findPatches(terrain, groups, marks);
  return getOrCreate(known, terrain, () => findPatches(terrain, groups));
}
