/**
 * The global that `undercroft/vite` defines in a page under development: a set of functions, which it
 * calls after each export.
 */
export const LIVE_LINK = 'UNDERCROFT_LIVE';

export function liveLink(): Set<() => void> | undefined {
  return (globalThis as { [LIVE_LINK]?: Set<() => void> })[LIVE_LINK];
}
