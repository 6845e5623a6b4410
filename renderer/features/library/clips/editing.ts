import type { Clip, Key } from '@shared/assets/clip';
import type { Transaction } from '@shared/document/transaction';
import { clamp } from '@shared/math/numbers';
import { trackOf, withKeyAt } from '@shared/tagging/clips';

/** In milliseconds: what the playhead and dragged keys keep to. */
export const TIME_STEP = 10;

/** What the parts of the workbench share. */
export interface ClipEditing {
  readonly clip: Clip;
  readonly bones: readonly string[];
  /** The picked bone. Undefined while the events' row is picked. */
  readonly part: string | undefined;
  /** The playhead. */
  readonly time: number;
  /** Stops playback there. */
  readonly goTo: (time: number) => void;
  readonly pick: (part: string | undefined) => void;
  /** Replaces the clip within a gesture. */
  readonly put: (tx: Transaction, clip: Clip) => void;
  /** Replaces the clip as an undo step. */
  readonly edit: (label: string, clip: Clip, mergeKey?: string) => void;
}

export function snapTime({ duration }: Clip, time: number): number {
  return time >= duration ? duration : clamp(Math.round(time / TIME_STEP) * TIME_STEP, 0, duration);
}

/** A part's first key, if it is not at the start, gets one at rest there to move from. */
export function keyed(clip: Clip, part: string, time: number, changes?: Partial<Key>): Clip {
  const isFirst = trackOf(clip, part).keys.length === 0;
  return withKeyAt(isFirst ? withKeyAt(clip, part, 0) : clip, part, time, changes);
}

/** The times of the nearest keys before and after a time: the picked part's, or if it is still, any part's. */
export function keysAround(
  { clip, part }: ClipEditing,
  time: number,
): [before?: number, after?: number] {
  const own = clip.tracks.filter((track) => track.part === part && track.keys.length > 1);
  const times = (own.length > 0 ? own : clip.tracks)
    .flatMap(({ keys }) => keys.map((key) => key.time))
    .sort((a, b) => a - b);
  return [times.findLast((each) => each < time), times.find((each) => each > time)];
}
