import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { FACING_DOWN } from '../math/angle';
import { contains, encloses, grow, overlaps, union, type Point, type Rect } from '../math/geometry';
import { fold } from '../words';
import { areaOf, cellsOf, type Behaviour, type Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { allKinds, behaviourOf, builtInKind, kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
import { terrainTable } from '../world/terrain';
import { cellsWhere, inside, rectRegion } from './region';
import { frameRegion } from './shapes';

/** The whole cells that an entity covers: its area's, or the one that it stands in. */
export function entityCells(settings: Settings, entity: Entity): Rect {
  return cellsOf(kindOf(settings, entity.kind), entity);
}

export function withArea<T extends Partial<Entity>>(
  entity: T,
  { x, y, width, height }: Rect,
): T & Pick<Entity, 'x' | 'y' | 'size'> {
  return { ...entity, x: x + width / 2, y: y + height / 2, size: { width, height } };
}

/** Whether the painter may pick, move or erase it. */
export function isUnlocked({ hidden, locked }: Entity): boolean {
  return !hidden && !locked;
}

export function isRoom(settings: Settings, entity: Entity): boolean {
  return behaviourOf(settings, entity) === 'room';
}

/** The areas that hold a position, the smallest first. */
export function areasAt(settings: Settings, entities: readonly Entity[], at: Point): Entity[] {
  const extent = (entity: Entity): number => {
    const area = areaOf(kindOf(settings, entity.kind), entity);
    return area && contains(area, at.x, at.y) ? area.width * area.height : 0;
  };
  return entities.filter(extent).sort((a, b) => extent(a) - extent(b));
}

/** The room that a position is in. Of several, the smallest. */
export function roomAt(project: Project, z: number, at: Point): Entity | undefined {
  const { settings } = project;
  const rooms = entitiesOf(project, z).filter((each) => isRoom(settings, each) && !each.hidden);
  return areasAt(settings, rooms, at)[0];
}

/** A kind that plays a behaviour. One is made where the project's own kind has taken the name. */
export function kindPlaying(tx: Transaction, plays: Behaviour): string {
  const { settings } = tx.project;
  const kinds = allKinds(settings);
  const known = kinds.find((kind) => kind.plays === plays);
  if (known) return known.name;
  const name = uniqueNamer(kinds.map((kind) => kind.name))(`map_${plays}`);
  tx.updateSettings({ kinds: [...settings.kinds, { ...builtInKind(plays)!, name, fields: [] }] });
  return name;
}

/** The wanted name if no room of the map has it, or else the same with the first number that is free. */
export function freeRoomName(project: Project, wanted = 'Room 1'): string {
  const rooms = entitiesOf(project).filter((entity) => isRoom(project.settings, entity));
  const taken = new Set(rooms.map(({ name }) => fold(name ?? '')));
  let name = wanted;
  for (let number = 2; taken.has(fold(name)); number++)
    name = `${wanted.replace(/ \d+$/, '')} ${number}`;
  return name;
}

/**
 * Names the room that was just built in a box. One that opens into a single room extends it, unless
 * that would take in a third.
 */
export function nameBuiltRoom(tx: Transaction, z: number, box: Rect): void {
  const { project } = tx;
  const { settings } = project;
  const rooms = entitiesOf(project, z).filter((entity) => isRoom(settings, entity));
  const cells = (room: Entity): Rect => entityCells(settings, room);
  const terrain = terrainTable(settings);
  const openings = cellsWhere(
    inside(project.grid(z, TERRAIN), frameRegion(box, 1)),
    (value) => !terrain.at(value).blocksSight,
  );
  const joined = rooms.filter(
    (room) => encloses(box, cells(room)) || inside(openings, rectRegion(cells(room))).size > 0,
  );
  if (joined.some((room) => encloses(cells(room), box))) return;
  const [only, second] = joined;
  if (only && !second && isUnlocked(only)) {
    const whole = union(cells(only), box);
    if (rooms.every((room) => room === only || !overlaps(grow(whole, -1), cells(room))))
      return tx.put('entities', withArea(only, whole));
  }
  const kind = kindPlaying(tx, 'room');
  const name = freeRoomName(project);
  tx.put(
    'entities',
    withArea({ id: newId(), kind, name, z, facing: FACING_DOWN, fields: {} }, box),
  );
}
