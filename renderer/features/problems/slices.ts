import type { Steps } from '@shared/proof/steps';

/** In milliseconds. They leave most of a frame to the painter and the preview. */
const [SLICE, REST] = [2, 6];

/**
 * Runs long work a little at a time, behind input and drawing. Resolves with nothing once the signal
 * has aborted it.
 */
export async function runInSlices<T>(steps: Steps<T>, signal: AbortSignal): Promise<T | undefined> {
  while (!signal.aborted) {
    const deadline = performance.now() + SLICE;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await new Promise((resolve) => setTimeout(resolve, REST));
  }
  return undefined;
}
