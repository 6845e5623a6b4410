import { CONFLICT_MARKER } from '../formats/text';
import type { Side } from './conflict';

/** The two versions that git's conflict markers set side by side, and the base if git wrote it too. */
export function splitAtMarkers(
  text: string,
): (Record<Side, string> & { base?: string }) | undefined {
  const lines = { mine: [] as string[], theirs: [] as string[], base: [] as string[] };
  let part: keyof typeof lines | undefined;
  let [hunks, bases] = [0, 0];
  for (const line of text.split('\n')) {
    const marker = CONFLICT_MARKER.exec(line)?.[0][0];
    if (marker === '<' && !part) [part, hunks] = ['mine', hunks + 1];
    else if (marker === '|' && part === 'mine') [part, bases] = ['base', bases + 1];
    else if (marker === '=' && part && part !== 'theirs') part = 'theirs';
    else if (marker === '>' && part === 'theirs') part = undefined;
    else if (marker) return undefined;
    else for (const side of part ? [lines[part]] : Object.values(lines)) side.push(line);
  }
  if (part || hunks === 0) return undefined;
  const base = bases === hunks ? lines.base.join('\n') : undefined;
  return { mine: lines.mine.join('\n'), theirs: lines.theirs.join('\n'), base };
}
