/** What all the ground caches together may spend on rebuilding in one frame, in milliseconds. */
const FRAME_BUDGET_MS = { busy: 1.5, calm: 4 };
/** Most floors are then whole in one frame. Each further one costs as much again in showing it. */
export const NEW_FLOOR_BUDGET_MS = 100;
/** How long after a drag's or the wheel's last step the map counts as calm. */
export const REST_MS = 200;
/** A busy frame that is half gone when it begins gives up its budget, unless the last one did. */
const LATE_MS = 8;

let busyUntil = 0;
let frame: unknown;
let left = 0;
let wasLate = false;

/** Call it at each step of a drag or of the wheel. */
export function keepMapBusy(): void {
  busyUntil = performance.now() + REST_MS;
}

/** Its frames then have no time to spare, so animated ground, the minimap and the check wait. */
export function isMapBusy(): boolean {
  return performance.now() < busyUntil;
}

/**
 * Gives `work` a deadline: its own budget, or less where the map, the preview and the minimap have
 * already used up this frame's.
 */
export function withinFrameBudget<T>(budgetMs: number, work: (deadline: number) => T): T {
  // The timeline stands still throughout a frame.
  const now = document.timeline.currentTime;
  const start = performance.now();
  if (now !== frame) {
    frame = now;
    wasLate = !wasLate && isMapBusy() && start > Number(now) + LATE_MS;
    left = wasLate ? 0 : FRAME_BUDGET_MS[isMapBusy() ? 'busy' : 'calm'];
  }
  const result = work(start + Math.min(budgetMs, left));
  left -= performance.now() - start;
  return result;
}
