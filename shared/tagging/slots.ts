import type { ProjectAsset } from '../assets/asset';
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

/** Art comes in standing on its bottom edge. A thing lies in the middle of its cell, so it must fill that. */
function centreOnCell(tx: Transaction, ids: readonly string[]): void {
  const { tileSize } = tx.project.settings;
  setPivots(tx, ids, ({ height, pivot }) =>
    pivot.y === height ? { ...pivot, y: height - (Math.min(height, tileSize) >> 1) } : pivot,
  );
}

function setAside(tx: Transaction, assets: readonly ProjectAsset[]): void {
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

/** Makes assets the picture of a slot, in place of what it had. Returns their ids. */
export function fillSlot(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  { type, tags = {} }: ArtSlot,
): string[] {
  const before = tx.project.library.ofType(type);
  declareChoices(tx, tags);
  const brought = bringInto(tx, assets, type);
  const ids = joinUnposed(tx, brought);
  const hasStates = new Set(assets.map((asset) => asset.tags.state)).size > 1;
  const wanted = hasStates ? withTags(tags, { state: undefined }) : tags;
  // A colour that was guessed from a name would weigh as much as the variant.
  setTags(tx, ids, { ...(tags.variant !== undefined && { color: undefined }), ...wanted });
  centreOnCell(tx, ids);
  const rivals = before.filter(
    (other) =>
      !other.starter &&
      !brought.includes(other.id) &&
      Object.entries(wanted).every(
        ([tag, value]) =>
          (own(other.tags, tag) ?? (tag === 'state' ? 'idle' : undefined)) === value,
      ),
  );
  const isMain = (wanted.state ?? 'idle') === 'idle';
  const staleSwaps = before.filter(
    (other) =>
      isMain &&
      tags.color === undefined &&
      other.tags.variant === tags.variant &&
      paletteOf(other) &&
      !brought.includes(other.id),
  );
  setAside(tx, [...new Set([...rivals, ...staleSwaps])]);
  // Colour outweighs state, so an open door with no colour would never show.
  if (!isMain && tags.color === undefined) {
    const shut = before.filter(
      (other) => !rivals.includes(other) && other.tags.variant === tags.variant,
    );
    const [drawn] = shut.filter((other) => !other.starter && !paletteOf(other));
    setTags(tx, ids, { color: drawn?.tags.color });
    addSwaps(tx, assetsOf(tx.project, ids), colorSwapsOf(shut));
  }
  if (tags.variant !== undefined)
    keepOtherVariants(
      tx,
      before.filter(({ starter }) => starter),
      tags.variant,
    );
  return ids;
}
