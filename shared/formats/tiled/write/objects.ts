import type { Art } from '../../../baking/art';
import { compareText, getOrCreate } from '../../../collections';
import { stairsOn } from '../../../edit/stairs';
import type { Point, Rect } from '../../../math/geometry';
import { exportedEntities } from '../../../pack/exported';
import { areaOf, fieldsOf, type Entity } from '../../../world/entity';
import { isPath, type FieldValue } from '../../../world/fields';
import { kindOf } from '../../../world/kinds';
import { stairDestination, type WorldSource } from '../../../world/source';
import { BASE_TERRAINS } from '../../../world/terrain';
import { flippedGid } from '../gid';
import { LayerDigest } from '../digest';
import { ENTITIES_LAYER, MARKS, STAIR_REFERENCE, STAIRS_LAYER } from '../model';
import { tidy, turned } from '../points';
import type { MapObject, ObjectLayer, Property } from './document';
import { roleProperty, sourceProperty } from './layers';
import {
  addressProperties,
  fieldProperties,
  numberProperty,
  textProperty,
  type Address,
  type Targets,
} from './properties';
import type { Figure } from './sprites';

/** A floor's map, as far as other maps need to know it. */
export interface Site {
  readonly world: WorldSource;
  readonly z: number;
  /** Its file's name without the ending. */
  readonly stem: string;
  /** The cell at the map's top left. */
  readonly origin: Point;
  /** Its objects' ids count from 1 through the stairs, and on through the entities. */
  readonly stairs: ReturnType<typeof stairsOn>;
  readonly entities: readonly Entity[];
}

export interface ObjectContext extends Site {
  readonly targets: Targets;
  /** The floors of the same map, by number. */
  readonly sites: ReadonlyMap<number, Site>;
  readonly arts: ReadonlyMap<string, Art>;
  readonly gids: ReadonlyMap<string, number>;
  /** Whether objects state their entities' ids. */
  readonly statesIds: boolean;
}

type Shape = Rect & Pick<MapObject, 'gid' | 'rotation' | 'polyline' | 'polygon'>;

export function siteOf(world: WorldSource, z: number, stem: string, origin: Point): Site {
  const stairs = stairsOn(world, z).sort(inRows);
  const entities = exportedEntities(world, z).sort(
    (a, b) => inRows(a, b) || compareText(a.id, b.id),
  );
  return { world, z, stem, origin, stairs, entities };
}

function inRows(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

function addressOf(site: Site, object: number, { x, y }: Point): Address {
  const middle = { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
  return { file: site.stem, object, ...inPixels(site, middle) };
}

/** By the entities' ids. */
export function addressesOf(site: Site): [string, Address][] {
  return site.entities.map((entity, index) => [
    entity.id,
    addressOf(site, site.stairs.length + index + 1, entity),
  ]);
}

function inPixels({ world, origin }: Site, { x, y }: Point): Point {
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

function entityObject(context: ObjectContext, entity: Entity): MapObject {
  const { targets } = context;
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
  if (areaOf(kind, entity)) fields.set(MARKS.area, true);
  if (entity.picture) {
    const { opacity, tint, stands, depth } = entity.picture;
    fields.set(MARKS.picture, JSON.stringify({ opacity, tint, stands, depth }));
  }
  if (context.statesIds) fields.set(MARKS.id, entity.id);
  const properties = fieldProperties(targets, kind?.fields, Object.fromEntries(fields), owner);
  const id = targets.ids.get(entity.id)!;
  return { id, name: entity.name ?? '', type: entity.kind, ...shape, properties };
}

function stairObjects(context: ObjectContext): MapObject[] {
  const { world, z, stairs, sites } = context;
  const size = { width: world.settings.tileSize, height: world.settings.tileSize };
  const ids = new Map<Site, Map<string, number>>();
  const partnerOn = (site: Site, stair: Point): Address => {
    const byCell = getOrCreate(
      ids,
      site,
      () => new Map(site.stairs.map(({ x, y }, index) => [`${x} ${y}`, index + 1])),
    );
    return addressOf(site, byCell.get(`${stair.x} ${stair.y}`) ?? 0, stair);
  };
  return stairs.map((stair, index) => {
    const other = stairDestination(world, stair.x, stair.y, z);
    const properties =
      other === undefined
        ? []
        : [
            numberProperty(MARKS.leadsTo, other),
            ...addressProperties(STAIR_REFERENCE, partnerOn(sites.get(other)!, stair)),
          ];
    const type = BASE_TERRAINS[stair.terrain]!.name;
    return { id: index + 1, name: '', type, ...inPixels(context, stair), ...size, properties };
  });
}

/** They are hidden, or Tiled would outline each object and draw some art twice. */
export function objectLayers(context: ObjectContext): ObjectLayer[] {
  const layer = (name: string, objects: MapObject[]): ObjectLayer => ({
    ...{ type: 'objectgroup', name, visible: false, draworder: 'topdown', objects },
    properties: [sourceProperty({ visible: true })],
  });
  const entities = context.entities.map((entity) => entityObject(context, entity));
  return [layer(STAIRS_LAYER, stairObjects(context)), layer(ENTITIES_LAYER, entities)];
}

/** `before` is the number of figures in other layers. */
export function spriteLayer(
  context: ObjectContext,
  name: string,
  figures: readonly Figure[],
  before = 0,
): ObjectLayer {
  const { world, origin, stairs, entities, gids, targets } = context;
  const { tileSize } = world.settings;
  const objects = figures.map(({ art, box, depth, of }, index): MapObject => {
    const owner: Property =
      typeof of === 'string'
        ? textProperty('layer', of)
        : { name: 'entity', type: 'object', value: targets.ids.get(of.id)! };
    return {
      id: stairs.length + entities.length + before + index + 1,
      name: typeof of === 'string' ? '' : of.kind,
      type: '',
      gid: gids.get(art)!,
      ...box,
      x: box.x - origin.x * tileSize,
      y: box.y + box.height - origin.y * tileSize,
      properties: [owner, numberProperty('sort_y', inPixels(context, { x: 0, y: depth }).y)],
    };
  });
  const digest = new LayerDigest();
  for (const object of objects) digest.addObject(object);
  const properties = [roleProperty('sprites'), textProperty(MARKS.digest, digest.text())];
  return {
    type: 'objectgroup',
    name,
    visible: true,
    locked: true,
    draworder: 'index',
    properties,
    objects,
  };
}
