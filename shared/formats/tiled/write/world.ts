import type { Rect } from '../../../math/geometry';
import { GENERATED_NOTICE } from '../../../pack/constants';

/** In cells. */
const GAP = 2;

/** A floor's file, and the cells of that map which hold anything. */
export interface WorldEntry {
  readonly stem: string;
  readonly cells: Rect;
}

/** A Tiled world that shows floors side by side. */
export function writeWorld(floors: readonly WorldEntry[], tileSize: number): string {
  let left = 0;
  const maps = floors.map(({ stem, cells }) => {
    const x = left - cells.x;
    left += cells.width + GAP;
    return {
      fileName: `${stem}.tmx`,
      x: x * tileSize,
      y: -cells.y * tileSize,
      width: cells.width * tileSize,
      height: cells.height * tileSize,
    };
  });
  const world = { generator: GENERATED_NOTICE, type: 'world', onlyShowAdjacentMaps: false, maps };
  return `${JSON.stringify(world, undefined, 1)}\n`;
}
