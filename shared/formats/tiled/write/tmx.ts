import { GENERATED_NOTICE } from '../../../pack/constants';
import { formatPoints } from '../points';
import {
  allLayers,
  headerOf,
  type DocumentTileset,
  type MapDocument,
  type MapLayer,
  type MapObject,
  type ObjectLayer,
  type Pieces,
  type Property,
  type TileLayer,
} from './document';

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};
/** XML has no way to write these. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escape(text: string): string {
  return text
    .replace(FORBIDDEN, '\ufffd')
    .replace(/[&<>"\t\n\r]/g, (letter) => ENTITIES[letter] ?? `&#${letter.charCodeAt(0)};`);
}

function element(depth: number, name: string, attributes: Attributes, inner: Pieces = []): Pieces {
  const indent = ' '.repeat(depth);
  const listed = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${escape(String(typeof value === 'boolean' ? Number(value) : value))}"`;
  });
  const start = `${indent}<${name}${listed.join('')}`;
  return inner.length === 0 ? [`${start}/>\n`] : [`${start}>\n`, ...inner, `${indent}</${name}>\n`];
}

function properties(depth: number, list: readonly Property[]): Pieces {
  const inner = list.flatMap(({ name, type, value }) =>
    element(depth + 1, 'property', {
      name,
      type: type === 'string' ? undefined : type,
      value: typeof value === 'function' ? value('tmx') : String(value),
    }),
  );
  return list.length === 0 ? [] : element(depth, 'properties', {}, inner);
}

function tileset(set: DocumentTileset): Pieces {
  const {
    image,
    imagewidth,
    imageheight,
    tileoffset,
    tiles,
    properties: list,
    ...attributes
  } = set;
  return element(1, 'tileset', attributes, [
    ...(tileoffset ? element(2, 'tileoffset', { ...tileoffset }) : []),
    ...properties(2, list ?? []),
    ...element(2, 'image', { source: image, width: imagewidth, height: imageheight }),
    ...tiles.flatMap(({ id, animation, objectgroup, properties: own = [] }) => {
      const frames = animation?.flatMap((frame) => element(4, 'frame', frame));
      return element(2, 'tile', { id }, [
        ...properties(3, own),
        ...(objectgroup ? objectGroup(objectgroup) : []),
        ...(frames ? element(3, 'animation', {}, frames) : []),
      ]);
    }),
  ]);
}

function tileLayer({ width, height, infinite }: MapDocument, layer: TileLayer, id: number): Pieces {
  const attributes = {
    id,
    name: layer.name,
    width,
    height,
    visible: layer.visible && undefined,
    locked: layer.locked || undefined,
    opacity: layer.opacity < 1 ? layer.opacity : undefined,
    offsetx: layer.offsetx || undefined,
    offsety: layer.offsety || undefined,
    tintcolor: layer.tintcolor,
  };
  // Some importers take an indent before the end tag for another cell.
  const cells = layer.blocks.flatMap(({ csv, ...area }) =>
    infinite ? element(0, 'chunk', area, [...csv, '\n']) : [...csv, '\n'],
  );
  return element(1, 'layer', attributes, [
    ...properties(2, layer.properties),
    '  ',
    ...element(0, 'data', { encoding: 'csv' }, cells),
  ]);
}

function object({ polyline, polygon, properties: list, name, ...rest }: MapObject): Pieces {
  const { id, type, gid, x, y, width, height, rotation } = rest;
  const size = { width: width || undefined, height: height || undefined };
  return element(
    2,
    'object',
    { id, name: name || undefined, type: type || undefined, gid, x, y, ...size, rotation },
    [
      ...properties(3, list),
      ...(polyline ? element(3, 'polyline', { points: formatPoints(polyline) }) : []),
      ...(polygon ? element(3, 'polygon', { points: formatPoints(polygon) }) : []),
    ],
  );
}

function objectGroup(layer: ObjectLayer, id?: number): Pieces {
  const attributes = {
    id,
    name: layer.name || undefined,
    visible: layer.visible && undefined,
    locked: layer.locked,
    draworder: layer.draworder === 'index' ? 'index' : undefined,
  };
  return element(1, 'objectgroup', attributes, [
    ...properties(2, layer.properties),
    ...layer.objects.flatMap(object),
  ]);
}

function layerOf(map: MapDocument, layer: MapLayer): Pieces {
  const id = allLayers(map).indexOf(layer) + 1;
  if (layer.type === 'tilelayer') return tileLayer(map, layer, id);
  if (layer.type === 'objectgroup') return objectGroup(layer, id);
  const inner = layer.layers.flatMap((each) => layerOf(map, each));
  return element(1, layer.type, { id, name: layer.name }, inner);
}

export function writeTmx(map: MapDocument): Pieces {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    `<!-- ${GENERATED_NOTICE} -->\n`,
    ...element(0, 'map', headerOf(map), [
      ...properties(1, map.properties),
      ...map.tilesets.flatMap(tileset),
      ...map.layers.flatMap((layer) => layerOf(map, layer)),
    ]),
  ];
}
