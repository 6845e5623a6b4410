import type { Place } from '../math/geometry';
import { cellReader, forEachCell, type Grid } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { terrainTable } from '../world/terrain';
import { cellsWhere, inside, outside, type Region } from './region';

export interface Pits {
  /** The cells that drop the hero to the floor below. */
  readonly leading: Region;
  /** Those with no ground under them, which hurt him and put him back. */
  readonly bottomless: Region;
}

/** The pits of a floor, or of some chunks of its terrain. */
export function pitsOn(
  world: WorldSource,
  z: number,
  terrain: Grid = world.grid(z, TERRAIN),
): Pits {
  const { rows, at } = terrainTable(world.settings);
  const dropping = rows.filter(({ drops }) => drops);
  const chunks = [...terrain].filter(([, cells]) =>
    dropping.some(({ value }) => cells.includes(value)),
  );
  const pits = cellsWhere(new Map(chunks), (value) => at(value).drops === true);
  const leading = cellsWhere(
    inside(world.grid(z - 1, TERRAIN), pits),
    (value) => !at(value).blocksWalking || Boolean(at(value).needs),
  );
  return { leading, bottomless: outside(pits, leading) };
}

/** The top left cells of the pits that lead down: one for each that is a rectangle. */
export function pitCorners(world: WorldSource, z: number): Place[] {
  const { leading } = pitsOn(world, z);
  const isPit = cellReader(leading);
  const corners: Place[] = [];
  forEachCell(leading, (x, y) => {
    if (!isPit(x - 1, y) && !isPit(x, y - 1)) corners.push({ x, y, z });
  });
  return corners;
}

/** By the id of each floor whose pits lead down, the id of the floor that they lead to. */
export function pitLinks(world: WorldSource): Map<string, string> {
  const linked = world.floors.filter(({ z }) => pitsOn(world, z).leading.size > 0);
  return new Map(linked.map(({ id, z }) => [id, world.floor(z - 1)!.id]));
}
