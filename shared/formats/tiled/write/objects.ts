import { compareText } from '../../../collections';
import { stairsOn } from '../../../edit/stairs';
import type { Point, Rect } from '../../../math/geometry';
import { exportedEntities } from '../../../pack/exported';
import { areaOf, fieldsOf, type Entity } from '../../../world/entity';
import { isPath, itemsOf, type FieldDefinition, type FieldValue } from '../../../world/fields';
import { kindOf } from '../../../world/kinds';
import { stairDestination, type WorldSource } from '../../../world/source';
import { BASE_TERRAINS } from '../../../world/terrain';
import { flippedGid } from '../gid';
import { ENTITIES_LAYER, MARKS, STAIRS_LAYER } from '../model';
import { tidy, turned } from '../points';
import type { MapObject, ObjectLayer } from './document';
import { fieldProperties, numberProperty, type Targets } from './properties';
import type { Art } from '../../../baking/art';

export interface ObjectContext {
  readonly world: WorldSource;
  readonly z: number;
  /** The cell at the map's top left. */
  readonly origin: Point;
  readonly arts: ReadonlyMap<string, Art>;
  readonly gids: ReadonlyMap<string, number>;
  /** Whether objects state their entities' ids, and their links to other floors. */
  readonly statesIds: boolean;
}

type Shape = Rect & Pick<MapObject, 'gid' | 'rotation' | 'polyline' | 'polygon'>;

function inPixels({ world, origin }: ObjectContext, { x, y }: Point): Point {
  const size = world.settings.tileSize;
  return { x: tidy((x - origin.x) * size), y: tidy((y - origin.y) * size) };
}

/** Takes the fields that the shape itself tells out of `fields`. */
function shapeOf(context: ObjectContext, entity: Entity, fields: Map<string, FieldValue>): Shape {
  const { tileSize } = context.world.settings;
  const { x, y } = inPixels(context, entity);
  const area = areaOf(kindOf(context.world.settings, entity.kind), entity);
  if (area)
    return {
      ...inPixels(context, area),
      width: tidy(area.width * tileSize),
      height: tidy(area.height * tileSize),
    };
  const art = entity.asset === undefined ? undefined : context.arts.get(entity.asset);
  if (art) {
    const { size = art, flip = 0, rotation } = entity.picture ?? {};
    const { width, height } = size;
    const shift = {
      x: (art.offset.x * width) / art.width,
      y: (art.offset.y * height) / art.height,
    };
    // Tiled turns an object about its bottom left corner.
    const corner = turned({ x: -width / 2 - shift.x, y: height / 2 - shift.y }, rotation ?? 0);
    const gid = flippedGid(context.gids.get(art.id)!, flip);
    return {
      gid,
      x: tidy(x + corner.x),
      y: tidy(y + corner.y),
      width,
      height,
      ...(rotation && { rotation }),
    };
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

function entityObject(context: ObjectContext, entity: Entity, targets: Targets): MapObject {
  const kind = kindOf(context.world.settings, entity.kind);
  const fields = new Map<string, FieldValue>(
    Object.entries({ facing: entity.facing, ...fieldsOf(kind, entity) }),
  );
  // A door or a monster with no logic is written as it was before there was any.
  for (const { name, type, default: usual } of kind?.fields ?? []) {
    if (['condition', 'effect'].includes(type) && usual === '' && fields.get(name) === '')
      fields.delete(name);
  }
  const shape = shapeOf(context, entity, fields);
  const owner = `the ${entity.kind} at ${Math.floor(entity.x)}, ${Math.floor(entity.y)} on floor ${entity.z}`;
  if (kind?.plays && kind.plays !== kind.name) fields.set(MARKS.plays, kind.plays);
  if (areaOf(kind, entity)) {
    fields.set(MARKS.area, true);
    if (entity.asset !== undefined) targets.warn(`${owner} is an area, so its picture is left out`);
  }
  if (entity.picture) {
    const { opacity, tint, stands, depth } = entity.picture;
    fields.set(MARKS.picture, JSON.stringify({ opacity, tint, stands, depth }));
  }
  if (context.statesIds) {
    const leadsOff = (field: FieldDefinition): boolean =>
      field.type === 'reference' &&
      itemsOf(field, fields.get(field.name) ?? null).some(
        (id) => typeof id === 'string' && !targets.ids.has(id),
      );
    const links = (kind?.fields ?? []).filter(leadsOff).map(({ name }) => [name, fields.get(name)]);
    fields.set(MARKS.id, entity.id);
    if (links.length > 0) fields.set(MARKS.links, JSON.stringify(Object.fromEntries(links)));
  }
  const properties = fieldProperties(targets, kind?.fields, Object.fromEntries(fields), owner);
  const id = targets.ids.get(entity.id)!;
  return { id, name: entity.name ?? '', type: entity.kind, ...shape, properties };
}

function stairObjects(context: ObjectContext): MapObject[] {
  const { world, z } = context;
  const stairs = stairsOn(world, z).sort((a, b) => a.y - b.y || a.x - b.x);
  const size = { width: world.settings.tileSize, height: world.settings.tileSize };
  return stairs.map((stair, index) => {
    const other = stairDestination(world, stair.x, stair.y, z);
    const properties = other === undefined ? [] : [numberProperty(MARKS.leadsTo, other)];
    const type = BASE_TERRAINS[stair.terrain]!.name;
    return { id: index + 1, name: '', type, ...inPixels(context, stair), ...size, properties };
  });
}

export function objectsOf(
  context: ObjectContext,
  warn: (warning: string) => void,
): { layers: ObjectLayer[]; targets: Targets } {
  const stairs = stairObjects(context);
  const entities = exportedEntities(context.world, context.z).sort(
    (a, b) => a.y - b.y || a.x - b.x || compareText(a.id, b.id),
  );
  const ids = new Map(entities.map(({ id }, index) => [id, stairs.length + index + 1]));
  const targets = { library: context.world.library, ids, warn };
  const objects = entities.map((entity) => entityObject(context, entity, targets));
  const layers: ObjectLayer[] = [
    { type: 'objectgroup', name: STAIRS_LAYER, objects: stairs },
    { type: 'objectgroup', name: ENTITIES_LAYER, objects },
  ];
  return { layers, targets };
}
