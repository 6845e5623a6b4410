import { compareText } from '../../../collections';
import { stairsOn } from '../../../edit/stairs';
import type { Point, Rect } from '../../../math/geometry';
import { fieldsOf, type Entity } from '../../../world/entity';
import { isList, isPath, isPoint, type FieldType, type FieldValue } from '../../../world/fields';
import { kindOf } from '../../../world/kinds';
import { entitiesOf, stairDestination, type WorldSource } from '../../../world/source';
import { TERRAIN_TYPES } from '../../../world/terrain';
import { ENTITIES_LAYER, MARKS, STAIRS_LAYER } from '../model';
import { formatPoints, tidy } from '../points';
import type { MapObject, ObjectLayer, Property } from './document';
import type { Art } from './sheets';

export interface ObjectContext {
  readonly world: WorldSource;
  readonly z: number;
  /** The cell at the map's top left. */
  readonly origin: Point;
  readonly arts: ReadonlyMap<string, Art>;
  readonly gids: ReadonlyMap<string, number>;
}

type Shape = Rect & Pick<MapObject, 'gid' | 'polyline' | 'polygon'>;

export function numberProperty(name: string, value: number): Property {
  return { name, type: value === (value | 0) ? 'int' : 'float', value };
}

export function textProperty(name: string, value: string): Property {
  return { name, type: 'string', value };
}

function inPixels({ world, origin }: ObjectContext, { x, y }: Point): Point {
  const size = world.settings.tileSize;
  return { x: tidy((x - origin.x) * size), y: tidy((y - origin.y) * size) };
}

/** Takes the fields that the shape itself tells out of `fields`. */
function shapeOf(context: ObjectContext, entity: Entity, fields: Map<string, FieldValue>): Shape {
  const { tileSize } = context.world.settings;
  const { x, y } = inPixels(context, entity);
  const art = entity.asset === undefined ? undefined : context.arts.get(entity.asset);
  if (art) {
    const { width, height, offset } = art;
    const gid = context.gids.get(art.id);
    return { gid, x: x - width / 2 - offset.x, y: y + height / 2 - offset.y, width, height };
  }
  for (const [field, shape] of Object.entries({ path: 'polyline', polygon: 'polygon' })) {
    const path = fields.get(field);
    if (!isPath(path) || path.length === 0) continue;
    fields.delete(field);
    const points = path.map((at) => ({ x: tidy(at.x * tileSize), y: tidy(at.y * tileSize) }));
    return { x, y, width: 0, height: 0, [shape]: [{ x: 0, y: 0 }, ...points] };
  }
  const side = (field: string): number => {
    const cells = fields.get(field);
    if (typeof cells !== 'number' || cells <= 0) return tileSize;
    fields.delete(field);
    return tidy(cells * tileSize);
  };
  const [width, height] = [side('width'), side('height')];
  return { x: tidy(x - width / 2), y: tidy(y - height / 2), width, height };
}

function propertyOf(name: string, value: FieldValue, type: FieldType | undefined): Property {
  if (value === null) return { name, type: 'object', value: 0 };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return numberProperty(name, value);
  if (isPoint(value) || isPath(value)) return textProperty(name, formatPoints([value].flat()));
  if (isList(value)) return textProperty(name, JSON.stringify(value));
  if (type === 'color') return { name, type, value: value.replace('#', '#ff') };
  return textProperty(name, value);
}

function entityObject(
  context: ObjectContext,
  entity: Entity,
  ids: ReadonlyMap<string, number>,
  warn: (warning: string) => void,
): MapObject {
  const kind = kindOf(context.world.settings, entity.kind);
  const fields = new Map(Object.entries({ facing: entity.facing, ...fieldsOf(kind, entity) }));
  const shape = shapeOf(context, entity, fields);
  const properties = Array.from(fields, ([name, value]): Property => {
    const type = kind?.fields.find((field) => field.name === name)?.type;
    if (type !== 'reference' || typeof value !== 'string') return propertyOf(name, value, type);
    if (!ids.has(value)) {
      const place = `${Math.floor(entity.x)}, ${Math.floor(entity.y)} on floor ${entity.z}`;
      warn(`"${name}" of the ${entity.kind} at ${place} is left empty: it points off the floor`);
    }
    return { name, type: 'object', value: ids.get(value) ?? 0 };
  }).sort((a, b) => compareText(a.name, b.name));
  const id = ids.get(entity.id)!;
  return { id, name: entity.name ?? '', type: entity.kind, ...shape, properties };
}

function stairObjects(context: ObjectContext): MapObject[] {
  const { world, z } = context;
  const stairs = stairsOn(world, z).sort((a, b) => a.y - b.y || a.x - b.x);
  const size = { width: world.settings.tileSize, height: world.settings.tileSize };
  return stairs.map((stair, index) => {
    const other = stairDestination(world, stair.x, stair.y, z);
    const properties = other === undefined ? [] : [numberProperty(MARKS.leadsTo, other)];
    const type = TERRAIN_TYPES[stair.terrain]!;
    return { id: index + 1, name: '', type, ...inPixels(context, stair), ...size, properties };
  });
}

export function objectLayersOf(
  context: ObjectContext,
  warn: (warning: string) => void,
): ObjectLayer[] {
  const stairs = stairObjects(context);
  const entities = entitiesOf(context.world, context.z).sort(
    (a, b) => a.y - b.y || a.x - b.x || compareText(a.id, b.id),
  );
  const ids = new Map(entities.map(({ id }, index) => [id, stairs.length + index + 1]));
  return [
    { name: STAIRS_LAYER, objects: stairs },
    {
      name: ENTITIES_LAYER,
      objects: entities.map((each) => entityObject(context, each, ids, warn)),
    },
  ];
}
