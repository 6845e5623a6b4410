import { InputError } from '../errors';
import { LIMITS } from '../limits';
import {
  cellAt,
  cellIndex,
  chunkArea,
  chunkKeyAt,
  isEmptyChunk,
  sameCells,
  type Cells,
} from '../world/chunk';
import { createCells, createFloor, planesOf, type Floor } from '../world/floor';
import type { Settings } from '../world/settings';
import {
  appendPatch,
  changedGrids,
  emptyPatch,
  gridSwaps,
  invertPatch,
  isEmptyPatch,
  noteSwap,
  type Patch,
  type Records,
  type Table,
} from './patch';
import type { Project } from './project';

function checkPlace(x: number, y: number): void {
  if (!(Math.abs(x) <= LIMITS.coordinate && Math.abs(y) <= LIMITS.coordinate)) {
    throw new InputError(`cell (${x}, ${y}) is beyond the limit of ±${LIMITS.coordinate}`);
  }
}

/** The one way to edit a project. Writes show in it at once; listeners hear of them at `flush`. */
export class Transaction {
  private flushed = emptyPatch();
  private pending = emptyPatch();
  /** Chunks copied since the last flush, which nobody else has seen. */
  private readonly unshared = new Set<Cells>();

  constructor(readonly project: Project) {
    project.freezeTables();
  }

  updateSettings(changes: Partial<Settings>): void {
    const before = this.pending.settings?.before ?? this.project.settings;
    this.pending.settings = { before, after: { ...this.project.settings, ...changes } };
    this.project.writeSettings(this.pending.settings.after);
  }

  /** Adds or replaces a record. A floor's cells stay with its id when its `z` changes. */
  put<T extends Table>(table: T, record: Records[T]): void {
    this.setRecord(table, record.id, record);
  }

  remove(table: Exclude<Table, 'floors'>, id: string): void {
    this.setRecord(table, id, undefined);
  }

  ensureFloor(z: number): Floor {
    if (!Number.isInteger(z) || Math.abs(z) > LIMITS.floor) {
      throw new InputError(`floor ${z} is not a whole number within ±${LIMITS.floor}`);
    }
    if (!this.project.floor(z)) this.put('floors', createFloor(z));
    return this.project.floor(z)!;
  }

  /** Removes a floor with its cells and entities. */
  removeFloor(z: number): void {
    const floor = this.project.floor(z);
    if (!floor) return;
    for (const plane of planesOf(floor)) this.clearPlane(z, plane);
    for (const entity of [...this.project.entities.values()]) {
      if (entity.z === z) this.remove('entities', entity.id);
    }
    this.setRecord('floors', floor.id, undefined);
  }

  /** Makes the floor if it is not there. */
  setCell(z: number, plane: string, x: number, y: number, value: number): void {
    checkPlace(x, y);
    if (cellAt(this.project.grid(z, plane), x, y) === value) return;
    this.editChunk(z, plane, chunkKeyAt(x, y))[cellIndex(x, y)] = value;
  }

  /** A chunk to change in place until the next flush: the quick way to write many cells. */
  editChunk(z: number, plane: string, key: number): Cells {
    const current = this.project.grid(z, plane).get(key);
    if (current && this.unshared.has(current)) return current;
    const copy = current ? current.slice() : createCells(plane);
    this.setChunk(z, plane, key, copy);
    this.unshared.add(copy);
    return copy;
  }

  /** Replaces a chunk. The caller must not change `cells` afterwards. */
  setChunk(z: number, plane: string, key: number, cells: Cells | undefined): void {
    const { x, y } = chunkArea(key);
    checkPlace(x, y);
    this.setFloorChunk(this.ensureFloor(z).id, plane, key, cells);
  }

  setFloorChunk(floorId: string, plane: string, key: number, cells: Cells | undefined): void {
    // It may be a chunk that this transaction is editing elsewhere, which two places now share.
    if (cells) this.unshared.delete(cells);
    const grid = this.project.writeGrid(floorId, plane);
    noteSwap(gridSwaps(this.pending, floorId, plane), key, { before: grid.get(key), after: cells });
    if (cells) grid.set(key, cells);
    else grid.delete(key);
  }

  clearPlane(z: number, plane: string): void {
    for (const key of [...this.project.grid(z, plane).keys()])
      this.setChunk(z, plane, key, undefined);
  }

  setRecord<T extends Table>(table: T, id: string, after: Records[T] | undefined): void {
    noteSwap(this.pending.records[table], id, { before: this.project.table(table).get(id), after });
    this.project.writeRecord(table, id, after);
  }

  /** Shows the edits so far to listeners, as in the middle of a brush stroke. */
  flush(): void {
    this.dropIdleChunks();
    this.unshared.clear();
    const patch = this.pending;
    this.pending = emptyPatch();
    this.project.freezeTables();
    if (isEmptyPatch(patch)) return;
    appendPatch(this.flushed, patch);
    this.project.changed.emit(patch);
  }

  /** Flushes, and returns all that the transaction changed. */
  commit(): Patch {
    this.flush();
    const patch = this.flushed;
    this.flushed = emptyPatch();
    return patch;
  }

  /** Takes every edit back. The transaction can then go on from where it began. */
  rollback(): void {
    const patch = this.commit();
    if (!isEmptyPatch(patch)) this.project.apply(invertPatch(patch));
  }

  /** An empty chunk costs nothing, and an unchanged one keeps its identity. */
  private dropIdleChunks(): void {
    for (const [floorId, plane, swaps] of changedGrids(this.pending)) {
      for (const [key, { before, after }] of swaps) {
        if (after && isEmptyChunk(after)) this.setFloorChunk(floorId, plane, key, undefined);
        else if (sameCells(before, after)) this.setFloorChunk(floorId, plane, key, before);
      }
    }
  }
}

/** Runs an edit with no history, all or nothing. */
export function transact<T>(project: Project, edit: (tx: Transaction) => T): T {
  const tx = new Transaction(project);
  try {
    const result = edit(tx);
    tx.commit();
    return result;
  } catch (error) {
    tx.rollback();
    throw error;
  }
}
