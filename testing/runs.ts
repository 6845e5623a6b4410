/** The seeds of a random test: so many from 0, or `RUNS` of them for a long search. */
export function seedsFor(quick: number): number[] {
  return Array.from({ length: Number(process.env.RUNS ?? quick) }, (_, seed) => seed);
}
