import type { ProjectAsset } from '../assets/asset';
import { Library } from '../assets/library';
import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import type { Cells, Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import { Palette } from '../world/palette';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { changedGrids, TABLES, type Patch, type Records, type Table } from './patch';
import type { Stamp } from './stamp';

const EMPTY_GRID: Grid = new Map();

type Tables = { [T in Table]: Map<string, Records[T]> };

/**
 * The document. Edit it through a `Transaction`; the `write…` methods are for that class and for
 * loaders. Settings, tables, `floors` and `library` are new objects after a change to them.
 */
export class Project implements WorldSource {
  readonly palette = new Palette();
  /** Tells each change once it is made: an edit, a part of a gesture, an undo or a redo. */
  readonly changed = new Emitter<Patch>();
  private readonly tables: Tables = {
    assets: new Map(),
    floors: new Map(),
    entities: new Map(),
    stamps: new Map(),
  };
  /** Tables that listeners have seen, which must be copied before the next write. */
  private readonly published = new Set<Table>();
  private readonly grids = new Map<string, Map<string, Map<number, Cells>>>();
  private cachedLibrary?: Library<ProjectAsset>;
  private cachedFloors?: { list: Floor[]; byZ: Map<number, Floor> };

  constructor(private currentSettings: Settings) {}

  get settings(): Settings {
    return this.currentSettings;
  }

  get assets(): ReadonlyMap<string, ProjectAsset> {
    return this.tables.assets;
  }

  get entities(): ReadonlyMap<string, Entity> {
    return this.tables.entities;
  }

  get stamps(): ReadonlyMap<string, Stamp> {
    return this.tables.stamps;
  }

  get library(): Library<ProjectAsset> {
    return (this.cachedLibrary ??= new Library(this.assets.values(), this.settings.tags));
  }

  get floors(): readonly Floor[] {
    return this.floorIndex().list;
  }

  table<T extends Table>(table: T): ReadonlyMap<string, Records[T]> {
    return this.tables[table];
  }

  floor(z: number): Floor | undefined {
    return this.floorIndex().byZ.get(z);
  }

  grid(z: number, plane: string): Grid {
    const floor = this.floor(z);
    return floor ? this.floorGrid(floor.id, plane) : EMPTY_GRID;
  }

  floorGrid(floorId: string, plane: string): Grid {
    return this.grids.get(floorId)?.get(plane) ?? EMPTY_GRID;
  }

  ready(): boolean {
    return true;
  }

  load(): Promise<void> {
    return Promise.resolve();
  }

  loadEntities(): Promise<void> {
    return Promise.resolve();
  }

  writeSettings(settings: Settings): void {
    if (settings.tags !== this.currentSettings.tags) this.cachedLibrary = undefined;
    this.currentSettings = settings;
  }

  writeRecord<T extends Table>(table: T, id: string, record: Records[T] | undefined): void {
    if (this.published.delete(table))
      Object.assign(this.tables, { [table]: new Map(this.tables[table]) });
    if (record) this.tables[table].set(id, record);
    else this.tables[table].delete(id);
    if (table === 'assets') this.cachedLibrary = undefined;
    if (table === 'floors') this.cachedFloors = undefined;
  }

  /** The grid itself, to be filled or changed in place. */
  writeGrid(floorId: string, plane: string): Map<number, Cells> {
    const planes = getOrCreate(this.grids, floorId, () => new Map<string, Map<number, Cells>>());
    return getOrCreate(planes, plane, () => new Map<number, Cells>());
  }

  /** Marks the tables as seen, so that the next write to each makes a new map. */
  freezeTables(): void {
    for (const table of TABLES) this.published.add(table);
  }

  apply(patch: Patch): void {
    this.freezeTables();
    if (patch.settings) this.writeSettings(patch.settings.after);
    for (const table of TABLES) {
      for (const [id, { after }] of patch.records[table]) this.writeRecord(table, id, after);
    }
    for (const [floorId, plane, swaps] of changedGrids(patch)) {
      const grid = this.writeGrid(floorId, plane);
      for (const [key, { after }] of swaps) {
        if (after) grid.set(key, after);
        else grid.delete(key);
      }
    }
    this.changed.emit(patch);
  }

  /** An independent copy. It is cheap, since the two share records and chunks. */
  clone(): Project {
    const copy = new Project(this.settings);
    for (const entry of this.palette.entries) copy.palette.intern(entry);
    for (const table of TABLES)
      Object.assign(copy.tables, { [table]: new Map<string, unknown>(this.tables[table]) });
    for (const [floorId, planes] of this.grids) {
      copy.grids.set(floorId, new Map([...planes].map(([plane, grid]) => [plane, new Map(grid)])));
    }
    copy.cachedLibrary = this.cachedLibrary;
    return copy;
  }

  private floorIndex(): { list: Floor[]; byZ: Map<number, Floor> } {
    if (!this.cachedFloors) {
      const list = [...this.tables.floors.values()].sort((a, b) => a.z - b.z);
      this.cachedFloors = { list, byZ: new Map(list.map((floor) => [floor.z, floor])) };
    }
    return this.cachedFloors;
  }
}
