import { groupBy } from '../collections';
import type { Importer, Plan, TerrainSource } from '../importing/importer';
import { artImporter } from './art/importer';
import { ldtkImporter } from './ldtk/importer';
import { soundImporter } from './sound/importer';
import { textMapImporter } from './textMap/importer';
import { tiledImporter } from './tiled/importer';

/** A file goes to the first that recognises it, and plans are applied in this order. */
export const IMPORTERS: readonly Importer[] = [
  soundImporter,
  artImporter,
  ldtkImporter,
  textMapImporter,
  tiledImporter,
];

export function importerOf(plan: Pick<Plan, 'importer'>): Importer {
  return IMPORTERS.find(({ name }) => name === plan.importer)!;
}

/** The terrain sources of some plans, each once. */
export function sourcesIn(plans: readonly Plan[]): TerrainSource[] {
  const all = plans.flatMap((plan) => importerOf(plan).sources?.(plan.content) ?? []);
  return Array.from(
    groupBy(all, ({ key }) => key).values(),
    (same) => same.find(({ proposed }) => proposed) ?? same[0]!,
  );
}
