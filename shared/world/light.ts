import type { Entity, EntityKind } from './entity';

/** Of a map, a floor or a room. The innermost that has one counts. */
export interface Darkness {
  /** From 0, which leaves the art as it is, to 1, which multiplies it by the colour. */
  readonly amount: number;
  /** `#rrggbb`. */
  readonly color: string;
}

export interface Light {
  /** `#rrggbb`. */
  readonly color: string;
  /** In tiles. */
  readonly radius: number;
  readonly brightness: number;
  /** In degrees, about the facing of what bears it. 360 shines all round. */
  readonly cone: number;
  /** The share of its brightness that it can lose from moment to moment. */
  readonly flicker: number;
  readonly shadows: boolean;
}

/** The least and the most of each number. */
export const LIGHT_RANGES = {
  radius: [1, 20],
  brightness: [0, 2],
  cone: [10, 360],
  flicker: [0, 1],
} as const;

export const TORCHLIGHT: Light = {
  color: '#ffa95c',
  radius: 6,
  brightness: 1,
  cone: 360,
  flicker: 0.3,
  shadows: true,
};

export const NIGHT: Darkness = { amount: 0.9, color: '#1c2248' };

/** A room or a note is not in the game, so it has nothing to shine from. */
export function canShine({ plays }: EntityKind): boolean {
  return plays !== 'room' && plays !== 'note';
}

export function lightOfKind(kind: EntityKind | undefined): Light | undefined {
  if (!kind || !canShine(kind)) return undefined;
  return kind.light ?? (kind.plays === 'light' ? TORCHLIGHT : undefined);
}

/** Its kind's light, with the entity's own changes. */
export function lightOf(kind: EntityKind | undefined, entity: Entity): Light | undefined {
  const light = lightOfKind(kind);
  return light && entity.light ? { ...light, ...entity.light } : light;
}

/** Only a room has one. */
export function darknessOfRoom(kind: EntityKind | undefined, entity: Entity): Darkness | undefined {
  return kind?.plays === 'room' ? entity.darkness : undefined;
}
