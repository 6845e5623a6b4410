import type { Importer, Plan } from '../importing/importer';
import { artImporter } from './art/importer';
import { textMapImporter } from './textMap/importer';
import { tiledImporter } from './tiled/importer';

/** A file goes to the first that recognises it, and plans are applied in this order. */
export const IMPORTERS: readonly Importer[] = [artImporter, textMapImporter, tiledImporter];

export function importerOf(plan: Pick<Plan, 'importer'>): Importer {
  return IMPORTERS.find(({ name }) => name === plan.importer)!;
}
