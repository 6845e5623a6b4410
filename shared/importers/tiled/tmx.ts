// Gives TMX, TSX and TX documents the shape of Tiled's JSON, so that one reader serves both.
import { parsePoints } from '../../formats/tiled/points';
import type { Raw } from '../../importing/node';
import type { Element } from './xml';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function all(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

function first(element: Element, name: string): Element | undefined {
  return element.children.find((child) => child.name === name);
}

function property(element: Element): Raw {
  const { attributes, text } = element;
  const items = all(element, 'item').map((item, index) => ({ ...property(item), name: index }));
  const members = attributes.type === 'list' ? items : properties(element);
  return { value: text, ...attributes, members };
}

function properties(element: Element): Raw[] {
  return all(first(element, 'properties'), 'property').map(property);
}

function common(element: Element): Raw {
  return { ...element.attributes, properties: properties(element) };
}

function image(element: Element): Raw {
  const found = first(element, 'image')?.attributes;
  return found ? { image: found.source ?? '', transparentcolor: found.trans } : {};
}

function tile(element: Element): Raw {
  const shapes = first(element, 'objectgroup');
  return {
    ...common(element),
    ...image(element),
    animation: all(first(element, 'animation'), 'frame').map((frame) => frame.attributes),
    objectgroup: shapes && layer(shapes),
  };
}

function tileset(element: Element): Raw {
  return {
    ...common(element),
    ...image(element),
    tileoffset: first(element, 'tileoffset')?.attributes,
    tiles: all(element, 'tile').map(tile),
    wangsets: all(first(element, 'wangsets'), 'wangset').map((set) => ({
      ...common(set),
      colors: all(set, 'wangcolor').map(common),
      wangtiles: all(set, 'wangtile').map(common),
    })),
    terrains: all(first(element, 'terraintypes'), 'terrain').map(common),
  };
}

function object(element: Element): Raw {
  const shapes = element.children.flatMap(({ name, attributes, text }): [string, unknown][] => {
    if (name === 'polygon' || name === 'polyline')
      return [[name, parsePoints(attributes.points ?? '') ?? attributes.points]];
    if (name === 'text') return [[name, { text }]];
    return ['ellipse', 'capsule', 'point'].includes(name) ? [[name, true]] : [];
  });
  return { ...common(element), ...Object.fromEntries(shapes) };
}

function cells({ body, text, gids }: Element, encoding: string | undefined): unknown {
  if (!encoding) return gids ?? [];
  if (body && text.trim() === '') return body;
  return new TextDecoder().decode(body) + text;
}

function data(element: Element | undefined): Raw {
  if (!element) return {};
  const { encoding, compression } = element.attributes;
  const chunks = all(element, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: cells(chunk, encoding),
  }));
  return { encoding, compression, chunks, data: cells(element, encoding) };
}

function layers(element: Element): Raw[] {
  return element.children.filter(({ name }) => LAYER_TYPES.has(name)).map(layer);
}

function layer(element: Element): Raw {
  return {
    ...common(element),
    ...image(element),
    ...data(first(element, 'data')),
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object').map(object),
    layers: layers(element),
  };
}

export function fromTmx(root: Element): Raw {
  const type = root.name;
  if (type === 'tileset') return { ...tileset(root), type };
  const tilesets = all(root, 'tileset').map(tileset);
  if (type !== 'template') return { ...common(root), type, tilesets, layers: layers(root) };
  return { type, tileset: tilesets[0], object: all(root, 'object').map(object)[0] };
}
