import type { ProjectAsset } from '../assets/asset';
import type { Transaction } from '../document/transaction';
import { addAssets, updateAssets, withTags } from './assets';
import { sideTags } from './sides';

/** A kind of terrain cell. Without a mask, its neighbours do not matter. */
interface TerrainPlace {
  readonly type: string;
  readonly mask: number | undefined;
  readonly theme: string | undefined;
  readonly facing?: number;
}

/**
 * Makes a sprite the art of one kind of cell. One of another type is copied, so that a tile stays
 * in the palette and can serve for several neighbourhoods.
 */
export function skinTerrain(
  tx: Transaction,
  asset: ProjectAsset,
  { type, mask, theme, facing }: TerrainPlace,
): void {
  const tags = withTags(asset.tags, {
    ...sideTags(mask),
    ...(theme !== undefined && { theme }),
    ...(facing !== undefined && { facing }),
  });
  if (asset.type === type) updateAssets(tx, [asset.id], () => ({ tags }));
  else addAssets(tx, [{ ...asset, name: `${asset.name}_${type}`, type, tags, starter: undefined }]);
}
