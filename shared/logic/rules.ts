// What the simulation, the checker and the generator must agree on. Distances are in tiles.
import { own } from '../collections';
import { clamp } from '../math/numbers';
import type { Behaviour, Entity, EntityKind } from '../world/entity';
import { hasFieldType, type FieldDefinition, type FieldValue } from '../world/fields';
import { builtInKind } from '../world/kinds';
import type { GameSettings } from '../world/settings';

export const TICKS_PER_SECOND = 60;
/** In seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
/** In tiles a second. Nothing moves faster. */
export const MAX_SPEED = 120;
/** For so many ticks after a hit, the hero cannot be hit again. */
export const MERCY_TICKS = 50;

export const HERO_RADIUS = 0.3;
export const CRATE_HALF_SIDE = 0.4;
/** A key, a pickup or an exit is reached from this near, or from anywhere in its cell. */
export const PICKUP_REACH = 0.65;
/** Two things touch when they are no further apart than this. */
export const TOUCH_GAP = 0.04;

type Behaviours = readonly (Behaviour | undefined)[];

const HAZARDS: Behaviours = ['patroller', 'blade', 'ball_chain', 'monster', 'turret'];
/** These block with a body of their own, where they block at all. */
const MOVERS: Behaviours = ['patroller', 'blade', 'ball_chain', 'monster', 'crate'];
const ALWAYS_SOLID: Behaviours = ['turret', 'door', 'chest', 'gate', 'block'];
const MARKS: Behaviours = ['hero_start', 'room', 'note'];

/** A field of the behaviour that a kind plays. A value of the wrong type gives way to the default. */
export function fieldOf(
  kind: EntityKind | undefined,
  entity: Entity,
  name: string,
): FieldValue | undefined {
  const isNamed = (field: FieldDefinition): boolean => field.name === name;
  if (!builtInKind(kind?.plays)?.fields.some(isNamed)) return undefined;
  const field = kind!.fields.find(isNamed)!;
  const stored = own(entity.fields, name);
  const value = hasFieldType(field, stored) ? stored : field.default;
  if (typeof value !== 'number') return value;
  return clamp(value, field.min ?? -Infinity, field.max ?? Infinity);
}

/** Whether its entities are in the game at all. */
export function makesActor(kind: EntityKind | undefined): boolean {
  return !MARKS.includes(kind?.plays);
}

/** Whether an entity fills its cells, until it is opened or taken. */
export function isSolid(kind: EntityKind | undefined, entity: Entity): boolean {
  if (!kind || !makesActor(kind) || MOVERS.includes(kind.plays)) return false;
  return kind.solid || ALWAYS_SOLID.includes(kind.plays) || fieldOf(kind, entity, 'solid') === true;
}

/** Of a key, a door or a cape. */
export function colorOf(kind: EntityKind | undefined, entity: Entity): string {
  return String(fieldOf(kind, entity, 'color'));
}

/** With hazards off, a turret holds its fire and the others are left out. */
export function isHazard(kind: EntityKind | undefined): boolean {
  return HAZARDS.includes(kind?.plays);
}

/** The speed at which drag balances the hero's force, in tiles a second. */
export function topSpeed({ force, mass, drag }: GameSettings): number {
  return force > 0 ? Math.min(MAX_SPEED, force / (mass * drag)) : 0;
}
