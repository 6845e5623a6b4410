import { getOrCreate, own } from '../collections';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import { clearReferences } from '../edit/entities';
import { inNamedMap } from '../edit/maps';
import { FACING_DOWN } from '../math/angle';
import type { Rect } from '../math/geometry';
import { hashText } from '../math/random';
import { fold, plural } from '../words';
import { cellAt, CHUNK_CELLS, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { FieldValues } from '../world/fields';
import { planesOf, TERRAIN, type Floor, type Layer } from '../world/floor';
import { allKinds, builtInKind, isHeroStart, kindOf } from '../world/kinds';
import { mapIdOf } from '../world/map';
import { entitiesOf, terrainAt } from '../world/source';
import { BASE_TERRAINS, terrainRows } from '../world/terrain';
import { declareClass } from './definitions';
import { forEachPainted, readRuns, writeRuns } from './importedTerrain';
import type { Choices } from './importer';
import { MOST_NAMED } from './leftOut';

/** The floors that came from a file, in any map. */
export function floorsFrom(project: Project, origin: string): Floor[] {
  return project.allFloors.filter(({ source }) => source?.file === origin);
}

/** What the last import of a file chose, less any terrain or kind that has gone since. */
export function lastChoices(project: Project, origin: string): Pick<Choices, 'terrain' | 'kinds'> {
  const source = floorsFrom(project, origin)[0]?.source;
  if (!source) return {};
  const { settings } = project;
  const terrains = [...BASE_TERRAINS, ...terrainRows(settings)].map(({ name }) => fold(name));
  return {
    terrain: new Map(
      Object.entries(source.terrain ?? {}).filter(([, name]) => terrains.includes(fold(name))),
    ),
    kinds: new Map(Object.entries(source.kinds ?? {}).filter(([, name]) => kindOf(settings, name))),
  };
}

/**
 * The map to import into, and the floors there that came from the file before. With no map or floor
 * chosen, it is the map that has those.
 */
export function destinationOf(
  tx: Transaction,
  origin: string,
  { map, floor }: Choices,
  fallback?: string,
): { tx: Transaction; earlier: Floor[] } {
  const all = floorsFrom(tx.project, origin);
  const isOpen = map === undefined && floor === undefined;
  const home = isOpen
    ? (all.find((each) => mapIdOf(each) === tx.project.map.id) ?? all[0])
    : undefined;
  const inMap = home ? tx.inMap(mapIdOf(home)) : inNamedMap(tx, isOpen ? fallback : map);
  return { tx: inMap, earlier: inMap.project.floors.filter((each) => all.includes(each)) };
}

function digest(text: string): string {
  return [1, 2].map((seed) => (hashText(text, seed) >>> 12).toString(32).padStart(4, '0')).join('');
}

/** `key` names it in its file. */
export type KeyedLayer = Omit<Layer, 'id'> & { readonly key: string };

/**
 * Writes a file's content to a floor. Ids follow from the floor's and from keys in the file, so an
 * import of the same file keeps them, and can tell what the user has added since, which stays.
 */
export class ImportedFloor {
  private readonly id: string;
  private readonly prefix: string;
  private readonly ids = new Map<string, string>();
  private readonly taken = new Set<string>();
  /** The entities of the last import. */
  private readonly before = new Map<string, Entity>();
  /** The floor as it was, and its terrain, if it came from the same file. */
  private readonly earlier?: { readonly floor: Floor; readonly painted: Grid };

  /** Any floor at `z` that came from elsewhere is replaced whole. Either way it has no terrain yet. */
  constructor(
    readonly tx: Transaction,
    readonly z: number,
    origin: string,
    { terrain, kinds }: Pick<Choices, 'terrain' | 'kinds'>,
    details: Pick<Floor, 'name' | 'hideTerrain' | 'background' | 'theme'>,
  ) {
    const old = tx.ensureFloor(z);
    // The same id keeps the same file, so that git shows what changed.
    this.id = old.id;
    this.prefix = digest(old.id);
    const source = {
      file: origin,
      ...(terrain?.size && { terrain: Object.fromEntries(terrain) }),
      ...(kinds?.size && { kinds: Object.fromEntries(kinds) }),
    };
    if (old.source?.file !== origin) {
      tx.removeFloor(z);
      tx.put('floors', { id: old.id, z, ...details, source, layers: [] });
      return;
    }
    this.earlier = { floor: old, painted: new Map(tx.project.grid(z, TERRAIN)) };
    for (const plane of planesOf(old))
      if (plane === TERRAIN || this.isOwn(plane)) tx.clearPlane(z, plane);
    for (const entity of entitiesOf(tx.project, z))
      if (this.isOwn(entity.id)) this.before.set(entity.id, entity);
    for (const id of this.before.keys()) tx.remove('entities', id);
    tx.put('floors', { ...old, background: details.background, covered: undefined, source });
  }

  /** The id of the entity or the layer that has a key. */
  idOf(key: string): string {
    return getOrCreate(this.ids, key, () => {
      let id = this.prefix + digest(key);
      while (this.taken.has(id)) id = this.prefix + digest(id);
      this.taken.add(id);
      return id;
    });
  }

  /** Returns their ids. The user's own layers keep their places in the list. */
  putLayers(layers: readonly KeyedLayer[]): string[] {
    const floor = this.tx.project.floor(this.z)!;
    const all: Layer[] = layers.map(({ key, ...layer }) => ({
      ...layer,
      id: this.idOf(`layer ${key}`),
    }));
    const ids = all.map(({ id }) => id);
    floor.layers.forEach((layer, index) => {
      if (!this.isOwn(layer.id)) all.splice(index, 0, layer);
    });
    this.tx.put('floors', { ...floor, layers: all });
    return ids;
  }

  /** Light, darkness and a link to another floor, which the file cannot hold, stay. A hero start takes the place of the map's. */
  putEntity(entity: Omit<Entity, 'z'>): void {
    const { tx } = this;
    const { settings, entities } = tx.project;
    for (const other of isHeroStart(settings, entity) ? entitiesOf(tx.project) : [])
      if (isHeroStart(settings, other)) tx.remove('entities', other.id);
    const links = Object.entries(this.before.get(entity.id)?.fields ?? {}).filter(
      ([name, value]) =>
        typeof value === 'string' &&
        !own(entity.fields, name) &&
        !this.isOwn(value) &&
        entities.has(value),
    );
    const fields = { ...entity.fields, ...Object.fromEntries(links) };
    const { light, darkness } = this.before.get(entity.id) ?? {};
    const kept = { ...(light && { light }), ...(darkness && { darkness }) };
    tx.put('entities', { ...entity, ...kept, fields, z: this.z, floor: this.id });
  }

  /** `area` is in cells. `fields` must be declared for the kind that `roomKind` names. */
  putRoom(key: string, name: string, area: Rect, fields: FieldValues = {}): void {
    const { x, y, width, height } = area;
    this.putEntity({
      id: this.idOf(`room ${key}`),
      kind: roomKind(this.tx),
      name,
      x: x + width / 2,
      y: y + height / 2,
      facing: FACING_DOWN,
      size: { width, height },
      fields,
    });
  }

  /** Adds chunks to a layer, over the cells that another room has in them. They are not copied. */
  putChunks(layer: string, keys: readonly number[], chunks: readonly Uint32Array[]): void {
    const grid = this.tx.project.grid(this.z, layer);
    chunks.forEach((cells, at) => {
      const held = grid.get(keys[at]!);
      if (held) for (let i = 0; i < CHUNK_CELLS; i++) cells[i] ||= held[i]!;
    });
    this.tx.setChunks(this.z, layer, keys, chunks);
  }

  /** Empties the references to entities that the file no longer has. Call it once all are put. */
  dropStaleLinks(): void {
    const { entities } = this.tx.project;
    if ([...this.before.keys()].some((id) => !entities.has(id)))
      clearReferences(this.tx, (id) => this.before.has(id) && !entities.has(id));
  }

  /**
   * Call it once the file's terrain is in. What the user has painted since the last import goes back over
   * it, but for the cells that the file has changed too. Returns a line on those, if there are any.
   */
  keepPainted(): string[] {
    const { tx, z, earlier } = this;
    const now = tx.project.grid(z, TERRAIN);
    const cells = writeRuns(now);
    const before = earlier?.floor.source?.cells;
    const given = before === undefined ? undefined : readRuns(before);
    const named: string[] = [];
    let lost = 0;
    if (earlier)
      forEachPainted({ given, painted: earlier.painted, now }, ({ x, y }, value, isKept) => {
        if (isKept) tx.setCell(z, TERRAIN, x, y, value);
        else if (lost++ < MOST_NAMED) named.push(`(${x}, ${y})`);
      });
    const where = `${plural(lost, 'cell')} of floor ${z}`;
    const loss = given
      ? `the terrain that you painted in ${where}, which the file has changed too`
      : `any terrain that you painted in ${where}, where the file differs`;
    const covered = earlier?.floor.covered?.filter(
      ({ x, y }) => terrainAt(tx.project, x, y, z) === cellAt(earlier.painted, x, y),
    );
    const floor = tx.project.floor(z)!;
    tx.put('floors', {
      ...floor,
      ...(covered?.length && { covered }),
      source: { ...floor.source!, ...(cells !== undefined && { cells }) },
    });
    return lost > 0 ? [`${loss}: ${named.join(', ')}${lost > MOST_NAMED ? ' and more' : ''}`] : [];
  }

  private isOwn(id: string): boolean {
    return id.startsWith(this.prefix);
  }
}

/** The kind that rooms are. A project whose own `room` is something else gains one. */
export function roomKind(tx: Transaction): string {
  const known = allKinds(tx.project.settings).find(({ plays }) => plays === 'room');
  return known?.name ?? declareClass(tx, { ...builtInKind('room')!, name: 'map_room' });
}
