import { unknownName } from '../../tagging/names';
import { fold } from '../../words';
import { Terrain, TERRAIN_TYPES } from '../../world/terrain';
import type { TiledLayer, TiledMap, TiledObject } from '../../formats/tiled/model';
import { isClass } from './addEntities';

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
  return layers.find(({ terrain }) => terrain === 'wall')?.path;
}

/** The terrain that each layer's tiles give their cells. Where layers differ, the highest value wins. */
export function terrainOfLayers(map: TiledMap, walls: string | undefined): Terrain[] {
  const blocking = walls === undefined ? [] : layersNamed(map.layers, walls);
  // An exported map states its terrain in full, so decoration over the void stays void.
  const isStated = walls !== undefined && walls === markedWalls(map);
  return map.layers.map((layer) => {
    if (blocking.includes(layer) && (!isStated || layer.terrain)) return Terrain.Wall;
    return isStated && !layer.terrain ? Terrain.Void : Terrain.Floor;
  });
}

/** The terrain that an object stands for, if it is a stair. */
export function stairsOf(object: TiledObject): Terrain | undefined {
  const stairs = [Terrain.StairsUp, Terrain.StairsDown];
  return stairs.find((terrain) => isClass(object, TERRAIN_TYPES[terrain]));
}
