import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import type { WorldSource } from '../world/source';
import { TERRAIN_TYPES } from '../world/terrain';

interface Reach {
  readonly entries: readonly string[];
  readonly counted: number;
  readonly pixels: number;
}

const reaches = new WeakMap<Library, Reach>();

function reachOf({ frames, tileOffset }: Asset): number {
  const side = frames.reduce((most, { width, height }) => Math.max(most, width, height), 0);
  return side + Math.max(Math.abs(tileOffset?.x ?? 0), Math.abs(tileOffset?.y ?? 0));
}

/** How many cells beyond its own the largest art on a map may cover, layer offsets aside. */
export function overhangCells({ library, palette: { entries }, settings }: WorldSource): number {
  let reach = reaches.get(library);
  if (reach?.entries !== entries || reach.counted !== entries.length) {
    const terrain = TERRAIN_TYPES.flatMap((type) => (type ? library.ofType(type) : []));
    const placed = entries.flatMap((id) => library.get(id) ?? []);
    const drawn = [...terrain, ...placed].filter((asset) => !asset.starter);
    const pixels = drawn.reduce((most, asset) => Math.max(most, reachOf(asset)), 0);
    reaches.set(library, (reach = { entries, counted: entries.length, pixels }));
  }
  return Math.max(0, Math.ceil(reach.pixels / settings.tileSize) - 1);
}
