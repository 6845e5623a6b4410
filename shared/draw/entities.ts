import { matchLook, partQuery, partsOf, type MatchedPart, type Pose } from '../assets/characters';
import type { Query } from '../assets/query';
import { fitsTag, type TagValue } from '../assets/tags';
import { compareText } from '../collections';
import { FACING_DOWN } from '../math/angle';
import type { Point } from '../math/geometry';
import { hashText } from '../math/random';
import { readCondition, readEffect, type Condition } from '../world/condition';
import { fieldsOf, type Entity, type EntityKind, type Look } from '../world/entity';
import { behaviourOf, kindOf } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { variableNamed } from '../world/variables';
import type { DrawList, DrawSource } from './drawList';
import { depthOf } from './picture';
import { drawRig } from './rig';

export const AT_REST: Pose = { facing: FACING_DOWN, state: 'idle' };

function textOf(kind: EntityKind, entity: Entity, field: string): string {
  const value = fieldsOf(kind, entity)[field];
  return typeof value === 'string' ? value : '';
}

function needsOf(kind: EntityKind, entity: Entity): Condition {
  return readCondition(textOf(kind, entity, 'needs'));
}

/** How an entity stands before it moves. */
export function restingPose(world: WorldSource, entity: Entity): Pose {
  const kind = kindOf(world.settings, entity.kind);
  const fields = Object.entries(fieldsOf(kind, entity));
  const wanted = fields.filter((field): field is [string, TagValue] => {
    const tag = world.library.tag(field[0]);
    return (
      tag !== undefined &&
      typeof field[1] !== 'object' &&
      typeof field[1] !== 'boolean' &&
      fitsTag(tag, field[1])
    );
  });
  const seed = kind?.plays === 'monster' ? hashText(entity.id, world.settings.seed) : undefined;
  const tags = { ...kind?.tags, ...Object.fromEntries(wanted) };
  const isOpen = kind?.plays === 'gate' && needsOf(kind, entity).every(({ least }) => least === 0);
  return { facing: entity.facing, state: isOpen ? 'open' : 'idle', tags, seed };
}

function poseOfLook(look: Look, pose: Pose): Pose {
  return { ...pose, tags: { ...look.tags, ...pose.tags } };
}

export function lookQueries(
  { settings, library }: WorldSource,
  look: Look,
  pose = AT_REST,
): Query[] {
  const posed = poseOfLook(look, pose);
  const parts = look.look ? partsOf(settings.characters, look.look) : [];
  return parts.map((part) => partQuery(library, part, posed));
}

/** The art of a look. Its tags count where the pose has none of their name. */
export function lookParts(world: WorldSource, look: Look, pose = AT_REST): MatchedPart[] {
  if (look.asset !== undefined) {
    const asset = world.library.get(look.asset);
    return [{ type: asset?.type ?? look.look ?? '', asset }];
  }
  if (!look.look) return [];
  return matchLook(world.library, world.settings.characters, look.look, poseOfLook(look, pose));
}

/** Where its kind has the usual look, an item looks like what it gives, and a door like its lock. */
function lookByRules(world: WorldSource, kind: EntityKind, entity: Entity): Look | undefined {
  if (kind.look !== kind.plays) return undefined;
  if (kind.plays === 'item' && Object.keys(kind.tags ?? {}).length === 0) {
    const item = readEffect(textOf(kind, entity, 'does'))
      .filter(({ op, amount }) => op === 'flip' || amount > 0)
      .map(({ name }) => variableNamed(world.settings, name)?.item)
      .find(Boolean);
    return item && { look: 'item', ...item };
  }
  const needs = kind.plays === 'door' ? needsOf(kind, entity) : [];
  if (needs.length === 0 || !world.library.first('locked_door')) return undefined;
  const isBoss = needs.some(({ name }) => name === 'boss_key');
  return { look: 'locked_door', tags: { variant: isBoss ? 'boss_key' : 'small_key' } };
}

