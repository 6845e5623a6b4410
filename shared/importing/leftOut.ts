import { getOrCreate } from '../collections';

export const MOST_NAMED = 8;

/** Collects what an import cannot carry over: a line for each kind of thing, with where it was met. */
export class LeftOut {
  private readonly places = new Map<string, Set<string>>();

  add(what: string, where?: string): void {
    const places = getOrCreate(this.places, what, () => new Set<string>());
    if (where !== undefined) places.add(where);
  }

  lines(): string[] {
    return Array.from(this.places, ([what, places]) => {
      const named = [...places].slice(0, MOST_NAMED).join(', ');
      const more = places.size > MOST_NAMED ? ` and ${places.size - MOST_NAMED} more` : '';
      // A stranger's names must not be able to drive a terminal.
      return `${what}${named && `: ${named}`}${more}`.replace(/\p{Cc}/gu, ' ');
    });
  }
}
