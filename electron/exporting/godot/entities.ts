import { PART_TAG_WEIGHT } from '@shared/assets/characters';
import type { Query } from '@shared/assets/query';
import { own } from '@shared/collections';
import { entityParts, entityQueries, restingPose } from '@shared/draw/entities';
import { turnedSize } from '@shared/draw/picture';
import type { PlainAsset, PlainEntity } from '@shared/formats/plain/schemas';
import { toRadians } from '@shared/math/angle';
import type { Point, Rect, Size } from '@shared/math/geometry';
import { liesFlat } from '@shared/sim/draw';
import type { Picture } from '@shared/world/entity';
import { behaviourOf, kindOf } from '@shared/world/kinds';
import type { GameWorld } from '@shared/world/source';
import { Flip } from '@shared/world/tiles';
import type { Context } from './context';
import { inPixels, logicValue, metadata, typedFields } from './fields';
import { wholePivot } from './sprites';
import {
  modulation,
  nodeName,
  rect2i,
  stringName,
  vector2,
  type Document,
  type Properties,
  type Value,
} from './text';

/** The scene that nodes are added to. */
export interface Stage extends Context {
  readonly document: Document;
  readonly world: GameWorld;
}

function offsetValue({ x, y }: Point): Value | undefined {
  return x || y ? vector2({ x, y }) : undefined;
}

/** We draw on whole pixels, so a part is nudged from an entity that stands between two. */
function atPivot({ frames }: PlainAsset, at: Point): Point {
  const { pivot } = frames[0]!;
  const whole = wholePivot(pivot);
  return {
    x: Math.round(at.x - pivot.x) + whole.x - at.x,
    y: Math.round(at.y - pivot.y) + whole.y - at.y,
  };
}

/** A picture is centred on its entity, whatever its pivot. `drawn` is its size before any scaling. */
function asPicture(
  { frames }: PlainAsset,
  drawn: Size,
  at: Point,
  { size = drawn, flip = 0, rotation = 0, tint, opacity }: Picture,
): [Point, Properties] {
  const { width, height, pivot } = frames[0]!;
  const box = turnedSize(size, rotation);
  const nudge = (centre: number, length: number): number => {
    const half = Math.max(1, Math.ceil(length - 0.01)) / 2;
    return Math.round(centre - half) + half - centre;
  };
  const whole = wholePivot(pivot);
  const properties = {
    modulate: modulation(tint, opacity),
    rotation: toRadians(rotation) || undefined,
    scale: vector2({
      x: (size.width / width) * (flip & Flip.X ? -1 : 1),
      y: (size.height / height) * (flip & Flip.Y ? -1 : 1),
    }),
    offset: offsetValue({ x: whole.x - width / 2, y: whole.y - height / 2 }),
  };
  return [{ x: nudge(at.x, box.width), y: nudge(at.y, box.height) }, properties];
}

export function addSprite(
  { document, sprites }: Stage,
  parent: string,
  index: number,
  asset: PlainAsset,
  properties: Properties = {},
): void {
  document.node(
    { name: `Part${index + 1}`, type: 'AnimatedSprite2D', parent },
    {
      ...properties,
      sprite_frames: document.external('SpriteFrames', sprites.pathOf(asset)),
      animation: stringName(asset.name),
      autoplay: asset.frames.length > 1 ? asset.name : undefined,
    },
  );
}

/** What a query wants on top of facing and state. */
function partOf({ type, tags = {}, weights = {} }: Query): Properties {
  const wanted = Object.entries(tags).filter(([tag]) => own(weights, tag) === PART_TAG_WEIGHT);
  return { type, tags: Object.fromEntries(wanted) };
}

function addArt(stage: Stage, parent: string, { id, parts }: PlainEntity): void {
  const { document, world, sprites } = stage;
  const entity = world.entities.get(id)!;
  const { tileSize } = world.settings;
  const at = inPixels(entity, tileSize);
  // `Art` is what is sorted by y, so it lies where the picture stands.
  const stands = (entity.picture?.stands ?? 0) * tileSize;
  const pose = restingPose(world, entity);
  const queries = entity.picture ? [] : entityQueries(world, entity, pose);
  const art = document.node(
    { name: 'Art', type: 'Node2D', parent },
    {
      position: offsetValue({ x: 0, y: stands }),
      ...(queries.length > 0 && {
        script: document.script('character'),
        ...{ parts: queries.map(partOf), facing: pose.facing, state: pose.state },
      }),
    },
  );
  entityParts(world, entity).forEach((part, index) => {
    const asset = sprites.named(parts[index]!);
    const [{ x, y }, properties] =
      entity.picture && part.asset
        ? asPicture(asset, part.asset.frames[0]!, at, entity.picture)
        : [atPivot(asset, at), {}];
    const position = offsetValue({ x, y: y - stands });
    addSprite(stage, art, index, asset, { position, ...properties });
  });
}

/** `area` and `origin` are in tiles. */
function addShape(stage: Stage, parent: string, area: Rect, origin: Point, isOff = false): void {
  const { document, world } = stage;
  const { tileSize } = world.settings;
  const size = inPixels({ x: area.width, y: area.height }, tileSize);
  const centre = { x: area.x + area.width / 2 - origin.x, y: area.y + area.height / 2 - origin.y };
  document.node(
    { name: 'Shape', type: 'CollisionShape2D', parent },
    {
      position: offsetValue(inPixels(centre, tileSize)),
      shape: document.internal('RectangleShape2D', `${size.x} ${size.y}`, { size: vector2(size) }),
      disabled: isOff || undefined,
    },
  );
}

/** Returns the path of its node. */
export function addEntity(stage: Stage, parent: string, entity: PlainEntity): string {
  const { document, world } = stage;
  const { id, kind, plays, name, facing, area, cells, solid, logic } = entity;
  const { tileSize } = world.settings;
  const stored = world.entities.get(id)!;
  const head = { name: nodeName(`${name ?? kind}_${id}`), parent, groups: [kind] };
  const properties = {
    position: vector2(inPixels(entity, tileSize)),
    ...metadata(typedFields(kindOf(world.settings, kind)?.fields, entity.fields, tileSize), {
      ...{ id, kind, plays, name, facing, solid, cells: rect2i(cells) },
      size: area && vector2(inPixels({ x: area.width, y: area.height }, tileSize)),
      flat: liesFlat({ behaviour: behaviourOf(world.settings, entity), solid }) || undefined,
      logic: logic && logicValue(logic),
    }),
  };
  const scene = stage.standInFor(kind);
  if (scene)
    return document.node(
      { ...head, instance: document.external('PackedScene', scene) },
      properties,
    );

  const type = area ? 'Area2D' : solid ? 'StaticBody2D' : 'Node2D';
  const path = document.node(
    { ...head, type },
    { y_sort_enabled: stored.picture?.stands ? true : undefined, ...properties },
  );
  if (entity.parts.length > 0) addArt(stage, path, entity);
  if (area) addShape(stage, path, area, entity);
  if (solid) {
    const body = area ? document.node({ name: 'Body', type: 'StaticBody2D', parent: path }) : path;
    addShape(stage, body, cells, entity, restingPose(world, stored).state === 'open');
  }
  return path;
}
