import type { Asset } from '../assets/asset';
import { compareText, getOrCreate, groupBy } from '../collections';
import { fold } from '../words';

// Assets are never changed in place, so what is derived from one holds for as long as it does.
const sortKeys = new WeakMap<Asset, string>();
const searchTexts = new WeakMap<Asset, string>();

function sortKey(asset: Asset): string {
  return getOrCreate(sortKeys, asset, () =>
    asset.name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(10, '0')),
  );
}

/** By name as people count: `tile_2` comes before `tile_10`. */
export function inNaturalOrder<A extends Asset>(assets: readonly A[]): A[] {
  return assets
    .map((asset) => ({ asset, key: sortKey(asset) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ asset }) => asset);
}

export interface TypeGroup<A extends Asset> {
  readonly type: string;
  readonly assets: readonly A[];
}

/** A group for each declared type and any other that assets name. Starter art comes last in each. */
export function groupByType<A extends Asset>(
  assets: readonly A[],
  types: readonly string[],
): TypeGroup<A>[] {
  const groups = groupBy(inNaturalOrder(assets), (asset) => asset.type);
  return [...new Set([...types, ...groups.keys()])].map((type) => ({
    type,
    assets: (groups.get(type) ?? []).sort((a, b) => Number(!!a.starter) - Number(!!b.starter)),
  }));
}

/** One fact a line. */
function searchText(asset: Asset): string {
  return getOrCreate(searchTexts, asset, () => {
    let text = `\n${asset.name}\ntype=${asset.type}\n`;
    for (const tag in asset.tags) text += `${tag}=${asset.tags[tag]}\n`;
    return text.toLowerCase();
  });
}

/** `facing=0` must not find `facing=0.5`, but `state=wa` finds `walk` while it is being typed. */
function needleOf(word: string): string {
  if (!word.includes('=')) return word;
  return /=-?[\d.]+$/.test(word) ? `\n${word}\n` : `\n${word}`;
}

/**
 * Every word must occur in an asset's name, type or tags. `tag=value` and `type=name` look in one
 * place, `tag=` finds any value, and a leading minus leaves out what the word finds.
 */
export function assetFilter(search: string): (asset: Asset) => boolean {
  const words = fold(search).split(/\s+/);
  const tests = words
    .filter((word) => word !== '' && word !== '-')
    .map((word) => ({ wanted: !word.startsWith('-'), needle: needleOf(word.replace(/^-/, '')) }));
  return (asset) =>
    tests.every(({ wanted, needle }) => searchText(asset).includes(needle) === wanted);
}
