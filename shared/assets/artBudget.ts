import { getOrCreate } from '../collections';
import { LIMITS } from '../limits';

/** Art that was asked for this lately may be on its way to the screen. In milliseconds. */
const GRACE_MS = 300;

/** Pixels that can be dropped, and had again. */
export interface Droppable {
  readonly bytes: number;
  drop(): void;
}

interface Use {
  askedAt: number;
  /** How many views show it. */
  views: number;
}

/** Keeps all the decoded art that is on screen, and up to a number of bytes of the rest. */
export class ArtBudget {
  private readonly uses = new Map<Droppable, Use>();
  private readonly shown = new WeakMap<object, ReadonlySet<Use>>();
  /** What the view that is being drawn has asked for. */
  private asked?: Set<Use>;
  private lastArrival = 0;

  constructor(private readonly spareBytes: number = LIMITS.spareArtBytes) {}

  /** Draws a view. The art that it asks for stays until it is next drawn, or released. */
  showing<T>(view: object, draw: () => T): T {
    const asked = new Set<Use>();
    try {
      return this.noting(asked, draw);
    } finally {
      this.release(view);
      for (const use of asked) use.views++;
      this.shown.set(view, asked);
    }
  }

  release(view: object): void {
    for (const use of this.shown.get(view) ?? []) use.views--;
    this.shown.delete(view);
  }

  isShown(art: Droppable): boolean {
    return Boolean(this.uses.get(art)?.views);
  }

  /** For art that a view needs only once, to make something smaller from. */
  borrowing<T>(use: () => T): T {
    return this.noting(undefined, use);
  }

  noteAsked(art: Droppable): void {
    const use = getOrCreate(this.uses, art, () => ({ askedAt: 0, views: 0 }));
    use.askedAt = Date.now();
    this.asked?.add(use);
  }

  /** Makes room for pixels that have just arrived. What is large and long unused goes first. */
  noteArrived(art: Droppable): void {
    this.borrowing(() => this.noteAsked(art));
    const now = Date.now();
    // A drawing that waits for several slow files asks for them all again as each one arrives.
    const recent = Math.min(this.lastArrival, now - GRACE_MS);
    this.lastArrival = now;

    const idle: { each: Droppable; waste: number }[] = [];
    let spare = 0;
    this.uses.forEach(({ views, askedAt }, each) => {
      if (views > 0 || askedAt >= recent || each.bytes === 0) return;
      idle.push({ each, waste: each.bytes * (now - askedAt) });
      spare += each.bytes;
    });
    if (spare <= this.spareBytes) return;
    for (const { each } of idle.sort((a, b) => b.waste - a.waste)) {
      // Some room is made at once, so that a run of small files is not sorted for each.
      if (spare <= 0.75 * this.spareBytes) return;
      spare -= each.bytes;
      this.uses.delete(each);
      each.drop();
    }
  }

  private noting<T>(asked: Set<Use> | undefined, work: () => T): T {
    const outer = this.asked;
    this.asked = asked;
    try {
      return work();
    } finally {
      this.asked = outer;
    }
  }
}
