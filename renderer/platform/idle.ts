const PATIENCE_MS = 1000;

/** For work that can wait until the frames leave time for it, as they do not when a project has just opened. */
export function whenIdle(work: () => void): void {
  requestIdleCallback(work, { timeout: PATIENCE_MS });
}
