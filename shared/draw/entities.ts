import { matchParts, partsOf, type MatchedPart, type Pose } from '../assets/characters';
import { fitsTag, type TagValue } from '../assets/tags';
import { compareText } from '../collections';
import type { Point } from '../math/geometry';
import { hashText } from '../math/random';
import { fieldsOf, type Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import type { WorldSource } from '../world/source';
import type { DrawList } from './drawList';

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
  return { facing: entity.facing, state: 'idle', tags, seed };
}

/** The art that shows an entity in a pose. None for a kind with no look. */
export function entityParts(
  world: WorldSource,
  entity: Entity,
  pose = restingPose(world, entity),
): MatchedPart[] {
  const kind = kindOf(world.settings, entity.kind);
  const chosen = entity.asset ?? kind?.asset;
  if (chosen !== undefined) {
    const asset = world.library.get(chosen);
    return [{ type: asset?.type ?? entity.kind, asset }];
  }
  const look = kind?.look;
  return look ? matchParts(world.library, partsOf(world.settings.characters, look), pose) : [];
}

/** Puts each part's pivot on a position in tiles. */
export function drawParts(
  list: DrawList,
  parts: readonly MatchedPart[],
  at: Point,
  opacity = 1,
  time = list.time,
  depth = at.y,
): void {
  const size = list.scene.world.settings.tileSize;
  for (const { asset } of parts)
    list.addAtPivot(asset, { x: at.x * size, y: at.y * size }, opacity, time, depth);
}

/** In drawing order: the further ones first. */
export function byDepth(entities: Iterable<Entity>): Entity[] {
  return [...entities].sort((a, b) => a.y - b.y || compareText(a.id, b.id));
}

/** Draws entities where they were placed. */
export function drawEntities(list: DrawList, entities: Iterable<Entity>): void {
  for (const entity of byDepth(entities))
    drawParts(list, entityParts(list.scene.world, entity), entity);
  list.sortRaised();
}
