import { wrap } from '../math/numbers';

/** How a part moves from one key to the next, as the share of the way for a share of the time. */
const EASINGS = {
  linear: (share: number) => share,
  in: (share: number) => share * share,
  out: (share: number) => share * (2 - share),
  in_out: (share: number) => share * share * (3 - 2 * share),
  hold: () => 0,
};

export type Ease = keyof typeof EASINGS;
export const EASES = ['linear', 'in', 'out', 'in_out', 'hold'] as const satisfies Ease[];

/** The furthest from 0 that a clip's numbers go. */
export const CLIP_LIMITS = { time: 60_000, shift: 4096, rotation: 3600, scale: 8, order: 99 };

/** How a part departs from its rest. */
export interface Stance {
  /** In the part's own pixels, along the axes of the part that it hangs from. */
  readonly x: number;
  readonly y: number;
  /** In degrees, clockwise. */
  readonly rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** How many places later in the character's list it is drawn. It changes at a key, at once. */
  readonly order: number;
}

export const REST: Stance = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, order: 0 };

/** What it leaves out is at rest. */
export interface Key extends Partial<Stance> {
  /** In milliseconds. */
  readonly time: number;
  /** On the way to the next key. Linear by default. */
  readonly ease?: Ease;
}

export interface Track {
  /** The bone's name: see `boneNames`. */
  readonly part: string;
  /** Its art is drawn mirrored, about its joint. */
  readonly flip?: boolean;
  readonly keys: readonly Key[];
}

export interface ClipEvent {
  readonly time: number;
  /** The type of the cue that it gives, such as `footstep`. */
  readonly name: string;
}

/** A cut-out animation. Its asset's type is the name of its character. */
export interface Clip {
  /** In milliseconds. */
  readonly duration: number;
  /** It stops at its end. Others loop. */
  readonly once?: boolean;
  readonly tracks: readonly Track[];
  readonly events: readonly ClipEvent[];
}

export function timeInClip({ duration, once }: Clip, time: number): number {
  return once || time === duration ? Math.min(Math.max(0, time), duration) : wrap(time, duration);
}

/** `time` lies in the clip. In a loop, the last key leads on to the first. */
export function stanceAt({ duration, once }: Clip, keys: readonly Key[], time: number): Stance {
  // Found without trusting their order, which a merge or a hand may have changed.
  let from: Key | undefined;
  let to: Key | undefined;
  let [since, until] = [Infinity, Infinity];
  for (const key of keys) {
    const age = time - key.time;
    const [back, ahead] = age >= 0 ? [age, duration - age] : [duration + age, -age];
    if ((age >= 0 || !once) && back < since) [from, since] = [key, back];
    if ((age < 0 || !once) && ahead < until) [to, until] = [key, ahead];
  }
  const first = from ?? to;
  if (!first) return REST;
  const last = to ?? first;
  const share =
    first === last || since === 0 ? 0 : EASINGS[first.ease ?? 'linear'](since / (since + until));
  const mix = (of: keyof Stance): number => {
    const start = first[of] ?? REST[of];
    return start + ((last[of] ?? REST[of]) - start) * share;
  };
  return {
    x: mix('x'),
    y: mix('y'),
    rotation: mix('rotation'),
    scaleX: mix('scaleX'),
    scaleY: mix('scaleY'),
    order: first.order ?? 0,
  };
}

/** The events that fall after `from` and no later than `to`, on a clock that began with the clip. */
export function eventsBetween(clip: Clip, from: number, to: number): ClipEvent[] {
  const passed = (time: number, now: number): number =>
    now < time ? 0 : clip.once ? 1 : 1 + Math.floor((now - time) / clip.duration);
  return clip.events.filter(({ time }) => passed(time, to) > passed(time, from));
}
