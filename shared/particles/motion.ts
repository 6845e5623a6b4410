// A particle's place is worked out from its number and its age, never stepped. So any moment can be
// drawn with no past, and what is out of sight needs no keeping up.
import type { Effect } from '../assets/effect';
import type { Point, Rect, Size } from '../math/geometry';
import { wrap } from '../math/numbers';

/** Where an effect plays. It is in tiles. */
export interface Source extends Point {
  readonly seed: number;
  /** Degrees that are added to the effect's direction. */
  readonly turn?: number;
  /** Particles are born anywhere in this, centred on the source. */
  readonly size?: Size;
  /** It plays once, from this time. Otherwise it has always been playing. */
  readonly since?: number;
}

/** Takes a particle's centre, its age in seconds and as a share of its life, and its own random bits. */
export type Visit = (x: number, y: number, age: number, share: number, bits: number) => void;

const TO_SHARE = 1 / 0x10000;
/** Angles are counted in these parts of a turn, so that a table gives their sines. */
const TURN = 4320;
const SINES = /* @__PURE__ */ new Float32Array(1.25 * TURN).map((_, part) =>
  Math.sin((2 * Math.PI * part) / TURN),
);
const QUARTER = TURN / 4;
/** Any less is taken as none, since the formulas divide by it. */
const LEAST_DRAG = 1e-3;

/** A signed hash, which is several times quicker here than the unsigned `hashCell`. */
export function stir(value: number): number {
  let bits = (value + 0x3c6ef372) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** How far a speed of 1 carries in a time. */
function carried(drag: number, age: number): number {
  return drag < LEAST_DRAG ? age : (1 - Math.exp(-drag * age)) / drag;
}

/** How far a gravity of 1 carries, given what `carried` says. */
function fallen(drag: number, age: number, coasted: number): number {
  return drag < LEAST_DRAG ? (age * age) / 2 : (age - coasted) / drag;
}

/** All that its particles can cover, about a source at the origin, whichever way that is turned. */
export function reachOf({ life, speed, drag, gravity, radius, lift, size }: Effect): Rect {
  const coasted = carried(drag, life);
  const out = radius + speed * coasted + size / 2;
  const fall = gravity * fallen(drag, life, coasted);
  const y = Math.min(0, fall) - out - lift;
  return { x: -out, y, width: 2 * out, height: 2 * out + Math.abs(fall) };
}

/** How long it shows when it plays once. */
export function durationOf({ mode, period, life }: Effect): number {
  return mode === 'rate' ? period + life : life;
}

/** Visits the particles that are alive at a time, the oldest first. */
export function eachParticle(effect: Effect, source: Source, time: number, visit: Visit): void {
  const { period, life, speed, variation, radius, gravity, drag } = effect;
  const { seed, since, size } = source;
  const isBurst = effect.mode === 'burst';
  // They are born in batches: a burst, or one particle of a flow.
  const batch = isBurst ? Math.round(effect.count) : 1;
  const batches = isBurst ? 1 : Math.max(1, Math.round(period * effect.count));
  const gap = isBurst || since !== undefined ? period / batches : 1 / effect.count;
  // Emitters of one effect do not burst in step.
  const clock = time - (since ?? (isBurst ? (seed & 0xffff) * TO_SHARE * gap : 0));
  let first = Math.floor((clock - life) / gap);
  let last = Math.floor(clock / gap);
  if (since !== undefined) {
    first = Math.max(first, 0);
    last = Math.min(last, batches - 1);
  }
  const aim = wrap((effect.direction + (source.turn ?? 0)) / 360, 1) + 1;
  const fan = effect.spread / 360;
  const top = source.y - effect.lift;
  for (let born = first; born <= last; born++) {
    const batchBits = stir(seed ^ stir(born | 0));
    for (let member = 0; member < batch; member++) {
      const a = stir(batchBits ^ member);
      const age = clock - (born + (isBurst ? 0 : (a >>> 16) * TO_SHARE)) * gap;
      const lasts = life * (1 - variation * (a & 0xffff) * TO_SHARE);
      if (age < 0 || age >= lasts) continue;
      const b = stir(a);
      const c = stir(b);
      const d = stir(c);
      const angle = (((aim + fan * ((b >>> 16) * TO_SHARE - 0.5)) * TURN + 0.5) | 0) % TURN;
      const coasted = carried(drag, age);
      const gone = speed * (1 - variation * (b & 0xffff) * TO_SHARE) * coasted;
      const round = ((c >>> 16) * TURN) >>> 16;
      const out = radius * Math.sqrt((c & 0xffff) * TO_SHARE);
      let x = source.x + SINES[round + QUARTER]! * out + SINES[angle + QUARTER]! * gone;
      let y = top + SINES[round]! * out - SINES[angle]! * gone;
      if (size) {
        x += size.width * ((d >>> 16) * TO_SHARE - 0.5);
        y += size.height * ((d & 0xffff) * TO_SHARE - 0.5);
      }
      visit(x, y + gravity * fallen(drag, age, coasted), age, age / lasts, (c ^ d) & 0xffffff);
    }
  }
}
