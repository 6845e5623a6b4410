import type { ProjectAsset } from '../../assets/asset';
import { getOrCreate, uniqueNamer } from '../../collections';
import type { Transaction } from '../../document/transaction';
import type { TiledTile } from '../../formats/tiled/model';
import { newId } from '../../ids';
import { assetName } from '../../importing/assetName';

const TYPE = 'tile';

/** Equal for two assets that a tile layer draws alike. */
function lookOf({ frames, tileOffset }: TiledTile): string {
  const pictures = frames.map((frame) => {
    const { x, y, width, height } = frame.rect ?? { ...frame, x: 0, y: 0 };
    const { file, page, colorKey, mirror, rotated, inset, duration } = frame;
    const changes = [page || 0, colorKey, !mirror, !rotated, inset, frame.layer];
    return [file, x, y, width, height, changes, frames.length > 1 && duration];
  });
  return JSON.stringify([pictures, tileOffset?.x ?? 0, tileOffset?.y ?? 0]);
}

/** Gives each tile an asset: one that looks the same if the project has it, and else a new one. */
export function addTiles(
  tx: Transaction,
  tiles: readonly TiledTile[],
  paths: ReadonlyMap<string, string>,
): { assets: ProjectAsset[]; added: ProjectAsset[] } {
  const { library, settings } = tx.project;
  const drawn = library.assets.filter(({ starter }) => !starter);
  const known = new Map(drawn.toReversed().map((asset) => [lookOf(asset), asset]));
  const uniqueName = uniqueNamer(library.assets.map(({ name }) => name));
  const added: ProjectAsset[] = [];
  const assets = tiles.map((source) => {
    const frames = source.frames.map((frame) => ({ ...frame, file: paths.get(frame.file)! }));
    const tile = { ...source, frames };
    return getOrCreate(known, lookOf(tile), () => {
      added.push({
        ...tile,
        id: newId(),
        name: uniqueName(assetName(tile.name, TYPE)),
        type: TYPE,
        tags: {},
      });
      return added.at(-1)!;
    });
  });
  for (const asset of added) tx.put('assets', asset);
  if (added.length > 0 && !settings.types.includes(TYPE))
    tx.updateSettings({ types: [...settings.types, TYPE] });
  return { assets, added };
}
