import type { Asset, ProjectAsset } from '../assets/asset';
import type { TagValue, TagValues } from '../assets/tags';
import { own } from '../collections';
import { Transaction } from '../document/transaction';
import { STARTER_TILE_SIZE } from '../world/settings';
import { addAssets, assetsOf, setTags, setType, updateAssets, withTags } from './assets';
import { declareChoices } from './choices';
import { joinUnposed } from './figures';
import { isMatchedType } from './gameNames';
import { setPivots } from './pivots';
import { removeAssets } from './remove';
import { sideTags } from './sides';
import { addSwaps, colorSwapsOf, paletteOf } from './swaps';
import { addType } from './types';

/** One picture that the game asks a type for, such as an open door or a coin. */
export interface ArtSlot {
  readonly type: string;
  readonly tags?: TagValues;
  /** For what a hand holds: how far down the art that is, as a share of its height. */
  readonly grip?: number;
}

/** Also true of starter art that was kept in use beside the artist's own. */
export function isStarterDrawing({ starter, frames }: ProjectAsset): boolean {
  return starter === true || frames[0]!.file.startsWith('art/starter/');
}

/** Puts assets in a type. Those that the game draws elsewhere are copied. Returns the ids there. */
export function bringInto(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  type: string,
  mayLeave: (asset: ProjectAsset) => boolean = () => false,
): string[] {
  const { settings } = tx.project;
  if (!settings.types.includes(type)) addType(tx, type);
  return assets.flatMap((asset) => {
    const isFree = !asset.starter && (!isMatchedType(settings, asset.type) || mayLeave(asset));
    if (!isFree && asset.type !== type) {
      const tags = withTags(asset.tags, {
        ...sideTags(undefined),
        theme: undefined,
        variant: undefined,
      });
      return addAssets(tx, [
        { ...asset, name: `${asset.name}_${type}`, type, tags, starter: undefined },
      ]);
    }
    setType(tx, [asset.id], type);
    return asset.id;
  });
}

/** Art comes in standing on its bottom edge. A thing must fill its cell instead, or hang from its grip. */
function raisePivots(tx: Transaction, ids: readonly string[], grip?: number): void {
  const { tileSize } = tx.project.settings;
  const raised = (height: number): number =>
    grip ? Math.round(height * grip) : height - (Math.min(height, tileSize) >> 1);
  setPivots(tx, ids, ({ height, pivot }) =>
    pivot.y === height ? { ...pivot, y: raised(height) } : pivot,
  );
}

const SHUT: readonly unknown[] = ['closed', 'shut', 'locked', 'off'];

/**
 * A thing opens once, and stays open. Where its opening is all that there is, the first frame shows
 * it shut. Returns the ids of the assets that this adds.
 */
function settleStates(
  tx: Transaction,
  ids: readonly string[],
  given: readonly ProjectAsset[],
  state: TagValue | undefined,
): string[] {
  const isOpening = ({ tags, frames }: ProjectAsset): boolean =>
    tags.state === 'open' && frames.length > 1;
  updateAssets(tx, ids, (asset) => ({
    ...(SHUT.includes(asset.tags.state) && { tags: { ...asset.tags, state: 'idle' } }),
    ...(isOpening(asset) && { once: true }),
  }));
  if (state !== 'idle' || given.length > 1 || !isOpening(given[0]!)) return [];
  const opening = tx.project.assets.get(ids[0]!)!;
  updateAssets(tx, ids, ({ tags }) => ({ tags: { ...tags, state: 'open' }, once: true }));
  return addAssets(tx, [
    { ...opening, name: `${opening.name}_shut`, frames: opening.frames.slice(0, 1) },
  ]);
}

/** Takes assets out of use. */
export function setAside(tx: Transaction, assets: readonly ProjectAsset[]): void {
  if (assets.length > 0 && !tx.project.settings.types.includes('tile')) addType(tx, 'tile');
  const swaps = assets.filter(paletteOf).map(({ id }) => id);
  if (swaps.length > 0) removeAssets(tx, swaps);
  for (const asset of assets)
    updateAssets(tx, [asset.id], () =>
      isStarterDrawing(asset) ? { starter: true } : { type: 'tile', tags: {} },
    );
}

/** A new heart must not turn the coins into hearts. Only at its own tile size is starter art unscaled. */
function keepOtherVariants(
  tx: Transaction,
  starter: readonly ProjectAsset[],
  variant: TagValue,
): void {
  if (tx.project.settings.tileSize !== STARTER_TILE_SIZE) return;
  const others = starter.filter(({ tags }) => (tags.variant ?? variant) !== variant);
  updateAssets(
    tx,
    others.map(({ id }) => id),
    () => ({ starter: undefined }),
  );
}

function stateOf({ tags }: Asset): TagValue {
  return tags.state ?? 'idle';
}

/** The artist's assets that new ones replace: those of their states, and with a new drawing, the old one's swaps. */
function replacedBy(
  added: readonly ProjectAsset[],
  others: readonly ProjectAsset[],
  tags: TagValues,
): ProjectAsset[] {
  const states = new Set(added.map(stateOf));
  const wanted = Object.entries(withTags(tags, { state: undefined }));
  return others.filter(
    (other) =>
      !other.starter &&
      wanted.every(([tag, value]) => own(other.tags, tag) === value) &&
      (tags.state === undefined ||
        states.has(stateOf(other)) ||
        (states.has('idle') && paletteOf(other))),
  );
}

/** Colour outweighs state, so an open door must come in the colours of the shut one, or never show. */
function colorLike(tx: Transaction, ids: readonly string[], others: readonly ProjectAsset[]): void {
  const drawn = others.find((other) => !other.starter && !paletteOf(other));
  if (drawn) setTags(tx, ids, { color: drawn.tags.color });
  addSwaps(tx, assetsOf(tx.project, ids), colorSwapsOf(others));
}

/** Makes assets the picture of a slot, in place of what it had. Returns their ids. */
export function fillSlot(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  { type, tags = {}, grip }: ArtSlot,
): string[] {
  const before = tx.project.library.ofType(type).filter((other) => !assets.includes(other));
  declareChoices(tx, tags);
  const ids = joinUnposed(tx, bringInto(tx, assets, type));
  const hasStates = new Set(assets.map(stateOf)).size > 1;
  // A colour that was guessed from a name would weigh as much as the variant.
  if (tags.variant !== undefined) setTags(tx, ids, { color: undefined });
  setTags(tx, ids, hasStates ? withTags(tags, { state: undefined }) : tags);
  if (tags.state !== 'walk' && tags.state !== 'attack') raisePivots(tx, ids, grip);
  ids.push(...settleStates(tx, ids, assets, tags.state));

  const replaced = replacedBy(assetsOf(tx.project, ids), before, tags);
  setAside(tx, replaced);
  const left = before.filter((other) => !replaced.includes(other));
  if (tags.color === undefined)
    colorLike(
      tx,
      ids,
      left.filter((other) => other.tags.variant === tags.variant),
    );
  if (tags.variant !== undefined)
    keepOtherVariants(
      tx,
      left.filter(({ starter }) => starter),
      tags.variant,
    );
  return ids;
}
