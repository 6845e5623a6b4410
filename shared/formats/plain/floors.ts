import type { BakedFloor, BakedLayer } from '../../baking/floors';
import { footRows } from '../../draw/standing';
import type { Rect } from '../../math/geometry';
import { GENERATED_NOTICE } from '../../pack/constants';
import { groundBounds, isCompact } from '../../world/bounds';
import { cellReader, chunkArea, type Grid } from '../../world/chunk';
import { TERRAIN } from '../../world/floor';
import type { GameWorld } from '../../world/source';
import { terrainTable } from '../../world/terrain';
import { tileFlip, tileIndex } from '../../world/tiles';
import { plainEntities, plainFields, plainLinks, type AssetNames } from './entities';
import type { PlainFloor, PlainLayer } from './schemas';

export interface FloorArt {
  readonly nameOf: AssetNames;
  /** By palette index, an asset's position in `game.json`, from 1. */
  readonly positions: Uint32Array;
}

function valuesIn(area: Rect, valueAt: (x: number, y: number) => number): number[] {
  const values: number[] = [];
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) values.push(valueAt(x, y));
  return values;
}

function layerChunk(
  { grid, depth, offset }: BakedLayer,
  area: Rect,
  { positions }: FloorArt,
  tileSize: number,
): PlainLayer['chunks'][number] {
  const cellAt = cellReader(grid);
  const cells = valuesIn(area, cellAt);
  const footAt = depth === 'sorted' && footRows(cellAt, area);
  return {
    ...area,
    cells: cells.map((cell) => positions[tileIndex(cell)]!),
    flips: cells.some(tileFlip) ? cells.map(tileFlip) : undefined,
    depths: footAt
      ? valuesIn(area, (x, y) => cellAt(x, y) && footAt(x, y) + 1 + offset.y / tileSize)
      : undefined,
  };
}

export function plainFloor(
  world: GameWorld,
  { floor, layers }: BakedFloor,
  art: FloorArt,
): PlainFloor {
  const { z, name, background } = floor;
  const { fields, tileSize } = world.settings;
  const bounds = groundBounds(world, z);
  const whole = bounds && isCompact(world, floor, bounds) ? [bounds] : undefined;
  const areasOf = (grid: Grid): Rect[] =>
    grid.size === 0 ? [] : (whole ?? [...grid.keys()].sort((a, b) => a - b).map(chunkArea));
  const grid = world.grid(z, TERRAIN);
  const terrain = areasOf(grid).map((area) => ({
    ...area,
    cells: valuesIn(area, cellReader(grid)),
  }));
  const table = terrainTable(world.settings);
  return {
    ...{ generator: GENERATED_NOTICE, map: world.map.name, z, name, background },
    darkness: floor.darkness ?? world.map.darkness,
    fields: plainFields(fields?.floor, floor.fields, art.nameOf),
    bounds: bounds ?? null,
    layers: layers.map((layer) => {
      const {
        name,
        terrain,
        visible,
        depth = 'under' as const,
        opacity,
        offset,
        tint,
        group,
      } = layer;
      return {
        ...{ name, terrain, visible, depth, opacity, offset, tint, group: group || undefined },
        fields: terrain ? {} : plainFields(fields?.layer, layer.fields, art.nameOf),
        chunks: areasOf(layer.grid).map((area) => layerChunk(layer, area, art, tileSize)),
      };
    }),
    terrain,
    collision: terrain.map((chunk) => ({
      ...chunk,
      cells: chunk.cells.map((value) => Number(table.at(value).blocksWalking === true)),
    })),
    entities: plainEntities(world, z, art.nameOf),
    links: plainLinks(world, z),
  };
}
