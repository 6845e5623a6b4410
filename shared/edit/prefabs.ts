import { groupBy, own } from '../collections';
import type { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { newId } from '../ids';
import { contains, encloses, type Place, type Point, type Rect } from '../math/geometry';
import { isEmptyChunk, type Cells, type Grid } from '../world/chunk';
import { fieldsOf, type Entity } from '../world/entity';
import { floorLabel, TERRAIN, THEME } from '../world/floor';
import { isHeroStart, kindOf, STAMP_COPY } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
import { Flip } from '../world/tiles';
import { entityCells, freeRoomName, isRoom, withArea } from './areas';
import { freshNames, namesInCopy, renamedEntities, wholeCircuits } from './circuitCopies';
import { clipBounds, clipLayer, clipOf, liesIn, type Clip } from './clip';
import { clearReferences, updateEntities, withReferences } from './entities';
import { mapOfEntity } from './maps';
import { eraseCells, layerRefusal, pasteClip } from './paste';
import { inside, outside, rectRegion, type Region } from './region';
import { clipOfStamp, isPlainTiles, stampOf } from './stamps';
import { shiftClip, turnClip, turnsTo, type Turn } from './transform';
import { circuitsOf } from './wires';

/** The area that marks a placed stamp. What lies in it with a `part` came from the stamp. */
export type StampCopy = Entity & Required<Pick<Entity, 'copyOf'>>;

export function isStampCopy(entity: Entity): entity is StampCopy {
  return entity.copyOf !== undefined;
}

/** In every map. */
export function copiesOf(project: Project, stampId: string): StampCopy[] {
  return [...project.entities.values()]
    .filter(isStampCopy)
    .filter(
      ({ copyOf, floor }) => copyOf.stamp === stampId && project.table('floors').has(floor ?? ''),
    );
}

function markOf(stamp: string, area: Rect): StampCopy {
  const copyOf = { stamp, flip: Flip.None };
  return withArea({ id: newId(), kind: STAMP_COPY, z: 0, facing: 0, fields: {}, copyOf }, area);
}

/** A saved stamp as a brush, whose copies remember where they came from. */
export function linkedStamp(stamp: Stamp): Stamp {
  if (isPlainTiles(stamp)) return stamp;
  const parts = stamp.entities.map((entity) => ({ ...entity, part: entity.id }));
  return { ...stamp, entities: [...parts, markOf(stamp.id, { ...stamp, x: 0, y: 0 })] };
}

function withIds(
  settings: Settings,
  entity: Entity,
  ids: ReadonlyMap<string, string | undefined>,
): Entity {
  const retarget = (id: string): string | undefined => (ids.has(id) ? ids.get(id) : id);
  const fields = withReferences(settings, entity, entity.fields, retarget);
  return { ...entity, id: ids.get(entity.id) ?? entity.id, fields };
}

/**
 * Entities as a stamp holds them, each under the id of its part. The first to claim a part keeps it.
 * With a transaction, those on the map are told their parts.
 */
function asParts(settings: Settings, entities: readonly Entity[], tx?: Transaction): Entity[] {
  const content = entities.filter((entity) => !isStampCopy(entity));
  const taken = new Set<string>();
  const ids = new Map<string, string>();
  for (const { id, part } of content) {
    const free = part === undefined || taken.has(part) ? newId() : part;
    taken.add(free);
    ids.set(id, free);
    if (tx && free !== part) updateEntities(tx, [id], (entity) => ({ ...entity, part: free }));
  }
  return content.map((entity) => {
    const { part, hidden, locked, ...rest } = withIds(settings, entity, ids);
    return rest;
  });
}

/** Keeps a stamp with the project. The cells that it was taken from become its first copy. */
export function saveStamp(tx: Transaction, content: Stamp, from?: Place): Stamp {
  const { settings } = tx.project;
  const stamp = { ...content, entities: asParts(settings, content.entities, from && tx) };
  tx.put('stamps', stamp);
  if (!from || isPlainTiles(stamp)) return stamp;
  const area = { ...from, width: stamp.width, height: stamp.height };
  for (const older of entitiesOf(tx.project, from.z).filter(isStampCopy)) {
    const cells = entityCells(settings, older);
    if (encloses(cells, area) && encloses(area, cells)) tx.remove('entities', older.id);
  }
  tx.put('entities', { ...markOf(stamp.id, area), z: from.z });
  return stamp;
}

/** Its copies stay on the map, unlinked. */
export function deleteStamp(tx: Transaction, id: string): void {
  for (const copy of copiesOf(tx.project, id)) tx.remove('entities', copy.id);
  tx.remove('stamps', id);
}

/** Turns and shifts a clip so that one area comes to lie on another. */
function carry(
  settings: Settings,
  clip: Clip,
  turns: readonly Turn[],
  from: Rect,
  to: Point,
): Clip {
  const turned = turns.reduce<Clip>((each, turn) => turnClip(settings, each, turn), {
    ...clip,
    entities: [markOf('', from), ...clip.entities],
  });
  const [mark, ...entities] = turned.entities;
  const { x, y } = entityCells(settings, mark!);
  return shiftClip({ ...turned, entities }, { x: to.x - x, y: to.y - y });
}

/** The entity that stands for each of a stamp's in one copy. Of several, the nearest to its place. */
function membersOf(
  project: Project,
  copy: StampCopy,
  placed: Clip,
): Map<string, Entity | undefined> {
  const area = entityCells(project.settings, copy);
  const present = entitiesOf(project, copy.z).filter(({ x, y }) => contains(area, x, y));
  const byPart = groupBy(present, ({ part }) => part);
  return new Map(
    placed.entities.map(({ id, x, y }) => {
      const distance = (entity: Entity): number => Math.hypot(entity.x - x, entity.y - y);
      return [id, byPart.get(id)?.sort((a, b) => distance(a) - distance(b))[0]];
    }),
  );
}

/** The cells of one grid that another does not have the same. */
function differing(grid: Grid, other: Grid): Grid {
  const result = new Map<number, Cells>();
  for (const [key, cells] of grid) {
    const kept = cells.map((cell, i) => (cell === other.get(key)?.[i] ? 0 : cell));
    if (!isEmptyChunk(kept)) result.set(key, kept);
  }
  return result;
}

function updateCells(tx: Transaction, z: number, before: Clip, after: Clip): void {
  const tiles = (clip: Clip, name: string): Grid =>
    clip.layers.find((layer) => layer.name === name)?.cells ?? new Map();
  eraseCells(tx, z, outside(before.terrain, after.terrain), [TERRAIN]);
  eraseCells(tx, z, outside(before.theme, after.theme), [THEME]);
  for (const layer of tx.project.floor(z)!.layers) {
    const erased = outside(tiles(before, layer.name), tiles(after, layer.name));
    const refusal = erased.size > 0 && layerRefusal(layer);
    if (refusal) throw new InputError(refusal);
    eraseCells(tx, z, erased, [layer.id]);
  }
  const changed = clipOf(after.region, {
    terrain: differing(after.terrain, before.terrain),
    theme: differing(after.theme, before.theme),
    layers: after.layers
      .map((layer) => ({ ...layer, cells: differing(layer.cells, tiles(before, layer.name)) }))
      .filter(({ cells }) => cells.size > 0),
  });
  pasteClip(tx, z, changed);
}

/** Blind to the rounding that turning and shifting leave. */
function isSame(a: unknown, b: unknown): boolean {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1e6) : value;
  return JSON.stringify(a, rounded) === JSON.stringify(b, rounded);
}

