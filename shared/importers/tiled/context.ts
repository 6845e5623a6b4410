import { InputError } from '../../errors';
import type { ImportHost } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { PropertyTypes } from './properties';

export interface ReadContext {
  readonly host: ImportHost;
  readonly leftOut: LeftOut;
  readonly types: PropertyTypes;
}

/** A tile id that its tileset lacks, or that is in none. */
export class StrayTile extends InputError {}

export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/s, '');
}

export function objectLabel({ id, name }: { id: number; name: string }): string {
  return name ? `object ${id} "${name}"` : `object ${id}`;
}

/** Tiled writes `#aarrggbb` or `#rrggbb`. */
export const COLOR = /^#([0-9a-f]{2})?([0-9a-f]{6})$/i;

/** Runs a part of the reading that the map can do without. A fault in it is listed as a loss. */
export function attempt(leftOut: LeftOut, what: string, read: () => unknown): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    leftOut.add(what, error.message);
  }
}
