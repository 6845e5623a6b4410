import { InputError } from '../errors';
import { LIMITS } from '../limits';
import {
  cellAt,
  cellIndex,
  CHUNK_SIZE,
  chunkKeyAt,
  chunkPosition,
  isEmptyChunk,
  sameCells,
  type Cells,
} from '../world/chunk';
import type { Entity } from '../world/entity';
import { createCells, createFloor, planesOf, type Floor } from '../world/floor';
import { MAIN_MAP, mapIdOf } from '../world/map';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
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

/** What a transaction has changed so far, in whichever maps. */
class Changes {
  flushed = emptyPatch();
  pending = emptyPatch();
  /** Chunks copied since the last flush, which nobody else has seen. */
  readonly unshared = new Set<Cells>();
}

/**
 * The one way to edit a project. Writes show in it at once; listeners hear of them at `flush`. Floor
 * numbers are those of the map that its project is seen in.
 */
export class Transaction {
  constructor(
    readonly project: Project,
    private readonly changes = new Changes(),
  ) {
    project.freezeTables();
  }

  /** The same transaction, for the floors of another map. */
  inMap(id: string): Transaction {
    return new Transaction(this.project.inMap(id), this.changes);
  }

  updateSettings(changes: Partial<Settings>): void {
    this.setSettings({ ...this.project.settings, ...changes });
  }

  setSettings(after: Settings): void {
    const before = this.changes.pending.settings?.before ?? this.project.settings;
    this.changes.pending.settings = { before, after };
    this.project.writeSettings(after);
  }

  /**
   * Adds or replaces a record. A new floor joins this map, and a floor's cells and entities stay with
   * it when its `z` changes. An entity with no floor, or a new `z`, goes to that floor of this map.
   */
  put<T extends Table>(table: T, record: Records[T]): void {
    const placed =
      table === 'entities'
        ? this.onFloor(record as Entity)
        : table === 'floors'
          ? this.inThisMap(record as Floor)
          : record;
    this.setRecord(table, record.id, placed as Records[T]);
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
    this.refuseWhileUnread('deleting it', z);
    // A map with no record would go with its last floor, and this view would then be another map's.
    const { map, maps } = this.project;
    if (maps.length > 1 && !this.project.table('maps').has(map.id)) this.put('maps', map);
    for (const plane of planesOf(floor)) this.clearPlane(z, plane);
    for (const { id } of entitiesOf(this.project, z)) this.remove('entities', id);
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
    if (current && this.changes.unshared.has(current)) return current;
    const copy = current ? current.slice() : createCells(plane);
    this.setChunk(z, plane, key, copy);
    this.changes.unshared.add(copy);
    return copy;
  }

  /** Replaces a chunk. The caller must not change `cells` afterwards. */
  setChunk(z: number, plane: string, key: number, cells: Cells | undefined): void {
    this.setChunks(z, plane, [key], [cells]);
  }

  /** Replaces the chunk at each key. */
  setChunks(
    z: number,
    plane: string,
    keys: readonly number[],
    chunks: readonly (Cells | undefined)[],
  ): void {
    for (const key of keys) {
      const { x, y } = chunkPosition(key);
      checkPlace(x * CHUNK_SIZE, y * CHUNK_SIZE);
    }
    if (keys.length > 0) this.setFloorChunks(this.ensureFloor(z).id, plane, keys, chunks);
  }

  setFloorChunk(floorId: string, plane: string, key: number, cells: Cells | undefined): void {
    this.setFloorChunks(floorId, plane, [key], [cells]);
  }

  clearPlane(z: number, plane: string): void {
    this.setChunks(z, plane, [...this.project.grid(z, plane).keys()], []);
  }

  setRecord<T extends Table>(table: T, id: string, record: Records[T] | undefined): void {
    const { project } = this;
    const before = project.table(table).get(id);
    const after =
      record && table === 'entities' ? (project.settled(record as Entity) as Records[T]) : record;
    noteSwap(this.changes.pending.records[table], id, { before, after });
    project.writeRecord(table, id, after);
    if (table !== 'floors' || !after || (before as Floor | undefined)?.z === (after as Floor).z)
      return;
    for (const entity of [...project.entities.values()])
      if (entity.floor === id) this.setRecord('entities', entity.id, entity);
  }

  /** Shows the edits so far to listeners, as in the middle of a brush stroke. */
  flush(): void {
    this.dropIdleChunks();
    this.changes.unshared.clear();
    const patch = this.changes.pending;
    this.changes.pending = emptyPatch();
    this.project.freezeTables();
    if (isEmptyPatch(patch)) return;
    appendPatch(this.changes.flushed, patch);
    this.project.changed.emit(patch);
  }

  /** Flushes, and returns the transaction's own record of its changes, to which it goes on adding. */
  soFar(): Patch {
    this.flush();
    return this.changes.flushed;
  }

  /** Flushes, and returns all that the transaction changed. */
  commit(): Patch {
    const patch = this.soFar();
    this.changes.flushed = emptyPatch();
    return patch;
  }

  /** Takes every edit back. The transaction can then go on from where it began. */
  rollback(): void {
    const patch = this.commit();
    if (!isEmptyPatch(patch)) this.project.apply(invertPatch(patch));
  }

  private setFloorChunks(
    floorId: string,
    plane: string,
    keys: readonly number[],
    chunks: readonly (Cells | undefined)[],
  ): void {
    const { unshared, pending } = this.changes;
    const grid = this.project.writeGrid(floorId, plane);
    const swaps = gridSwaps(pending, floorId, plane);
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at]!;
      const cells = chunks[at];
      // It may be a chunk that this transaction is editing elsewhere, which two places now share.
      if (cells) unshared.delete(cells);
      noteSwap(swaps, key, { before: grid.get(key), after: cells });
      if (cells) grid.set(key, cells);
      else grid.delete(key);
    }
  }

  private onFloor(entity: Entity): Entity {
    const held = this.project.table('floors').get(entity.floor ?? '');
    // One whose floor is damaged or gone waits for it.
    const stays = held
      ? held.z === entity.z
      : this.project.entities.get(entity.id)?.z === entity.z && entity.floor !== undefined;
    return stays ? entity : { ...entity, floor: this.ensureFloor(entity.z).id };
  }

  private inThisMap(floor: Floor): Floor {
    const { id } = this.project.map;
    const before = this.project.table('floors').get(floor.id);
    if (!before) this.refuseWhileUnread('changing it or its stairs', floor.z);
    else if (before.z !== floor.z) this.refuseWhileUnread('renumbering floors');
    if (before || mapIdOf(floor) === id) return floor;
    return { ...floor, map: id === MAIN_MAP ? undefined : id };
  }

  /** A floor that comes back once its file is repaired must find its place as it was. */
  refuseWhileUnread(action: string, z?: number): void {
    const unread = this.project.unreadFloors.find(({ floor }) => floor === (z ?? floor));
    if (!unread) return;
    const { reason, floor, file, line } = unread;
    throw new InputError(`${reason}. Repair floor ${floor} before ${action}`, file, line);
  }

  /** An empty chunk costs nothing, and an unchanged one keeps its identity. */
  private dropIdleChunks(): void {
    for (const [floorId, plane, swaps] of changedGrids(this.changes.pending)) {
      swaps.forEach(({ before, after }, key) => {
        if (after && isEmptyChunk(after)) this.setFloorChunk(floorId, plane, key, undefined);
        else if (sameCells(before, after)) this.setFloorChunk(floorId, plane, key, before);
      });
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