/** An entity with just those changes that the stamp made to its part. Each room keeps its own name. */
function withChanges(settings: Settings, entity: Entity, before: Entity, after: Entity): Entity {
  const [was, now] = [before, after].map((each) => fieldsOf(kindOf(settings, each.kind), each));
  const fields = Object.entries(now!).filter(([name, value]) => !isSame(own(was!, name), value));
  const keys = (['kind', 'name', 'facing', 'size', 'asset', 'light', 'darkness'] as const).filter(
    (key) => !isSame(before[key], after[key]) && !(key === 'name' && isRoom(settings, entity)),
  );
  const isMoved = !isSame([before.x, before.y], [after.x, after.y]);
  if (fields.length + keys.length === 0 && !isMoved) return entity;
  return {
    ...entity,
    ...Object.fromEntries(keys.map((key) => [key, after[key]])),
    ...(isMoved && { x: after.x, y: after.y }),
    fields: { ...entity.fields, ...Object.fromEntries(fields) },
  };
}

/** Returns the ids of those that it removed. A hero start is its map's, and is left alone. */
function updateMembers(tx: Transaction, copy: StampCopy, before: Clip, after: Clip): string[] {
  const { project } = tx;
  const { settings } = project;
  const members = membersOf(project, copy, before);
  const ids = new Map([...members].map(([part, entity]) => [part, entity?.id]));
  for (const { id } of after.entities) if (!ids.has(id)) ids.set(id, newId());
  const earlier = new Map(before.entities.map((each) => [each.id, withIds(settings, each, ids)]));
  for (const part of after.entities) {
    const [was, entity] = [earlier.get(part.id), members.get(part.id)];
    const now = withIds(settings, part, ids);
    members.delete(part.id);
    if (isHeroStart(settings, part)) continue;
    if (was && entity) tx.put('entities', withChanges(settings, entity, was, now));
    if (was) continue;
    const name = now.name && isRoom(settings, now) ? freeRoomName(project, now.name) : now.name;
    tx.put('entities', { ...now, name, part: part.id, z: copy.z, floor: copy.floor });
  }
  const gone = [...members.values()].flatMap((each) =>
    each && !isHeroStart(settings, each) ? each.id : [],
  );
  for (const id of gone) tx.remove('entities', id);
  return gone;
}