function lookOf(world: WorldSource, entity: Entity): Look {
  const kind = kindOf(world.settings, entity.kind);
  const chosen = entity.asset ?? kind?.asset;
  if (chosen !== undefined) return { asset: chosen, look: entity.kind };
  return kind ? (lookByRules(world, kind, entity) ?? kind) : {};
}

/** The art that shows an entity in a pose. None for a kind with no look. */
export function entityParts(
  world: WorldSource,
  entity: Entity,
  pose = restingPose(world, entity),
): MatchedPart[] {
  return lookParts(world, lookOf(world, entity), pose);
}

/** What `entityParts` asks the matcher. Nothing for an entity that is drawn with one asset. */
export function entityQueries(world: WorldSource, entity: Entity, pose: Pose): Query[] {
  const look = lookOf(world, entity);
  return look.asset === undefined ? lookQueries(world, look, pose) : [];
}

/** The art of an entity that is easiest to know it by: a gate is shut. */
export function idleParts(world: WorldSource, entity: Entity): MatchedPart[] {
  return entityParts(world, entity, { ...restingPose(world, entity), state: 'idle' });
}

/** Puts each part's pivot on a position in tiles. An entity's picture goes with its position. */
export function drawParts(
  list: DrawList,
  parts: readonly MatchedPart[],
  at: Point & Pick<Entity, 'picture'> & { readonly source?: DrawSource },
  opacity = 1,
  time = list.time,
  depth = depthOf(at.y, at.picture),
): void {
  const size = list.scene.world.settings.tileSize;
  const point = { x: at.x * size, y: at.y * size };
  const placing = { depth, source: at.source };
  const rig = parts[0]?.rig;
  if (rig && !at.picture) return void drawRig(list, rig, point, opacity, time, placing);
  for (const { asset } of parts) {
    if (at.picture) list.addPicture(asset, point, at.picture, opacity, time, placing);
    else list.addAtPivot(asset, point, opacity, time, placing);
  }
}

function compareDepth(a: Entity, b: Entity): number {
  return depthOf(a.y, a.picture) - depthOf(b.y, b.picture);
}

/** In drawing order: the further ones first. */
export function byDepth(entities: Iterable<Entity>): Entity[] {
  return [...entities].sort((a, b) => compareDepth(a, b) || compareText(a.id, b.id));
}

/** As `byDepth`, but a block that starts on a plate is drawn over it. */
export function inDrawingOrder({ settings }: WorldSource, entities: Iterable<Entity>): Entity[] {
  const lift = (entity: Entity): number => Number(behaviourOf(settings, entity) !== 'plate');
  return byDepth(entities).sort((a, b) => compareDepth(a, b) || lift(a) - lift(b));
}

/** Draws entities where they were placed. */
export function drawEntities(list: DrawList, entities: Iterable<Entity>): void {
  const { world } = list.scene;
  for (const entity of inDrawingOrder(world, entities))
    drawParts(list, entityParts(world, entity), { ...entity, source: { type: 'entity', entity } });
  list.sortRaised();
}

/** A character that a game moves by its own rules. Its position is in tiles. */
export interface Figure extends Point, Partial<Pick<Pose, 'facing' | 'state' | 'tags'>> {
  /** A character's name, or an asset type. */
  readonly look: string;
  /** The clock of its animation, in milliseconds. By default, the list's. */
  readonly time?: number;
}

/** Puts a character among the entities and tiles that are in the list, by its y. */
export function drawCharacter(list: DrawList, figure: Figure): void {
  const { look, x, y, facing = AT_REST.facing, state = AT_REST.state, tags, time } = figure;
  drawParts(
    list,
    lookParts(list.scene.world, { look }, { facing, state, tags }),
    { x, y },
    1,
    time,
  );
  const first = list.items.findIndex(({ depth }) => depth !== undefined);
  if (first >= 0) list.raisedFrom = first;
  list.sortRaised();
}
