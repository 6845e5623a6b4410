import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import type { Entity } from '../world/entity';
import type { Settings } from '../world/settings';
import { variableNamed } from '../world/variables';
import { declareFresh, isItem, isNeededByTerrain } from './variables';
import { circuitsOf, withNames, type Circuit } from './wires';

export function closedCircuits(settings: Settings, entities: readonly Entity[]): Circuit[] {
  return [...circuitsOf(settings, entities).values()].filter(
    ({ name, givers, users }) =>
      givers.length > 0 &&
      users.length > 0 &&
      !isItem(settings, name) &&
      !isNeededByTerrain(settings, name),
  );
}

/** The variables that nothing names but the originals of some copies, which still have their ids, or a stamp's. */
export function wholeCircuits(
  { settings, entities }: Project,
  copies: readonly Entity[],
): string[] {
  const held = closedCircuits(settings, copies).map(({ name }) => name);
  if (held.length === 0) return [];
  const originals = new Set(copies.map(({ id }) => id));
  const others = [...entities.values()].filter(
    ({ id, part = id }) => !originals.has(id) && !originals.has(part),
  );
  const outside = circuitsOf(settings, others);
  return held.filter((name) => !outside.has(name));
}

/** Declares a twin of each variable. */
export function freshNames(
  tx: Transaction,
  names: readonly string[],
  tag?: string,
): Map<string, string> {
  return new Map(
    names.map((name) => [
      name,
      declareFresh(tx, variableNamed(tx.project.settings, name) ?? { name }, tag),
    ]),
  );
}

export function renamedEntities(
  settings: Settings,
  entities: readonly Entity[],
  names: ReadonlyMap<string, string>,
): readonly Entity[] {
  if (names.size === 0) return entities;
  return entities.map((entity) => withNames(settings, entity, (name) => names.get(name) ?? name));
}

/** Copies that hold a whole circuit get a variable of their own. */
export function withFreshCircuits(tx: Transaction, copies: readonly Entity[]): readonly Entity[] {
  const names = freshNames(tx, wholeCircuits(tx.project, copies));
  return renamedEntities(tx.project.settings, copies, names);
}

/** What a placed stamp calls each of the stamp's circuits: the new name that most of the same parts share. */
export function namesInCopy(
  settings: Settings,
  parts: readonly Entity[],
  members: ReadonlyMap<string, Entity | undefined>,
): Map<string, string> {
  const inStamp = circuitsOf(settings, parts);
  const inCopy = circuitsOf(
    settings,
    [...members].flatMap(([id, member]) => (member ? { ...member, id } : [])),
  );
  const free = new Set(
    Array.from(inCopy.values()).filter(({ name }) => !inStamp.has(name) && !isItem(settings, name)),
  );
  const shared = (a: readonly Entity[], b: readonly Entity[]): number =>
    a.filter(({ id }) => b.some((each) => each.id === id)).length;
  const names = new Map<string, string>();
  for (const { name, givers, users } of closedCircuits(settings, parts)) {
    if (inCopy.has(name)) continue;
    const likeness = (other: Circuit): number =>
      shared(givers, other.givers) + shared(users, other.users);
    const [best] = [...free].sort((a, b) => likeness(b) - likeness(a));
    if (!best || likeness(best) === 0) continue;
    names.set(name, best.name);
    free.delete(best);
  }
  return names;
}
