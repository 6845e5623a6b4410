import { getOrCreate, own, uniqueNamer } from '../collections';
import { fieldsOfOwner, itemUses, type Owner } from '../document/holders';
import type { Project } from '../document/project';
import { transact, type Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { newId } from '../ids';
import { clamp } from '../math/numbers';
import { checkName } from '../tagging/names';
import type { Entity } from '../world/entity';
import { itemsOf, type SingleValue } from '../world/fields';
import { planesOf } from '../world/floor';
import { behaviourOf, findHeroStart } from '../world/kinds';
import { MAIN_MAP, mapIdOf, type GameMap } from '../world/map';
import { entitiesOf, findMap, isInMap, type GameWorld, type WorldSource } from '../world/source';
import { withFreshCircuits } from './circuitCopies';
import { clearReferences, withReferences } from './entities';
import { droppingVariables } from './variables';
import { textField } from './wires';

/** The map that an entity is in. */
export function mapOfEntity(project: Project, { floor }: Pick<Entity, 'floor'>): GameMap {
  const held = project.table('floors').get(floor ?? '');
  return project.inMap(held ? mapIdOf(held) : MAIN_MAP).map;
}

/** The floor that stands for a map: the hero start's, or else floor 0, or else the lowest. */
export function frontFloor(world: WorldSource): number {
  return (findHeroStart(world) ?? world.floor(0) ?? world.floors[0])?.z ?? 0;
}

/** Where a game of this map begins: in the first map, if a warp leads here and it has no hero start. */
export function startingMap(project: Project): Project {
  const first = project.inMap(project.maps[0]!.id);
  if (findHeroStart(project) || !findHeroStart(first)) return project;
  const { settings, entities } = project;
  const leadsHere = (entity: Entity): boolean => {
    if (behaviourOf(settings, entity) !== 'portal' || isInMap(project, entity)) return false;
    const target = entities.get(textField(settings, entity, 'to'));
    return target !== undefined && isInMap(project, target);
  };
  return [...entities.values()].some(leadsHere) ? first : project;
}

/** `wanted`, with a number after it if a map has that name. */
export function freeMapName({ maps }: GameWorld, wanted: string): string {
  return uniqueNamer(maps.map(({ name }) => name))(wanted);
}

/** Returns a typed name, trimmed, if it is usable and no map but the one of `id` has it. */
export function checkMapName({ maps }: GameWorld, typed: string, id?: string): string {
  return checkName(
    'map',
    typed,
    maps.flatMap((map) => (map.id === id ? [] : map.name)),
  );
}

/** Puts a map at a place in the list. Its order falls between its neighbours', whose files stay as they are. */
function placeMap(tx: Transaction, map: Omit<GameMap, 'order'>, index: number): GameMap {
  const others = tx.project.maps.filter(({ id }) => id !== map.id);
  const at = clamp(index, 0, others.length);
  const [before, after] = [others[at - 1]?.order, others[at]?.order];
  const order =
    before === undefined
      ? (after ?? 1) - 1
      : after === undefined
        ? before + 1
        : (before + after) / 2;
  const all = others.toSpliced(at, 0, { ...map, order });
  // Two git branches may have given two maps one order.
  const fits = order !== before && order !== after;
  all.forEach((each, place) => {
    const record = fits || each.order === place ? each : { ...each, order: place };
    if (tx.project.table('maps').get(record.id) !== record) tx.put('maps', record);
  });
  return tx.project.inMap(map.id).map;
}

/** Adds a map with no floors, after the others. */
export function addMap(tx: Transaction, name: string): GameMap {
  return placeMap(tx, { id: newId(), name: checkMapName(tx.project, name) }, Infinity);
}

export function updateMap(
  tx: Transaction,
  id: string,
  changes: Partial<Pick<GameMap, 'name' | 'darkness' | 'fields'>>,
): void {
  const map = { ...tx.project.inMap(id).map, ...changes };
  tx.put(
    'maps',
    changes.name === undefined ? map : { ...map, name: checkMapName(tx.project, map.name, id) },
  );
}

/**
 * The transaction in the map of a name, which is added if it is new; with no name, as it is. A new
 * project's blank map takes the name, so that the game does not start in an empty one.
 */
export function inNamedMap(tx: Transaction, name: string | undefined): Transaction {
  if (name === undefined) return tx;
  const { project } = tx;
  const found = findMap(project, name.trim());
  if (found) return tx.inMap(found.id);
  if (project.table('maps').size + project.table('floors').size > 0)
    return tx.inMap(addMap(tx, name).id);
  updateMap(tx, MAIN_MAP, { name });
  return tx.inMap(MAIN_MAP);
}

/** Moves a map to a place in the list. The game starts in the one at 0. */
export function moveMap(tx: Transaction, id: string, index: number): void {
  const { map, maps } = tx.project.inMap(id);
  if (clamp(index, 0, maps.length - 1) !== maps.indexOf(map)) placeMap(tx, map, index);
}

/** The copy comes next in the list. References within the map follow to the copies. */
export function duplicateMap(tx: Transaction, id: string): GameMap {
  const original = tx.project.inMap(id);
  const { settings, map, maps, floors } = original;
  const entities = entitiesOf(original);
  const newIds = new Map(entities.map((entity) => [entity.id, newId()]));
  const follow = (target: string): string => newIds.get(target) ?? target;
  const twinOf = <R extends Pick<GameMap, 'id' | 'fields'>>(record: R, owner: Owner): R => ({
    ...record,
    id: newIds.get(record.id) ?? newId(),
    ...(record.fields && { fields: withReferences(settings, owner, record.fields, follow) }),
  });
  const name = freeMapName(original, `${map.name} copy`);
  const copy = placeMap(tx, { ...twinOf(map, 'map'), name }, maps.indexOf(map) + 1);
  const inCopy = tx.inMap(copy.id);
  for (const floor of floors) {
    const twin = {
      ...twinOf(floor, 'floor'),
      source: undefined,
      layers: floor.layers.map((layer) => twinOf(layer, 'layer')),
    };
    inCopy.put('floors', twin);
    const planes = planesOf(twin);
    planesOf(floor).forEach((plane, index) => {
      for (const [key, cells] of original.floorGrid(floor.id, plane))
        tx.setFloorChunk(twin.id, planes[index]!, key, cells);
    });
  }
  for (const entity of withFreshCircuits(tx, entities))
    inCopy.put('entities', { ...twinOf(entity, entity), floor: undefined });
  return copy;
}

/** Removes a map with all that it holds, and empties the references into it. */
export function deleteMap(tx: Transaction, id: string): void {
  const inMap = tx.inMap(id);
  const { map, maps, floors } = inMap.project;
  if (map.id !== id) return;
  if (maps.length === 1) throw new InputError('a project needs one map');

  const before = new Set(tx.project.entities.keys());
  droppingVariables(tx, () => {
    for (const { z } of floors) inMap.removeFloor(z);
    tx.remove('maps', id);
  });
  clearReferences(tx, (target) => before.has(target) && !tx.project.entities.has(target));
}

/** What refers into a map from outside it, a line a place. */
export function referrersInto(world: Project): string[] {
  const inside = new Set<SingleValue>(entitiesOf(world).map(({ id }) => id));
  const rest = world.clone();
  transact(rest, (tx) => {
    for (const { z } of world.floors) tx.removeFloor(z);
    updateMap(tx, world.map.id, { fields: undefined });
  });
  return itemUses(
    rest,
    ({ type }) => type === 'reference',
    (item) => inside.has(item),
  );
}

/** By map id, the other maps that its entities' references lead into. */
export function mapLinks(project: Project): Map<string, Set<string>> {
  const links = new Map<string, Set<string>>();
  for (const entity of project.entities.values()) {
    const targets = fieldsOfOwner(project.settings, entity)
      .filter(({ type }) => type === 'reference')
      .flatMap((field) => itemsOf(field, own(entity.fields, field.name) ?? field.default));
    for (const id of targets) {
      const target = typeof id === 'string' && project.entities.get(id);
      if (!target) continue;
      const [from, to] = [mapOfEntity(project, entity).id, mapOfEntity(project, target).id];
      if (from !== to) getOrCreate(links, from, () => new Set<string>()).add(to);
    }
  }
  return links;
}
