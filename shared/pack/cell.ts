import type { Asset } from '../assets/asset';
import { cellAt } from '../world/chunk';
import { THEME, type Layer } from '../world/floor';
import { terrainAt, type WorldSource } from '../world/source';
import type { Terrain } from '../world/terrain';
import { tileFlip, tileIndex } from '../world/tiles';

export interface CellTile {
  readonly layer: Layer;
  /** Absent where the project had lost the asset. */
  readonly asset: Asset | undefined;
  /** Bits of `Flip`. */
  readonly flip: number;
}

export interface Cell {
  /** A pack of version 2 may also hold the project's own values: see `Pack.terrain`. */
  readonly terrain: Terrain;
  /** The cell's own, or else its floor's. */
  readonly theme: string | undefined;
  /** From the lowest layer up, hidden layers included. */
  readonly tiles: readonly CellTile[];
}

export function cellIn(world: WorldSource, x: number, y: number, z: number): Cell | undefined {
  if (!world.ready(z, { x, y, width: 1, height: 1 })) return undefined;
  const floor = world.floor(z);
  const entryOf = (cell: number): string => world.palette.entries[tileIndex(cell)] ?? '';
  const tiles = (floor?.layers ?? []).flatMap((layer) => {
    const cell = cellAt(world.grid(z, layer.id), x, y);
    return cell === 0
      ? []
      : { layer, asset: world.library.get(entryOf(cell)), flip: tileFlip(cell) };
  });
  const theme = entryOf(cellAt(world.grid(z, THEME), x, y)) || floor?.theme;
  return { terrain: terrainAt(world, x, y, z) as Terrain, theme, tiles };
}
