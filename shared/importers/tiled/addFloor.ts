import type { Transaction } from '../../document/transaction';
import { updateMap } from '../../edit/maps';
import {
  MAP_FIELD_PREFIX,
  MARKS,
  type Slab,
  type TiledMap,
  type TiledProperties,
  type TiledValue,
} from '../../formats/tiled/model';
import { newId } from '../../ids';
import { addTiles, adoptTileSize } from '../../importing/addTiles';
import type { Applied } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { CHUNK_CELLS, type Cells } from '../../world/chunk';
import type { FieldHolder, FieldValues } from '../../world/fields';
import { TERRAIN, type Layer } from '../../world/floor';
import type { WorldSource } from '../../world/source';
import { tileCell } from '../../world/tiles';
import { addEntities } from './addEntities';
import { objectLabel } from './context';
import type { FieldReader } from './fields';
import { stairsOf, terrainOfLayers } from './terrain';

/** The floor that an exported map came from, if it is free, and else the first free one from 0 up. */
export function freeFloor(world: WorldSource, map: TiledMap): number {
  if (map.floor !== undefined && !world.floor(map.floor)) return map.floor;
  let z = 0;
  while (world.floor(z)) z++;
  return z;
}

function replaceFloor(tx: Transaction, map: TiledMap, z: number): Layer[] {
  // The same id keeps the same file, so that git shows what changed.
  const { id, layers: old } = tx.ensureFloor(z);
  tx.removeFloor(z);
  const layers = map.layers.map(
    ({ name, visible, locked, opacity, offset, depth, tint, group }, index) => ({
      id: old[index]?.id ?? newId(),
      name: name || `Layer ${index + 1}`,
      ...{ visible, locked, opacity, offset },
      ...(depth && { depth }),
      ...(tint && { tint }),
      ...(group && { group }),
    }),
  );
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

/** Gives an exported floor, its layers and its map their fields, which are declared where they are new. */
function addFields(tx: Transaction, map: TiledMap, z: number, reader: FieldReader): void {
  const read = (
    holder: FieldHolder,
    properties: TiledProperties | undefined,
    owner: string,
  ): { fields?: FieldValues } => {
    const all = tx.project.settings.fields;
    const declared = [...(all?.[holder] ?? [])];
    const fields = reader.read(properties ?? new Map(), declared, owner);
    if (declared.length > (all?.[holder]?.length ?? 0))
      tx.updateSettings({ fields: { ...all, [holder]: declared } });
    return Object.keys(fields).length > 0 ? { fields } : {};
  };
  const [ofMap, ofFloor] = [new Map<string, TiledValue>(), new Map<string, TiledValue>()];
  for (const [name, value] of map.properties ?? []) {
    if (name.startsWith(MAP_FIELD_PREFIX)) ofMap.set(name.slice(MAP_FIELD_PREFIX.length), value);
    else ofFloor.set(name, value);
  }
  const floor = tx.project.floor(z)!;
  const layers = floor.layers.map((layer, index) => ({
    ...layer,
    ...read('layer', map.layers[index]!.properties, `layer "${layer.name}"`),
  }));
  tx.put('floors', { ...floor, ...read('floor', ofFloor, 'the floor'), layers });
  const { fields } = read('map', ofMap, 'the map');
  // The map's other floors may have set these already.
  if (fields) updateMap(tx, tx.project.map.id, { fields: { ...fields, ...tx.project.map.fields } });
}

/** This runs once a cell, so it takes the bits apart itself. */
function translate(
  cells: Uint32Array,
  tiles: Int32Array,
  ground: Cells,
  terrain: number,
  ranks: Uint16Array,
): void {
  const rank = ranks[terrain]!;
  for (let i = 0, { length } = cells; i < length; i++) {
    const cell = cells[i]! | 0;
    if (cell === 0) continue;
    cells[i] = tiles[(cell >> 3) - 1]! | (cell & 7);
    if (ranks[ground[i]!]! < rank) ground[i] = terrain;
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
  const leftOut = new LeftOut();
  const { values, ranks } = terrainOfLayers(tx.project.settings, map, walls, leftOut);
  adoptTileSize(tx, map.tileSize, leftOut);
  const layers = replaceFloor(tx, map, z);
  const { assets, added } = addTiles(tx, map.tiles, paths);
  addStairs(tx, map, z, leftOut);
  const things = map.objects.filter((object) => !stairsOf(object));
  addFields(tx, map, z, addEntities(tx, things, z, assets, leftOut));
  const tiles = new Int32Array(assets.length);
  // The palette decides how far art may hang over its cell, so unused tiles stay out of it.
  for (const index of map.placedTiles)
    tiles[index] = tileCell(tx.project.palette.intern(assets[index]!.id));
  const addPart = ({ layer, keys, cells }: Slab): void =>
    keys.forEach((key, index) => {
      const chunk = cells.subarray(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS);
      translate(chunk, tiles, tx.editChunk(z, TERRAIN, key), values[layer]!, ranks);
      tx.setChunk(z, layers[layer]!.id, key, chunk);
    });
  return { assets: added, floors: [z], leftOut: [...leftOut.lines(), ...map.leftOut], addPart };
}
