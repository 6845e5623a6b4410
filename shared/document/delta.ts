import { CHUNK_CELLS, type Cells } from '../world/chunk';
import { createCells, planesOf, TERRAIN } from '../world/floor';
import type { Settings } from '../world/settings';
import { tileCell, tileFlip, tileIndex } from '../world/tiles';
import { changedGrids, TABLES, type Patch, type Records, type Swap, type Table } from './patch';
import { Project } from './project';
import type { Transaction } from './transaction';

/** One grid's changed chunks, in flat buffers that cross a process boundary quickly. */
export interface GridDelta {
  readonly floorId: string;
  readonly plane: string;
  readonly keys: Float64Array;
  /** The chunks of `keys`, end to end. */
  readonly cells: Cells;
  readonly removed: Float64Array;
}

/** A change in the form that travels between processes. It holds the new values alone. */
export interface Delta {
  readonly settings?: Settings;
  /** The sender's palette, which the cells refer to. */
  readonly palette: readonly string[];
  /** Null removes the record. */
  readonly records: { readonly [T in Table]: readonly (readonly [string, Records[T] | null])[] };
  readonly grids: readonly GridDelta[];
}

/** A whole project, as a change from nothing. */
export interface Snapshot extends Delta {
  readonly settings: Settings;
}

function flatten(
  floorId: string,
  plane: string,
  chunks: Iterable<readonly [number, Cells | undefined]>,
): GridDelta {
  const [keys, removed, filled]: [number[], number[], Cells[]] = [[], [], []];
  for (const [key, chunk] of chunks) {
    (chunk ? keys : removed).push(key);
    if (chunk) filled.push(chunk);
  }
  const cells = createCells(plane, filled.length);
  filled.forEach((chunk, index) => cells.set(chunk, index * CHUNK_CELLS));
  return {
    floorId,
    plane,
    keys: new Float64Array(keys),
    cells,
    removed: new Float64Array(removed),
  };
}

function tablesOf(rows: (table: Table) => unknown): Delta['records'] {
  return Object.fromEntries(TABLES.map((table) => [table, rows(table)])) as Delta['records'];
}

/** With `side` as 'before', it is the change that takes the patch back. */
export function deltaOf(
  project: Project,
  patch: Patch,
  side: keyof Swap<unknown> = 'after',
): Delta {
  const grids = [...changedGrids(patch)].map(([floorId, plane, swaps]) =>
    flatten(
      floorId,
      plane,
      [...swaps].map(([key, swap]) => [key, swap[side]]),
    ),
  );
  return {
    settings: patch.settings?.[side],
    palette: grids.some(({ plane }) => plane !== TERRAIN) ? [...project.palette.entries] : [],
    records: tablesOf((table) =>
      [...patch.records[table]].map(([id, swap]) => [id, swap[side] ?? null]),
    ),
    grids,
  };
}

export function snapshotOf(project: Project): Snapshot {
  return {
    settings: project.settings,
    palette: [...project.palette.entries],
    records: tablesOf((table) => [...project.table(table)]),
    grids: project.allFloors.flatMap((floor) =>
      planesOf(floor).map((plane) => flatten(floor.id, plane, project.floorGrid(floor.id, plane))),
    ),
  };
}

/** Chunks are copied out, or the last one to survive later edits would keep the delta's whole buffer. */
export function applyDelta(tx: Transaction, delta: Delta): void {
  if (delta.settings) tx.setSettings(delta.settings);
  for (const table of TABLES) {
    // A version 1 recovery log has no table of maps.
    for (const [id, record] of delta.records[table] ?? [])
      tx.setRecord(table, id, record ?? undefined);
  }
  const indices = delta.palette.map((entry) => tx.project.palette.intern(entry));
  const samePalette = indices.every((index, sent) => index === sent);
  const translate = (cell: number): number =>
    tileCell(indices[tileIndex(cell)] ?? 0, tileFlip(cell));
  for (const { floorId, plane, keys, cells, removed } of delta.grids) {
    const local = plane === TERRAIN || samePalette ? cells : cells.map(translate);
    keys.forEach((key, index) => {
      tx.setFloorChunk(
        floorId,
        plane,
        key,
        local.slice(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS),
      );
    });
    for (const key of removed) tx.setFloorChunk(floorId, plane, key, undefined);
  }
}

/** With no transaction, whose record of each chunk would take longer than the rest. The chunks share the snapshot's buffers. */
export function projectFrom({ settings, palette, records, grids }: Snapshot): Project {
  const project = new Project(settings);
  for (const entry of palette) project.palette.intern(entry);
  for (const table of TABLES)
    for (const [id, record] of records[table]) project.writeRecord(table, id, record ?? undefined);
  for (const { floorId, plane, keys, cells } of grids) {
    const grid = project.writeGrid(floorId, plane);
    keys.forEach((key, at) =>
      grid.set(key, cells.subarray(at * CHUNK_CELLS, (at + 1) * CHUNK_CELLS)),
    );
  }
  return project;
}
