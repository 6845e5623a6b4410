import { facingOf } from '../../math/angle';
import type { Word } from './words';

const STEPS: readonly (readonly [number, number, readonly string[]])[] = [
  [1, 0, ['right', 'east']],
  [0, -1, ['up', 'north', 'back']],
  [-1, 0, ['left', 'west']],
  [0, 1, ['down', 'south', 'front']],
];

/** Words, and pairs run together such as `northeast` and `leftup`, in degrees. */
const FACINGS = new Map<string, number>(Object.entries({ ne: 45, nw: 135, sw: 225, se: 315 }));
for (const [x, y, names] of STEPS) {
  for (const name of names) FACINGS.set(name, Math.round(facingOf(x, y)));
  for (const [otherX, otherY, others] of STEPS.filter(([stepX]) => !stepX !== !x)) {
    const diagonal = Math.round(facingOf(x + otherX, y + otherY));
    for (const name of names) for (const other of others) FACINGS.set(name + other, diagonal);
  }
}

const COMPASS_LETTERS = new Map(Object.entries({ e: 0, n: 90, w: 180, s: 270 }));
const SIDE_LETTERS = new Map(Object.entries({ r: 0, u: 90, l: 180, d: 270 }));
const NOT_DIRECTIONS = new Set(['topdown', 'powerup', 'pickup', 'levelup', 'popup', 'knockback']);

export interface Direction {
  readonly facing: number;
  readonly words: readonly Word[];
  /** One drawing is meant for both left and right. */
  readonly isSide?: boolean;
}

/** A letter counts only as the last word, and not in a code such as `pal8w124`. */
function letterDirection(words: readonly Word[], hasState: boolean): Direction | undefined {
  const at = words.findLastIndex(({ number }) => number === undefined);
  const [before, word] = [words[at - 1], words[at]];
  if (!before || !word || (before.number !== undefined && before.end === word.start)) return;
  const facing =
    COMPASS_LETTERS.get(word.text) ?? (hasState ? SIDE_LETTERS.get(word.text) : undefined);
  return facing === undefined ? undefined : { facing, words: [word] };
}

/** The last direction that the words name. */
export function findDirection(words: readonly Word[], hasState: boolean): Direction | undefined {
  for (let at = words.length - 1; at >= 0; at--) {
    const pair = words.slice(Math.max(0, at - 1), at + 1);
    const joined = pair.map(({ text }) => text).join('');
    if (NOT_DIRECTIONS.has(joined)) continue;
    const facing = FACINGS.get(words[at]!.text);
    if (facing === undefined) continue;
    const diagonal = FACINGS.get(joined);
    return diagonal === undefined
      ? { facing, words: [words[at]!] }
      : { facing: diagonal, words: pair };
  }
  const side = words.find(({ text }) => text === 'side');
  if (side && (hasState || side === words.at(-1)))
    return { facing: 0, words: [side], isSide: true };
  return letterDirection(words, hasState);
}
