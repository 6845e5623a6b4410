import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { newId } from '../ids';
import { FACING_DOWN } from '../math/angle';
import { samePoint, type Place } from '../math/geometry';
import type { Behaviour, Entity } from '../world/entity';
import type { FieldValues } from '../world/fields';
import { allKinds, isBuiltIn } from '../world/kinds';
import { variableNamed, type Variable } from '../world/variables';
import { withField } from './entities';
import { prepareFloor } from './newFloor';
import { declareVariable, updateVariable } from './variables';

/** A cell of any map. */
export interface Spot extends Place {
  readonly map: string;
  readonly facing?: number;
}

export const SMALL_KEY: Variable = {
  name: 'small_key',
  item: { look: 'item', tags: { variant: 'small_key' } },
  perMap: true,
};

/** The built-in kind, unless the project has taken its name for something else. */
export function placePlaying(
  tx: Transaction,
  plays: Behaviour,
  { map, x, y, z, facing = FACING_DOWN }: Spot,
  fields: FieldValues,
): Entity {
  const kinds = allKinds(tx.project.settings).filter((kind) => kind.plays === plays);
  const kind = kinds.find(isBuiltIn) ?? kinds[0];
  if (!kind)
    throw new InputError(`No kind plays as ${plays}. Set "Plays as" on one of your kinds.`);
  const there = tx.inMap(map);
  const id = newId();
  prepareFloor(there, z);
  there.put('entities', { id, kind: kind.name, x: x + 0.5, y: y + 0.5, z, facing, fields });
  return tx.project.entities.get(id)!;
}

/** Makes `small_key` an item if it is not one yet. */
export function ensureSmallKey(tx: Transaction): void {
  const known = variableNamed(tx.project.settings, SMALL_KEY.name);
  if (!known) declareVariable(tx, SMALL_KEY);
  else if (!known.item) updateVariable(tx, known.name, { item: SMALL_KEY.item });
}

function checkApart(a: Spot, b: Spot): void {
  if (a.map === b.map && a.z === b.z && samePoint(a, b))
    throw new InputError('Choose another cell.');
}

export function placeKeyAndDoor(tx: Transaction, key: Spot, door: Spot): Entity {
  const { name } = SMALL_KEY;
  checkApart(key, door);
  ensureSmallKey(tx);
  if (key.map !== door.map && variableNamed(tx.project.settings, name)?.perMap)
    throw new InputError('A small key opens only doors of its own map.');
  placePlaying(tx, 'item', key, { does: `${name}+1` });
  return placePlaying(tx, 'door', door, { needs: name, does: `${name}-1` });
}

export function placeWarp(tx: Transaction, from: Spot, to: Spot): Entity {
  checkApart(from, to);
  const first = placePlaying(tx, 'portal', from, {});
  const second = placePlaying(tx, 'portal', to, { to: first.id });
  tx.put('entities', withField(first, 'to', second.id));
  return second;
}

export function placeChest(tx: Transaction, spot: Spot, item: string): Entity {
  if (item === SMALL_KEY.name) ensureSmallKey(tx);
  return placePlaying(tx, 'chest', spot, { does: `${item}+1` });
}
