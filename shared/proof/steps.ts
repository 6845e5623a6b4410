/** Long work that pauses often, so that the editor can spread it over many frames. */
export type Steps<T> = Generator<undefined, T, undefined>;

/** True once in so many rounds of a loop, which is when it should pause. */
export function onceEvery(rounds: number): () => boolean {
  let done = 0;
  return () => ++done % rounds === 0;
}

export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
