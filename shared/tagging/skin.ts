import type { ProjectAsset } from '../assets/asset';
import type { Transaction } from '../document/transaction';
import { addAssets, updateAssets, withTags } from './assets';
import { removeAssets } from './remove';
import { maskOf, sideTags } from './sides';
import { isBuilt, setMembers } from './terrainSet';

/** A kind of terrain cell. Without a mask, its neighbours do not matter. */
interface TerrainPlace {
  readonly type: string;
  readonly mask: number | undefined;
  readonly theme: string | undefined;
  readonly facing?: number;
}

/**
 * Makes a sprite the art of one kind of cell. One of another type is copied, so that a tile stays
 * in the palette and can serve for several neighbourhoods. It takes the place of a built tile.
 */
export function skinTerrain(
  tx: Transaction,
  asset: ProjectAsset,
  { type, mask, theme, facing }: TerrainPlace,
): void {
  const tags = withTags(asset.tags, {
    ...sideTags(mask),
    theme,
    ...(facing !== undefined && { facing }),
  });
  const standIns = setMembers(tx.project, { type, theme }).filter(
    (other) =>
      other !== asset && isBuilt(other) && mask !== undefined && maskOf(other.tags) === mask,
  );
  if (standIns.length > 0)
    removeAssets(
      tx,
      standIns.map(({ id }) => id),
    );
  if (asset.type === type) updateAssets(tx, [asset.id], () => ({ tags }));
  else addAssets(tx, [{ ...asset, name: `${asset.name}_${type}`, type, tags, starter: undefined }]);
}
