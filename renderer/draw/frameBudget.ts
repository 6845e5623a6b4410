/** What all the ground caches together may spend on rebuilding in one frame, in milliseconds. */
const FRAME_BUDGET_MS = 2;
/** In a drag, a frame that is half gone has no time for it. */
const BUSY_CUTOFF_MS = 8;

let frame: unknown;
let spent = 0;

/**
 * Gives `work` a deadline: its own budget, or less where the map, the preview and the minimap have
 * already used up this frame's.
 */
export function withinFrameBudget<T>(budgetMs: number, work: (deadline: number) => T): T {
  // The timeline stands still throughout a frame.
  const now = document.timeline.currentTime;
  if (now !== frame) [frame, spent] = [now, 0];
  const start = performance.now();
  const latest = isMapBusy() ? Number(now) + BUSY_CUTOFF_MS : Infinity;
  const result = work(Math.min(start + Math.min(budgetMs, FRAME_BUDGET_MS - spent), latest));
  spent += performance.now() - start;
  return result;
}

let busyUntil = 0;

/** The map is being dragged or scrolled, for so many milliseconds from now. */
export function keepMapBusy(forMs: number): void {
  busyUntil = performance.now() + forMs;
}

/** Its frames then have no time to spare, so animated ground, the minimap and the check wait. */
export function isMapBusy(): boolean {
  return performance.now() < busyUntil;
}
