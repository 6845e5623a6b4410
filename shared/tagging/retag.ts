// Tagging by hand, where a name that spells out a tag keeps up with it.
import type { ProjectAsset } from '../assets/asset';
import type { TagValue, TagValues } from '../assets/tags';
import { own, uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { withTags, type TagChanges } from './assets';
import { facingName } from './compass';
import { tagsKey } from './values';

export function tagWord(tag: string, value: TagValue): string {
  return tag === 'facing' && typeof value === 'number'
    ? facingName(value).replace('°', '')
    : String(value);
}

function nameWith(name: string, before: TagValues, after: TagValues): string {
  return Object.entries(before).reduce((text, [tag, old]) => {
    const value = own(after, tag);
    if (value === undefined || value === old || (typeof old === 'number' && tag !== 'facing'))
      return text;
    const word = tagWord(tag, old).replace(/[^\p{L}\p{N}]/gu, '.?');
    // The number at the end is the one that kept the old name apart from its twin.
    const last = new RegExp(
      `^(.*)(?<![\\p{L}\\p{N}])${word}(?![\\p{L}\\p{N}])(.*?)(-\\d+)?$`,
      'iu',
    );
    return text.replace(last, (_, start: string, end: string) => start + tagWord(tag, value) + end);
  }, name);
}

/** Changes tags, and the words of names that spell them. It starts from `assets` as they are given. */
export function retag(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  change: (asset: ProjectAsset) => TagChanges,
): void {
  const changed = assets.map((asset) => {
    const tags = withTags(asset.tags, change(asset));
    return { asset, tags, name: nameWith(asset.name, asset.tags, tags) };
  });
  const given = new Set(assets.map(({ id }) => id));
  const unique = uniqueNamer([
    ...[...tx.project.assets.values()].filter(({ id }) => !given.has(id)).map(({ name }) => name),
    ...changed.filter(({ asset, name }) => name === asset.name).map(({ name }) => name),
  ]);
  for (const { asset, tags, name } of changed) {
    const next =
      tags === asset.tags
        ? asset
        : { ...asset, tags, name: name === asset.name ? name : unique(name) };
    if (next !== tx.project.assets.get(asset.id)) tx.put('assets', next);
  }
}

/**
 * Returns the edit that turns a sprite, with its other states, to a facing. With `swap`, those that
 * face that way now take its place. It may be run again and again in one drag.
 */
export function turning(
  { library }: Project,
  asset: ProjectAsset,
  swap: boolean,
): (tx: Transaction, facing: number) => void {
  const lookOf = ({ tags }: ProjectAsset): string =>
    tagsKey(withTags(tags, { facing: undefined, state: undefined }));
  const from = own(asset.tags, 'facing');
  const isKin = (other: ProjectAsset): boolean =>
    from !== undefined &&
    other.id !== asset.id &&
    other.tags.facing !== undefined &&
    lookOf(other) === lookOf(asset);
  const kin = library.ofType(asset.type).filter(isKin);
  return (tx, facing) =>
    retag(tx, [asset, ...kin], (each) => {
      const follows = each.tags.facing === from && each.tags.state !== asset.tags.state;
      if (each === asset || follows) return { facing };
      return swap && each.tags.facing === facing ? { facing: from } : {};
    });
}
