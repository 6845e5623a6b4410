// The files of `--format json`. These are published as JSON Schemas; docs/plain-files.md explains them.
import * as z from 'zod/mini';
import { array, nullable, object, optional } from 'zod/mini';
import { byEffectNumber, EFFECT_MODES } from '../../assets/effect';

/** Raised only when a reader of the one before would go wrong. Fields may be added within one. */
export const PLAIN_VERSION = 1;

const text = z.string();
const number = z.number();
const whole = z.int();
const flag = optional(z.boolean());
const byName = <T extends z.ZodMiniType>(value: T): z.ZodMiniRecord<typeof text, T> =>
  z.record(text, value);
const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniReadonly<z.ZodMiniArray<T>> =>
  z.readonly(array(item));

const xy = { x: number, y: number };
const size = { width: number, height: number };
const point = object(xy);
const rect = object({ ...xy, ...size });
const tags = byName(z.union([number, text]));
const single = z.union([number, text, z.boolean(), z.null(), point, list(point)]);
const value = z.union([single, list(single)]);
const values = byName(value);

const condition = list(object({ name: text, least: whole, most: whole }));
const effect = list(object({ name: text, op: z.enum(['add', 'set', 'flip']), amount: whole }));
const look = { look: optional(text), tags: optional(tags), asset: optional(text) };

const sound = object({
  name: text,
  type: text,
  tags,
  starter: flag,
  file: text,
  volume: number,
  pitchVariation: number,
  loopStart: optional(number),
  loopEnd: optional(number),
});
export type PlainSound = z.infer<typeof sound>;

const darkness = optional(object({ amount: number, color: text }));
const light = optional(
  object({
    color: text,
    radius: number,
    brightness: number,
    cone: number,
    flicker: number,
    shadows: z.boolean(),
  }),
);

const asset = object({
  name: text,
  type: text,
  tags,
  atlas: text,
  once: flag,
  tileOffset: optional(point),
  frames: list(
    object({
      name: text,
      ...size,
      pivot: point,
      duration: number,
      hitboxes: optional(byName(rect)),
      points: optional(byName(point)),
    }),
  ),
});

const curve = list(object({ at: number, value: number }));
const particleEffect = object({
  name: text,
  type: text,
  tags,
  starter: flag,
  mode: z.enum(EFFECT_MODES),
  ...byEffectNumber(() => number),
  sizes: curve,
  opacities: curve,
  colors: list(object({ at: number, value: text })),
  glows: flag,
  sprite: optional(object({ type: text, tags })),
  sprites: list(text),
});

const field = object({
  name: text,
  type: text,
  list: flag,
  default: value,
  min: optional(number),
  max: optional(number),
  options: optional(list(text)),
  enum: optional(text),
  media: optional(text),
});

const terrain = object({
  value: whole,
  name: text,
  symbol: text,
  color: text,
  type: optional(text),
  invisible: flag,
  blocksWalking: flag,
  blocksShots: flag,
  blocksSight: flag,
  needs: optional(condition),
  hurts: optional(number),
  speed: optional(number),
  grip: optional(number),
  facing: optional(number),
  push: optional(number),
  oneWay: flag,
  drops: flag,
});

const destination = object({ map: text, z: whole, x: whole, y: whole });

const game = object({
  generator: text,
  version: z.literal(PLAIN_VERSION),
  name: text,
  tileSize: whole,
  seed: whole,
  screen: object(size),
  game: object({
    force: number,
    mass: number,
    drag: number,
    knockback: number,
    health: number,
    camera: text,
  }),
  atlases: list(object({ name: text, image: text, data: text })),
  assets: list(asset),
  effects: optional(list(particleEffect)),
  types: byName(list(text)),
  tags: list(
    z.union([
      object({ name: text, kind: z.literal('number'), min: number, max: number }),
      object({ name: text, kind: z.literal('periodic'), period: number }),
      object({ name: text, kind: z.literal('choice'), values: list(text), apart: flag }),
    ]),
  ),
  characters: byName(list(object({ type: text, tags }))),
  terrains: list(terrain),
  kinds: byName(
    object({
      plays: optional(text),
      ...look,
      solid: flag,
      size: optional(object(size)),
      light,
      fields: list(field),
    }),
  ),
  enums: byName(list(text)),
  variables: list(
    object({
      name: text,
      label: optional(text),
      item: optional(object(look)),
      perMap: flag,
      fight: flag,
    }),
  ),
  sounds: optional(list(sound)),
  start: nullable(destination),
  maps: list(
    object({
      name: text,
      darkness,
      fields: values,
      floors: list(object({ z: whole, name: text, file: text })),
    }),
  ),
});

const cells = list(whole);
const chunk = { x: whole, y: whole, width: whole, height: whole, cells };

const layer = object({
  name: text,
  terrain: optional(text),
  visible: z.boolean(),
  depth: z.enum(['under', 'sorted', 'over']),
  opacity: number,
  offset: point,
  tint: optional(text),
  group: optional(text),
  fields: values,
  chunks: list(object({ ...chunk, flips: optional(cells), depths: optional(list(number)) })),
});

const entity = object({
  id: text,
  kind: text,
  plays: optional(text),
  name: optional(text),
  ...xy,
  facing: number,
  area: optional(rect),
  cells: rect,
  solid: z.boolean(),
  fields: values,
  parts: list(text),
  effect: optional(text),
  depth: number,
  picture: optional(
    object({
      size: optional(object(size)),
      flip: optional(whole),
      rotation: optional(number),
      opacity: optional(number),
      tint: optional(text),
    }),
  ),
  light,
  darkness,
  logic: optional(
    object({
      on: optional(z.enum(['enter', 'touch', 'use', 'death', 'weight'])),
      needs: optional(condition),
      does: optional(effect),
      once: flag,
      bars: optional(z.enum(['always', 'until-done', 'unless-needs', 'as-block'])),
      wins: flag,
      stays: flag,
    }),
  ),
});

const link = object({
  by: z.enum(['stairs', 'portal']),
  cells: rect,
  to: destination,
  entity: optional(text),
  needs: condition,
});

const floor = object({
  generator: text,
  map: text,
  z: whole,
  name: text,
  background: optional(text),
  darkness,
  fields: values,
  bounds: nullable(rect),
  layers: list(layer),
  terrain: list(object(chunk)),
  collision: list(object(chunk)),
  entities: list(entity),
  links: list(link),
});

export const plainSchemas = { game, floor };

export type PlainGame = z.infer<typeof game>;
export type PlainAsset = z.infer<typeof asset>;
export type PlainFloor = z.infer<typeof floor>;
export type PlainLayer = z.infer<typeof layer>;
export type PlainEntity = z.infer<typeof entity>;
export type PlainLink = z.infer<typeof link>;
