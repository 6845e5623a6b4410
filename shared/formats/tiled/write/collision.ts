import type { Art } from '../../../baking/art';
import { createImage } from '../../../image/image';
import { grow, type Rect } from '../../../math/geometry';
import { CHUNK_CELLS, CHUNK_SIZE, chunkArea, chunkKeysIn, type Grid } from '../../../world/chunk';
import { TERRAIN } from '../../../world/floor';
import type { WorldSource } from '../../../world/source';
import { Terrain, terrainTable } from '../../../world/terrain';
import type { TileDetails } from './document';
import type { Extent } from './extent';

/** It is clear, since Phaser draws a hidden layer like any other. */
export function collisionArt(size: number): Art {
  const frames = [{ image: createImage(size, size), duration: 0 }];
  return { id: 'collision tile', frames, width: size, height: size, offset: { x: 0, y: 0 } };
}

export function collisionTile(id: number, size: number): TileDetails {
  const square = { id: 1, name: '', type: '', x: 0, y: 0, width: size, height: size };
  return {
    id,
    properties: [{ name: 'collides', type: 'bool', value: true }],
    objectgroup: {
      type: 'objectgroup',
      name: '',
      visible: true,
      draworder: 'index',
      properties: [],
      objects: [{ ...square, properties: [] }],
    },
  };
}

/** By terrain value. */
function blockers({ settings }: WorldSource): boolean[] {
  const table = terrainTable(settings);
  return Array.from({ length: 256 }, (_, value) => table.at(value).blocksWalking === true);
}

/** For each chunk, the cells that can be walked on, with a rim of one cell. */
export function rimsOf(world: WorldSource, z: number): Rect[] {
  const blocks = blockers(world);
  return [...world.grid(z, TERRAIN)].flatMap(([key, cells]) => {
    let [left, top, right, bottom] = [CHUNK_SIZE, CHUNK_SIZE, -1, -1];
    for (let index = 0; index < CHUNK_CELLS; index++) {
      if (blocks[cells[index]!]) continue;
      left = Math.min(left, index % CHUNK_SIZE);
      right = Math.max(right, index % CHUNK_SIZE);
      bottom = Math.floor(index / CHUNK_SIZE);
      top = Math.min(top, bottom);
    }
    const { x, y } = chunkArea(key);
    const open = { x: x + left, y: y + top, width: right - left + 1, height: bottom - top + 1 };
    return right < 0 ? [] : grow(open, 1);
  });
}

/** Has `cell` wherever walking is blocked: all over a finite map, and in an infinite one's chunks. */
export function collisionGrid(world: WorldSource, z: number, extent: Extent, cell: number): Grid {
  const blocks = blockers(world);
  const terrain = world.grid(z, TERRAIN);
  const areas = extent.infinite
    ? [...rimsOf(world, z), ...[...terrain.keys()].map(chunkArea)]
    : [extent];
  const grid = new Map<number, Uint32Array>();
  for (const key of new Set(areas.flatMap((area) => [...chunkKeysIn(area)]))) {
    const [values, cells] = [terrain.get(key), new Uint32Array(CHUNK_CELLS)];
    for (let index = 0; index < CHUNK_CELLS; index++)
      if (blocks[values?.[index] ?? Terrain.Void]) cells[index] = cell;
    grid.set(key, cells);
  }
  return grid;
}
