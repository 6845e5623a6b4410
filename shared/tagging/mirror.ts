import type { ProjectAsset, SourceFrame } from '../assets/asset';
import type { Library } from '../assets/library';
import { SIDES } from '../assets/neighbours';
import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { addAssets, withTags } from './assets';
import { mirrorClipOf } from './clips';
import { mapMarks } from './marks';
import { tagsKey, wrapValue } from './values';

const OPPOSITES = new Map([
  ['left', 'right'],
  ['right', 'left'],
  ['east', 'west'],
  ['west', 'east'],
]);

function mirrorName(name: string): string {
  const swapped = name.replace(/(?<![a-z])(left|right|east|west)(?![a-z])/gi, (word) => {
    const opposite = OPPOSITES.get(word.toLowerCase())!;
    return word === word.toLowerCase() ? opposite : opposite[0]!.toUpperCase() + opposite.slice(1);
  });
  return swapped === name ? `${name}_mirrored` : swapped;
}

function mirrorTags(tags: TagValues): TagValues {
  const facing = own(tags, 'facing');
  const sides = SIDES.map(({ tag }, side) => [tag, own(tags, SIDES[(8 - side) % 8]!.tag)] as const);
  return withTags(tags, {
    ...Object.fromEntries(sides),
    facing: typeof facing === 'number' ? wrapValue(180 - facing, 360) : facing,
  });
}

function mirrorFrame(source: SourceFrame): SourceFrame {
  const { mirror, ...frame } = mapMarks(source, (box) => ({
    ...box,
    x: source.width - box.x - box.width,
  }));
  const pivot = { x: frame.width - frame.pivot.x, y: frame.pivot.y };
  return mirror ? { ...frame, pivot } : { ...frame, pivot, mirror: true };
}

/** Those of the assets whose mirror image would fill a place that their type lacks. */
export function mirrorable(project: Project, assets: readonly ProjectAsset[]): ProjectAsset[] {
  const placeOf = (type: string, tags: TagValues): string => `${type}\0${tagsKey(tags)}`;
  const types = [...new Set(assets.map(({ type }) => type))];
  const placesIn = (library: Library): Set<string> =>
    new Set(types.flatMap((type) => library.ofType(type).map(({ tags }) => placeOf(type, tags))));
  const [sprites, clips] = [placesIn(project.library), placesIn(project.library.media('clip'))];
  return assets.filter(
    ({ type, tags, clip }) => !(clip ? clips : sprites).has(placeOf(type, mirrorTags(tags))),
  );
}

/** Adds a left-right mirror image of each asset, with its facing and sides turned over. */
export function addMirrors(tx: Transaction, assets: readonly ProjectAsset[]): string[] {
  const mirrors = assets.map((asset) => ({
    ...asset,
    name: mirrorName(asset.name),
    tags: mirrorTags(asset.tags),
    frames: asset.frames.map(mirrorFrame),
    ...(asset.clip && { clip: mirrorClipOf(tx.project, asset, asset.clip) }),
  }));
  return addAssets(tx, mirrors);
}
