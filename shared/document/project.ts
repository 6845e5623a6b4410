import type { ProjectAsset } from '../assets/asset';
import { Library } from '../assets/library';
import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import type { Cells, Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import { MAIN_MAP, stackFloors, type FloorStack, type GameMap } from '../world/map';
import { Palette } from '../world/palette';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import { changedGrids, TABLES, type Patch, type Records, type Table } from './patch';
import type { Stamp } from './stamp';

const EMPTY_GRID: Grid = new Map();

type Tables = { [T in Table]: Map<string, Records[T]> };

/** A file that could not be read, with the floor that it holds where that much is known. */
export interface UnreadFile {
  readonly file: string;
  readonly line?: number;
  readonly reason: string;
  readonly floor?: number;
  readonly floorName?: string;
  /** The id of that floor's map, unless it is the main one. */
  readonly map?: string;
}

/** What a project's views of its maps all share. */
class Content {
  readonly palette = new Palette();
  readonly changed = new Emitter<Patch>();
  readonly tables = Object.fromEntries(TABLES.map((table) => [table, new Map()])) as Tables;
  /** Tables that listeners have seen, which must be copied before the next write. */
  readonly published = new Set<Table>();
  readonly grids = new Map<string, Map<string, Map<number, Cells>>>();
  readonly views = new Map<string, Project>();
  unread: readonly UnreadFile[] = [];
  library?: Library<ProjectAsset>;
  stacks?: { readonly maps: GameMap[]; readonly byId: Map<string, FloorStack> };

  constructor(public settings: Settings) {}
}

/**
 * The document, seen in one of its maps: the first, unless it came from `inMap`. Whatever goes by floor
 * number is that map's, and the tables hold all maps' records.
 *
 * Edit it through a `Transaction`; the `write…` methods are for that class and for loaders. Settings,
 * tables, `maps`, `floors` and `library` are new objects after a change to them.
 */
export class Project implements GameWorld {
  readonly palette: Palette;
  /** Tells each change once it is made: an edit, a part of a gesture, an undo or a redo. */
  readonly changed: Emitter<Patch>;

  constructor(
    settings: Settings,
    private readonly content = new Content(settings),
    private readonly mapId?: string,
  ) {
    this.palette = content.palette;
    this.changed = content.changed;
  }

  get settings(): Settings {
    return this.content.settings;
  }

  get assets(): ReadonlyMap<string, ProjectAsset> {
    return this.content.tables.assets;
  }

  get entities(): ReadonlyMap<string, Entity> {
    return this.content.tables.entities;
  }

  get stamps(): ReadonlyMap<string, Stamp> {
    return this.content.tables.stamps;
  }

  get library(): Library<ProjectAsset> {
    return (this.content.library ??= new Library(this.assets.values(), this.settings.tags));
  }

  get maps(): readonly GameMap[] {
    return this.stacks().maps;
  }

  /** While its own map is gone, a view shows the first. */
  get map(): GameMap {
    return this.stack().map;
  }

  get floors(): readonly Floor[] {
    return this.stack().floors;
  }

  /** Of every map, in the maps' order. */
  get allFloors(): Floor[] {
    return [...this.stacks().byId.values()].flatMap(({ floors }) => floors);
  }

  /** This map's floors that could not be read. Their places are kept for them. */
  get unreadFloors(): UnreadFile[] {
    const { id } = this.map;
    return this.content.unread.filter(
      ({ floor, map = MAIN_MAP }) => floor !== undefined && map === id,
    );
  }

  inMap(id: string): Project {
    return getOrCreate(this.content.views, id, () => new Project(this.settings, this.content, id));
  }

  table<T extends Table>(table: T): ReadonlyMap<string, Records[T]> {
    return this.content.tables[table];
  }

  floor(z: number): Floor | undefined {
    return this.stack().byZ.get(z);
  }

  grid(z: number, plane: string): Grid {
    const floor = this.floor(z);
    return floor ? this.floorGrid(floor.id, plane) : EMPTY_GRID;
  }

  floorGrid(floorId: string, plane: string): Grid {
    return this.content.grids.get(floorId)?.get(plane) ?? EMPTY_GRID;
  }

  /** The entity with its floor's present number. One with no floor joins the main map's of its number. */
  settled(entity: Entity): Entity {
    const floor =
      entity.floor === undefined
        ? this.stacks().byId.get(MAIN_MAP)?.byZ.get(entity.z)
        : this.table('floors').get(entity.floor);
    if (!floor || (floor.id === entity.floor && floor.z === entity.z)) return entity;
    return { ...entity, floor: floor.id, z: floor.z };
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

  writeUnread(files: readonly UnreadFile[]): void {
    this.content.unread = files;
  }

  writeSettings(settings: Settings): void {
    if (settings.tags !== this.settings.tags) this.content.library = undefined;
    this.content.settings = settings;
  }

  writeRecord<T extends Table>(table: T, id: string, record: Records[T] | undefined): void {
    const { content } = this;
    const { tables } = content;
    if (content.published.delete(table)) Object.assign(tables, { [table]: new Map(tables[table]) });
    if (record) tables[table].set(id, record);
    else tables[table].delete(id);
    if (table === 'assets') content.library = undefined;
    if (table === 'floors' || table === 'maps') content.stacks = undefined;
  }

  /** The grid itself, to be filled or changed in place. */
  writeGrid(floorId: string, plane: string): Map<number, Cells> {
    const planes = getOrCreate(
      this.content.grids,
      floorId,
      () => new Map<string, Map<number, Cells>>(),
    );
    return getOrCreate(planes, plane, () => new Map<number, Cells>());
  }

  /** Replaces all of a floor's grids, by plane. They become the project's own. */
  writeGrids(floorId: string, grids: Map<string, Map<number, Cells>>): void {
    this.content.grids.set(floorId, grids);
  }

  /** Marks the tables as seen, so that the next write to each makes a new map. */
  freezeTables(): void {
    for (const table of TABLES) this.content.published.add(table);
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

  /** An independent copy, seen in the same map. It is cheap, since the two share records and chunks. */
  clone(): Project {
    const copy = new Content(this.settings);
    for (const entry of this.palette.entries) copy.palette.intern(entry);
    Object.assign(copy.tables, this.content.tables);
    for (const table of TABLES) copy.published.add(table);
    this.freezeTables();
    for (const [floorId, planes] of this.content.grids) {
      copy.grids.set(floorId, new Map([...planes].map(([plane, grid]) => [plane, new Map(grid)])));
    }
    copy.library = this.content.library;
    copy.unread = this.content.unread;
    return new Project(this.settings, copy, this.mapId);
  }

  private stacks(): NonNullable<Content['stacks']> {
    if (!this.content.stacks) {
      const byId = stackFloors(this.table('maps').values(), this.table('floors').values());
      this.content.stacks = { byId, maps: Array.from(byId.values(), ({ map }) => map) };
    }
    return this.content.stacks;
  }

  private stack(): FloorStack {
    const { byId, maps } = this.stacks();
    return byId.get(this.mapId ?? maps[0]!.id) ?? byId.get(maps[0]!.id)!;
  }
}
