export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Each piece of work's median time, in milliseconds. They take turns, so a busy moment hits all alike. */
export function medianTimes<K extends string>(
  rounds: number,
  works: Record<K, () => unknown>,
): Record<K, number> {
  const entries = Object.entries<() => unknown>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<
    K,
    number
  >;
}
