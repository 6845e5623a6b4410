import { MARKS, type TiledLayer, type TiledMap, type TiledTile } from '../../formats/tiled/model';
import { assetName } from '../../importing/assetName';
import type { TerrainSource } from '../../importing/importer';
import { likelyTerrain } from '../../importing/sources';
import { fold } from '../../words';
import { builtInKind } from '../../world/kinds';
import { BASE_TERRAINS, Terrain } from '../../world/terrain';

// All in a map that could say where its walls and other terrain lie.

export const SHAPES_SOURCE = 'tiles:shapes';
export const EMPTY_SOURCE = 'cells:empty';
const FLOOR = BASE_TERRAINS[Terrain.Floor]!.name;
const WALL = BASE_TERRAINS[Terrain.Wall]!.name;

export function tileSource({ name }: TiledTile): string {
  return `tile:${name}`;
}

/** By the form of its key. `what` is the sort of thing that has it. */
function keyedSource(key: string, what: string): TerrainSource {
  if (key === SHAPES_SOURCE) return { key, label: 'Collision shapes of tiles', proposed: WALL };
  const [, sort, name = ''] = /^(\w+):(.*)$/s.exec(key) ?? [];
  const label =
    { class: `${what} of the class ${name}`, terrain: `${what} of the terrain ${name}` }[sort!] ??
    `${what} with ${name}`;
  const [property = '', value] = sort === 'property' ? name.split('=') : [name];
  // `type=water` says what it is, and `collides=left` adds nothing to `collides`.
  const proposed = value === undefined ? likelyTerrain(property) : likelyTerrain(value);
  return { key, label, proposed, unlisted: value !== undefined && !proposed };
}

/** It answers to its name, and to the paths of its groups. */
function layerSource(path: string, label: string): TerrainSource {
  const parts = path.split('/');
  const groups = parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'));
  const proposed =
    likelyTerrain(parts.at(-1)!) ??
    (likelyTerrain(groups.at(-1) ?? '') === WALL ? WALL : undefined);
  return { key: path, label: `${label} ${path}`, names: [parts.at(-1)!, ...groups], proposed };
}

/** What an export says that a layer shows. Stairs come from objects. */
function bakedSource({ path, terrain, properties }: TiledLayer): TerrainSource {
  const isOwn = properties.has(MARKS.terrainValue);
  const blocksWalking = properties.get(MARKS.blocksWalking)?.value === true || undefined;
  const name = assetName(terrain!, FLOOR);
  return {
    ...layerSource(path, 'Layer'),
    proposed: isOwn ? name : terrain === WALL ? WALL : FLOOR,
    ...(isOwn && { own: { name, color: blocksWalking ? '#7088d8' : '#5fae5a', blocksWalking } }),
  };
}

/** `named` are the keys that unused tiles have too. */
export function sourcesOf(
  {
    layers,
    objects,
    tiles,
    traits,
    placedTiles,
    rooms,
    floor,
  }: Omit<TiledMap, 'sources' | 'leftOut'>,
  named: Iterable<string>,
): TerrainSource[] {
  const all = new Map<string, TerrainSource>();
  const add = (source: TerrainSource, unlisted = source.unlisted): void => {
    // An exported map states its terrain in full.
    const proposed = floor === undefined ? source.proposed : undefined;
    if (!all.has(source.key))
      all.set(source.key, { ...source, proposed, unlisted: unlisted && !proposed });
  };
  const addKeys = (keys: readonly string[], what: string, unlisted?: boolean): void => {
    for (const key of keys) if (!all.has(key)) add(keyedSource(key, what), unlisted);
  };
  for (const layer of layers) {
    if (layer.terrain) all.set(layer.path, bakedSource(layer));
    else if (layer.sources.length > 0) add(layerSource(layer.path, 'Layer'));
  }
  for (const { layer, outline } of objects)
    if (outline && !all.has(layer)) add(layerSource(layer, 'Objects in'), floor !== undefined);
  for (const { layer } of objects)
    if (!all.has(layer))
      all.set(layer, { ...layerSource(layer, 'Objects in'), proposed: undefined, unlisted: true });
  for (const index of placedTiles) addKeys(traits.get(index)?.sources ?? [], 'Tiles');
  if (objects.some(({ shapes }) => shapes?.length)) addKeys([SHAPES_SOURCE], 'Tiles');
  for (const { sources } of layers) addKeys(sources, 'Layers', true);
  for (const { sources, outline, className } of objects)
    if (outline && !builtInKind(fold(className))) addKeys(sources, 'Objects', true);
  for (const key of named) if (!all.has(key)) all.set(key, { key, label: key, unlisted: true });
  if (rooms.some(({ area }) => area) && floor === undefined)
    add({ key: EMPTY_SOURCE, label: 'Cells with no tile', proposed: undefined });
  for (const index of placedTiles)
    add({ key: tileSource(tiles[index]!), label: `Tile ${tiles[index]!.name}` }, true);
  return [...all.values()];
}
