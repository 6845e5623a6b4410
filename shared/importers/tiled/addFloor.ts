import type { Transaction } from '../../document/transaction';
import { newId } from '../../ids';
import { CHUNK_CELLS, type Cells } from '../../world/chunk';
import { TERRAIN, type Layer } from '../../world/floor';
import type { WorldSource } from '../../world/source';
import { Terrain } from '../../world/terrain';
import { tileCell } from '../../world/tiles';
import type { Applied } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { MARKS, type Slab, type TiledMap } from '../../formats/tiled/model';
import { addTiles } from './addTiles';
import { addEntities } from './addEntities';
import { objectLabel } from './context';
import { stairsOf, terrainOfLayers } from './terrain';

/** The floor that an exported map came from, if it is free, and else the first free one from 0 up. */
export function freeFloor(world: WorldSource, map: TiledMap): number {
  if (map.floor !== undefined && !world.floor(map.floor)) return map.floor;
  let z = 0;
  while (world.floor(z)) z++;
  return z;
}

function adoptTileSize(tx: Transaction, map: TiledMap, leftOut: LeftOut): void {
  const { width, height } = map.tileSize;
  const { allFloors, settings } = tx.project;
  if (allFloors.length === 0 && settings.tileSize !== width) tx.updateSettings({ tileSize: width });
  const size = tx.project.settings.tileSize;
  if (size === width && size === height) return;
  leftOut.add(
    `the map's tile size of ${width}×${height}; the project's cells are ${size}×${size}, ` +
      'and art is not scaled',
  );
}

function replaceFloor(tx: Transaction, map: TiledMap, z: number): Layer[] {
  // The same id keeps the same file, so that git shows what changed.
  const { id, layers: old } = tx.ensureFloor(z);
  tx.removeFloor(z);
  const layers = map.layers.map(({ name, visible, locked, opacity, offset }, index) => {
    const layerId = old[index]?.id ?? newId();
    return { id: layerId, name: name || `Layer ${index + 1}`, visible, locked, opacity, offset };
  });
  tx.put('floors', { id, z, name: map.name, hideTerrain: true, layers });
  return layers;
}

function addStairs(tx: Transaction, map: TiledMap, z: number, leftOut: LeftOut): void {
  for (const object of map.objects) {
    const stairs = stairsOf(object);
    if (!stairs) continue;
    tx.setCell(z, TERRAIN, Math.floor(object.x), Math.floor(object.y), stairs);
    if ([...object.properties.keys()].some((name) => name !== MARKS.leadsTo))
      leftOut.add('the size and properties of stairs', objectLabel(object));
  }
}

/** This runs once a cell, so it takes the bits apart itself. */
function translate(cells: Uint32Array, tiles: Int32Array, ground: Cells, terrain: number): void {
  for (let i = 0, { length } = cells; i < length; i++) {
    const cell = cells[i]! | 0;
    if (cell === 0) continue;
    cells[i] = tiles[(cell >> 3) - 1]! | (cell & 7);
    if (ground[i]! < terrain) ground[i] = terrain;
  }
}

/** Replaces floor `z` with all of a map but its cells. Each slab's memory becomes the floor's own. */
export function addFloor(
  tx: Transaction,
  map: TiledMap,
  paths: ReadonlyMap<string, string>,
  z: number,
  walls: string | undefined,
): Applied<Slab> {
  const terrains = terrainOfLayers(map, walls);
  const leftOut = new LeftOut();
  adoptTileSize(tx, map, leftOut);
  const layers = replaceFloor(tx, map, z);
  const { assets, added } = addTiles(tx, map.tiles, paths);
  addStairs(tx, map, z, leftOut);
  const things = map.objects.filter((object) => !stairsOf(object));
  addEntities(tx, things, z, assets, leftOut);
  const tiles = new Int32Array(assets.length);
  // The palette decides how far art may hang over its cell, so unused tiles stay out of it.
  for (const index of map.placedTiles)
    tiles[index] = tileCell(tx.project.palette.intern(assets[index]!.id));
  const addPart = ({ layer, keys, cells }: Slab): void =>
    keys.forEach((key, index) => {
      const chunk = cells.subarray(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS);
      translate(chunk, tiles, tx.editChunk(z, TERRAIN, key), terrains[layer] ?? Terrain.Void);
      tx.setChunk(z, layers[layer]!.id, key, chunk);
    });
  return { assets: added, floors: [z], leftOut: [...leftOut.lines(), ...map.leftOut], addPart };
}
