import { groupBy } from '../../collections';
import type { ParsedName } from './names';
import { wordsOf, type Word } from './words';

const DEGREE_WORDS = new Set(['deg', 'degrees', '°']);
/** Numbers after these words count tiles or frames. */
const COUNTED = /(^|[^a-z])(tiles?|tileset|floor|wall|frame|image|img|sprite)[^a-z]*$/i;

/** Round numbers, and sixteenths of a turn however they were rounded. */
function isRound({ text, number = 0 }: Word): boolean {
  const fromSixteenth = Math.abs(number - Math.round(number / 22.5) * 22.5);
  const padded = /^\d{4}/.test(text);
  return !padded && number < 360 && (number % 5 === 0 || fromSixteenth <= 0.5);
}

function statedAngle({ name }: ParsedName): Word | undefined {
  return wordsOf(name).find(
    ({ number }, at, words) => number !== undefined && DEGREE_WORDS.has(words[at + 1]?.text ?? ''),
  );
}

/** Whether the numbers of names that are otherwise alike are angles, rather than a count. */
function areAngles(series: readonly ParsedName[], turningTypes: ReadonlySet<string>): boolean {
  const { name, type, tags, numbers } = series[0]!;
  const words = series.map((parsed) => parsed.numbers[0]!);
  const stem = name.slice(0, numbers[0]!.start);
  if (!words.every(isRound) || COUNTED.test(stem)) return false;
  const values = [...new Set(words.map(({ number }) => number!))].sort((a, b) => a - b);
  if (values.length > 1) return values.every((value, i) => i === 0 || value - values[i - 1]! >= 10);
  const lone = values[0]!;
  if (lone > 0 && lone % 45 === 0) return true;
  // `head_0` and `head_80` alone are angles only because heads turn.
  return stem !== '' && turningTypes.has(type) && !tags.has('state') && lone !== 5;
}

/** Finds the number that gives each name's facing. It takes the whole batch to tell. */
export function findAngles(
  parsedNames: readonly ParsedName[],
  turningTypes: ReadonlySet<string>,
): Map<ParsedName, Word> {
  const angles = new Map<ParsedName, Word>();
  const open = parsedNames.filter((parsed) => {
    if (parsed.tags.has('facing')) return false;
    const stated = statedAngle(parsed);
    if (stated) angles.set(parsed, stated);
    return !stated && parsed.numbers.length > 0;
  });
  const stemOf = ({ name, numbers }: ParsedName): string =>
    name.slice(0, numbers[0]!.start).toLowerCase();
  for (const series of groupBy(open, stemOf).values()) {
    if (!areAngles(series, turningTypes)) continue;
    for (const parsed of series) angles.set(parsed, parsed.numbers[0]!);
  }
  return angles;
}
