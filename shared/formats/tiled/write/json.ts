import { unionOf } from '../../../math/geometry';
import { GENERATED_NOTICE } from '../../../pack/constants';
import {
  allLayers,
  headerOf,
  type MapDocument,
  type MapLayer,
  type ObjectLayer,
  type Pieces,
  type Property,
  type TileLayer,
} from './document';

/** Quotes inside strings are escaped, so no user's text can spell this. */
const NO_CELLS = '"data": []';

function cellsOf({ blocks }: TileLayer, infinite: boolean): object {
  if (!infinite) return { data: [] };
  const chunks = blocks.map(({ x, y, width, height }) => ({ x, y, width, height, data: [] }));
  return { chunks };
}

function extentOf({ width, height, infinite }: MapDocument, layer: TileLayer): object {
  if (!infinite || layer.blocks.length === 0) return { width, height };
  const area = unionOf(layer.blocks)!;
  return { startx: area.x, starty: area.y, width: area.width, height: area.height };
}

function objectGroup(layer: ObjectLayer): object {
  const objects = layer.objects.map((object) => ({
    ...object,
    rotation: object.rotation ?? 0,
    visible: true,
  }));
  return { x: 0, y: 0, opacity: 1, ...layer, objects };
}

function withFileNames(_key: string, value: Property['value']): unknown {
  return typeof value === 'function' ? value('json') : value;
}

function layerOf(map: MapDocument, layer: MapLayer): object {
  const start = { id: allLayers(map).indexOf(layer) + 1, x: 0, y: 0, type: layer.type };
  if (layer.type === 'tilelayer')
    return {
      ...start,
      ...layer,
      blocks: undefined,
      ...extentOf(map, layer),
      ...cellsOf(layer, map.infinite),
    };
  if (layer.type === 'objectgroup') return { ...start, ...objectGroup(layer) };
  const layers = layer.layers.map((each) => layerOf(map, each));
  return { ...start, name: layer.name, visible: true, opacity: 1, layers };
}

/** The same map as JSON, which is the only form that Phaser reads. */
export function writeJson(map: MapDocument): Pieces {
  const document = {
    generator: GENERATED_NOTICE,
    type: 'map',
    ...headerOf(map),
    properties: map.properties,
    tilesets: map.tilesets.map((tileset) => ({
      ...tileset,
      tiles: tileset.tiles.map((tile) => ({
        ...tile,
        objectgroup: tile.objectgroup && objectGroup(tile.objectgroup),
      })),
    })),
    layers: map.layers.map((layer) => layerOf(map, layer)),
  };
  const blocks = allLayers(map).flatMap((layer) =>
    layer.type === 'tilelayer' ? layer.blocks : [],
  );
  return `${JSON.stringify(document, withFileNames, 1)}\n`
    .split(NO_CELLS)
    .flatMap((text, index) => {
      const csv = blocks[index]?.csv;
      return csv ? [text, '"data": [\n', ...csv, ']'] : [text];
    });
}
