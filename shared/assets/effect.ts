import type { TagValues } from './tags';

/** A value at a moment of a particle's life, which runs from 0 to 1. */
export interface Stop<V> {
  readonly at: number;
  readonly value: V;
}

/** At least one stop, in order. It runs straight between them, and level beyond the ends. */
export type Curve<V = number> = readonly Stop<V>[];

export function isInOrder(curve: Curve<unknown>): boolean {
  return curve.every(({ at }, index) => at >= (curve[index - 1]?.at ?? 0));
}

export const MOST_STOPS = 16;
export const EFFECT_MODES = ['rate', 'burst'] as const;

/** Particles. Distances are in tiles, times in seconds and angles in degrees. */
export interface Effect {
  readonly mode: (typeof EFFECT_MODES)[number];
  /** How many in a second, or in a burst. */
  readonly count: number;
  /** An emitter bursts this often, and a cue flows at its rate for this long. */
  readonly period: number;
  readonly life: number;
  readonly speed: number;
  /** The share by which a particle's life and speed may each fall short. */
  readonly variation: number;
  /** As a facing: 90 is up the screen. */
  readonly direction: number;
  /** The whole width of the fan. */
  readonly spread: number;
  /** Of the disc in which they are born. */
  readonly radius: number;
  /** How far up the screen that disc lies. */
  readonly lift: number;
  /** Down the screen. */
  readonly gravity: number;
  /** Slows a particle by this many times its speed each second. */
  readonly drag: number;
  /** The longer side of a particle where `sizes` is 1. */
  readonly size: number;
  readonly sizes: Curve;
  readonly opacities: Curve;
  /** `#rrggbb`, which multiplies a sprite's colours. */
  readonly colors: Curve<string>;
  /** It is drawn over the light, so darkness does not dim it. */
  readonly glows?: boolean;
  /** Each particle is one of the sprites that tie for this. Without it, a round dot. */
  readonly sprite?: { readonly type: string; readonly tags: TagValues };
}

export type EffectNumber = {
  [K in keyof Effect]-?: Effect[K] extends number ? K : never;
}[keyof Effect];

/** The least and the most that a project or a pack may hold. */
export const EFFECT_RANGES: Readonly<Record<EffectNumber, readonly [number, number]>> = {
  count: [1, 2000],
  period: [0.05, 60],
  life: [0.05, 10],
  speed: [0, 50],
  variation: [0, 1],
  direction: [0, 360],
  spread: [0, 360],
  radius: [0, 32],
  lift: [-8, 8],
  gravity: [-100, 100],
  drag: [0, 30],
  size: [0.01, 4],
};

/** Something for each of an effect's numbers, made from its range. */
export function byEffectNumber<T>(make: (min: number, max: number) => T): Record<EffectNumber, T> {
  const entries = Object.entries(EFFECT_RANGES).map(([key, range]) => [key, make(...range)]);
  return Object.fromEntries(entries) as Record<EffectNumber, T>;
}
