import { setImmediate } from 'node:timers/promises';

const BUSY_MS = 10;

let lastPause = 0;

/** Call this in long loops: now and then it lets the window's calls through. */
export async function pauseIfBusy(): Promise<void> {
  if (Math.abs(Date.now() - lastPause) < BUSY_MS) return;
  await setImmediate();
  lastPause = Date.now();
}
