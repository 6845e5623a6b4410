// What the simulation, the checker and the generator must agree on. Distances are in tiles.
import { own } from '../collections';
import { clamp } from '../math/numbers';
import type { Entity } from '../world/entity';
import type { FieldValue } from '../world/fields';
import { BUILT_IN_KINDS } from '../world/kinds';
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

const HAZARDS = new Set(['patroller', 'blade', 'ball_chain', 'monster', 'turret']);

/** A field of a built-in kind. A value of the wrong type gives way to the default. */
export function fieldOf(entity: Entity, name: string): FieldValue | undefined {
  const kind = BUILT_IN_KINDS.find((kind) => kind.name === entity.kind);
  const field = kind?.fields.find((field) => field.name === name);
  if (!field) return undefined;
  const value = own(entity.fields, name);
  const fits = field.type === 'path' ? Array.isArray(value) : typeof value === typeof field.default;
  if (!fits || Number.isNaN(value)) return field.default;
  if (typeof value !== 'number') return value;
  return clamp(value, field.min ?? -Infinity, field.max ?? Infinity);
}

/** Whether an entity fills the cell under its centre for good. A door does so only while shut. */
export function isObstacle(entity: Entity): boolean {
  return entity.kind === 'turret' || (entity.kind === 'prop' && fieldOf(entity, 'solid') === true);
}

/** Of a key, a door or a cape. A key opens every door of its colour, and is never used up. */
export function colorOf(entity: Entity): string {
  return String(fieldOf(entity, 'color'));
}

/** With hazards off, a turret holds its fire and the others are left out. */
export function isHazard(kind: string): boolean {
  return HAZARDS.has(kind);
}

/** The speed at which drag balances the hero's force, in tiles a second. */
export function topSpeed({ force, mass, drag }: GameSettings): number {
  return force > 0 ? Math.min(MAX_SPEED, force / (mass * drag)) : 0;
}
