import { assetKind, hasSource, MEDIA_KINDS, sourcesOf, type Asset } from '../assets/asset';
import type { SourceSound } from '../assets/sound';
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

export const UNUSED = 'is:unused';
export const IN_FILE = 'file:';

/** Quotes keep a path with spaces together. */
export function searchWords(search: string): string[] {
  return search.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];
}

export function fileWord(path: string): string {
  return IN_FILE + (/\s/.test(path) ? `"${path}"` : path);
}

function testOf(word: string, unused: () => ReadonlySet<string>): (asset: Asset) => boolean {
  if (word === UNUSED) {
    const ids = unused();
    return ({ id }) => ids.has(id);
  }
  if (['sprite', ...MEDIA_KINDS].some((kind) => word === `is:${kind}`))
    return (asset) => word === `is:${assetKind(asset)}`;
  if (word.startsWith(IN_FILE)) {
    const path = word.slice(IN_FILE.length);
    return ({ frames, sound }) =>
      [
        ...frames.filter(hasSource).flatMap(sourcesOf),
        ...(sound ? [sound as SourceSound] : []),
      ].some(({ file }) => fold(file).includes(path));
  }
  const needle = needleOf(word);
  return (asset) => searchText(asset).includes(needle);
}

/**
 * Every word must occur in an asset's name, type or tags. `tag=value` and `type=name` look in one
 * place, `tag=` finds any value, `file:` looks in the path of its image, `is:unused` in `unused`, and a
 * leading minus leaves out what the word finds.
 */
export function assetFilter(
  search: string,
  unused: () => ReadonlySet<string> = () => new Set(),
): (asset: Asset) => boolean {
  const tests = searchWords(fold(search))
    .filter((word) => word !== '-')
    .map((word) => ({
      wanted: !word.startsWith('-'),
      finds: testOf(word.replace(/^-|"/g, ''), unused),
    }));
  return (asset) => tests.every(({ wanted, finds }) => finds(asset) === wanted);
}
