import { isTileset, TILE_TYPE, tileOfId } from '../assets/tileset';
import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import { transact, type Transaction } from '../document/transaction';
import { tileIndex } from '../world/tiles';
import { placedUses } from './uses';

/** The ids that tile layers hold. The palette also lists those that have been painted over. */
export function paintedIds(project: Project): string[] {
  const { entries } = project.palette;
  const isHeld = new Uint8Array(entries.length);
  for (const { id, layers } of project.allFloors)
    for (const layer of layers)
      for (const cells of project.floorGrid(id, layer.id).values())
        for (let i = 0; i < cells.length; i++) isHeld[tileIndex(cells[i]!)] = 1;
  return entries.filter((_, index) => isHeld[index]);
}

/** Gives a record to each tile of these tilesets that is in use, so that it can do without them. */
export function cutUsedTiles(tx: Transaction, ids: readonly string[]): void {
  const { assets, entities, stamps, settings } = tx.project;
  const tilesets = new Map(
    ids.flatMap((id) => (isTileset(assets.get(id)) ? [[id, assets.get(id)!]] : [])),
  );
  if (tilesets.size === 0) return;
  const inStamps = [...stamps.values()];
  const figures = [...entities.values(), ...inStamps.flatMap((stamp) => stamp.entities)];
  const used = new Set([
    ...paintedIds(tx.project),
    ...inStamps.flatMap(({ palette }) => palette),
    ...[...figures, ...settings.kinds].flatMap(({ asset }) => asset ?? []),
  ]);
  const tiles = [...used]
    .sort()
    .flatMap((id) => (assets.has(id) ? [] : (tileOfId(id, (owner) => tilesets.get(owner)) ?? [])));
  const unique = uniqueNamer(Array.from(assets.values(), ({ name }) => name));
  for (const tile of tiles) tx.put('assets', { ...tile, name: unique(tile.name) });
  if (tiles.length > 0 && !settings.types.includes(TILE_TYPE))
    tx.updateSettings({ types: [...settings.types, TILE_TYPE] });
}

/** The project as a game gets it: with the tiles in use, and without the tilesets' other pixels. */
export function withoutTilesets(project: Project): Project {
  const ids = [...project.assets.values()].filter(isTileset).map(({ id }) => id);
  if (ids.length === 0) return project;
  const copy = project.clone();
  transact(copy, (tx) => {
    cutUsedTiles(tx, ids);
    for (const id of ids)
      if (placedUses(project, new Set([id])).length === 0) tx.remove('assets', id);
  });
  return copy;
}
