import type { TiledLayer, TiledMap, TiledObject } from '../../formats/tiled/model';
import type { LeftOut } from '../../importing/leftOut';
import { unknownName } from '../../tagging/names';
import { fold } from '../../words';
import type { Settings } from '../../world/settings';
import { BASE_TERRAINS, Terrain, terrainRows } from '../../world/terrain';
import { isClass } from './addEntities';

const STAIRS = [Terrain.StairsUp, Terrain.StairsDown];

/** By a layer's name, its path, or its group's path. Letter case counts only to tell layers apart. */
function layersNamed(layers: readonly TiledLayer[], wanted: string): TiledLayer[] {
  const tests: ((layer: TiledLayer) => boolean)[] = [
    ({ path }) => path === wanted,
    ({ name }) => name === wanted,
    ({ name, path }) =>
      fold(name) === fold(wanted) || fold(`${path}/`).startsWith(fold(`${wanted}/`)),
  ];
  const test = tests.find((each) => layers.some(each));
  if (test) return layers.filter(test);
  const known = layers.map(({ path }) => `"${path}"`);
  throw unknownName('tile layer', wanted, known);
}

/** The walls layer of an exported map. */
export function markedWalls({ layers }: TiledMap): string | undefined {
  return layers.find(({ terrain, ownTerrain }) => terrain === 'wall' && !ownTerrain)?.path;
}

/** The project's terrain of the same name, or else what is most like it. */
function ownTerrainOf(
  settings: Settings,
  { terrain = '', ownTerrain }: TiledLayer,
  leftOut: LeftOut,
): number {
  const row = terrainRows(settings).find(({ name }) => fold(name) === fold(terrain));
  if (row) return row.value;
  leftOut.add('terrains that the project lacks, which become wall or floor', `"${terrain}"`);
  return ownTerrain?.blocksWalking ? Terrain.Wall : Terrain.Floor;
}

export interface LayerTerrains {
  /** What each layer's tiles give their cells. */
  readonly values: readonly number[];
  /** By value. Where layers differ, the highest rank wins. */
  readonly ranks: Uint16Array;
}

export function terrainOfLayers(
  settings: Settings,
  map: TiledMap,
  walls: string | undefined,
  leftOut: LeftOut,
): LayerTerrains {
  const blocking = walls === undefined ? [] : layersNamed(map.layers, walls);
  // An exported map states its terrain in full, so decoration over the void stays void.
  const isStated = walls !== undefined && walls === markedWalls(map);
  const values = map.layers.map((layer): number => {
    if (isStated && layer.ownTerrain) return ownTerrainOf(settings, layer, leftOut);
    if (blocking.includes(layer) && (!isStated || layer.terrain)) return Terrain.Wall;
    return isStated && !layer.terrain ? Terrain.Void : Terrain.Floor;
  });
  // An export lists each terrain after those that lie under it. Stairs come from objects.
  const stated = values.filter((_, index) => isStated && map.layers[index]!.terrain);
  const order = [...new Set([Terrain.Void, ...stated, Terrain.Floor, Terrain.Wall]), ...STAIRS];
  const ranks = new Uint16Array(256);
  order.forEach((value, rank) => (ranks[value] = rank));
  return { values, ranks };
}

/** The terrain that an object stands for, if it is a stair. */
export function stairsOf(object: TiledObject): Terrain | undefined {
  return STAIRS.find((terrain) => isClass(object, BASE_TERRAINS[terrain]!.name));
}