/** All that a copy holds now, hidden or locked too. A stamp with no terrain does not gain the ground under it. */
function contentOf(tx: Transaction, copy: StampCopy, placed: Clip, region: Region): Clip {
  const { project } = tx;
  const take = (plane: string): Grid => inside(project.grid(copy.z, plane), region);
  const members = new Set(membersOf(project, copy, placed).values());
  const others = entitiesOf(project, copy.z).filter(
    (entity) =>
      !members.has(entity) &&
      !isHeroStart(project.settings, entity) &&
      liesIn(project.settings, entity, region),
  );
  const entities = [...members, ...others].filter((entity) => entity !== undefined);
  return clipOf(region, {
    ...(placed.terrain.size > 0 && { terrain: take(TERRAIN) }),
    ...(placed.terrain.size + placed.theme.size > 0 && { theme: take(THEME) }),
    layers: project
      .floor(copy.z)!
      .layers.map((layer) => clipLayer(layer, take(layer.id)))
      .filter(({ cells }) => cells.size > 0),
    entities: asParts(project.settings, entities, tx),
  });
}

/** Such as “Crypt, Floor 1”. */
export function placeOfCopy(project: Project, copy: StampCopy): string {
  const floor = floorLabel(project.table('floors').get(copy.floor!)!);
  return project.maps.length > 1 ? `${mapOfEntity(project, copy).name}, ${floor}` : floor;
}

/**
 * Makes a stamp what one of its copies now is, or what a larger region round that copy is. Each other
 * copy takes the cells and values that changed, and keeps the rest. Returns those copies.
 */
export function updateStamp(tx: Transaction, source: StampCopy, region?: Region): StampCopy[] {
  const { project } = tx;
  const { settings } = project;
  const stamp = project.stamps.get(source.copyOf.stamp)!;
  const upright = { x: 0, y: 0, width: stamp.width, height: stamp.height };
  const onto = (copy: StampCopy, clip: Clip): Clip =>
    carry(settings, clip, turnsTo(copy.copyOf.flip), upright, entityCells(settings, copy));
  const inMapOf = (copy: StampCopy): Transaction => tx.inMap(mapOfEntity(project, copy).id);

  const before = clipOfStamp(project, stamp);
  const area = entityCells(settings, source);
  const content = contentOf(
    inMapOf(source),
    source,
    onto(source, before),
    region ?? rectRegion(area),
  );
  const back = turnsTo(source.copyOf.flip)
    .reverse()
    .map((turn) => (turn === 'clockwise' ? 'anticlockwise' : turn));
  const renamed = (clip: Clip, names: ReadonlyMap<string, string>): Clip => ({
    ...clip,
    entities: renamedEntities(settings, clip.entities, names),
  });
  const namesIn = (copy: StampCopy): Map<string, string> =>
    namesInCopy(
      settings,
      before.entities,
      membersOf(inMapOf(copy).project, copy, onto(copy, before)),
    );
  const stampNames = new Map(Array.from(namesIn(source), ([inStamp, inCopy]) => [inCopy, inStamp]));
  const after = renamed(carry(settings, content, back, area, upright), stampNames);
  const earlier = circuitsOf(settings, before.entities);
  const newCircuits = wholeCircuits(project, after.entities).filter((name) => !earlier.has(name));
  tx.put('stamps', stampOf(project, after, stamp.name, stamp.id));

  const copies = copiesOf(project, stamp.id);
  const gone = new Set<string>();
  for (const copy of copies) {
    const [was, now] = [onto(copy, before), onto(copy, after)];
    tx.put('entities', withArea(copy, clipBounds(now)));
    if (copy.id === source.id) continue;
    try {
      updateCells(inMapOf(copy), copy.z, was, now);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `The copy on ${placeOfCopy(project, copy)} cannot be updated. ${error.message}`,
      );
    }
    const names = new Map([...namesIn(copy), ...freshNames(tx, newCircuits)]);
    for (const id of updateMembers(inMapOf(copy), copy, renamed(was, names), renamed(now, names)))
      gone.add(id);
  }
  if (gone.size > 0) clearReferences(tx, (id) => gone.has(id));
  return copies.filter(({ id }) => id !== source.id);
}
