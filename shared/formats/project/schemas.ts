import * as z from 'zod/mini';
import { HALVES, MEDIA_KINDS, type ProjectAsset } from '../../assets/asset';
import { CLIP_LIMITS, EASES } from '../../assets/clip';
import {
  byEffectNumber,
  EFFECT_MODES,
  isInOrder,
  MOST_STOPS,
  type Stop,
} from '../../assets/effect';
import { LOUDEST, MOST_PITCH_VARIATION } from '../../assets/sound';
import type { Stamp } from '../../document/stamp';
import { LIMITS } from '../../limits';
import { BEHAVIOURS, type Entity } from '../../world/entity';
import { FIELD_TYPES } from '../../world/fields';
import { TERRAIN, THEME, type Floor, type Layer } from '../../world/floor';
import { LIGHT_RANGES } from '../../world/light';
import type { GameMap } from '../../world/map';
import type { Settings } from '../../world/settings';
import { MOST_TERRAINS } from '../../world/terrain';
import { ID_PATTERN, isInsidePath } from './layout';
import { FORMAT_VERSION } from './version';

/** The value schema of each dictionary, for the published JSON Schemas. */
export const dictionaryValues = new WeakMap<object, z.ZodMiniType>();

/** Keys that users choose, sorted. `z.record` would drop one that is named `__proto__`. */
function dictionary<T>(value: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> {
  const schema = z.transform((input: unknown, context): Record<string, T> => {
    const refuse = (message: string, path: string[] = []): never => {
      context.issues.push({ code: 'custom', message, input, path });
      return z.NEVER;
    };
    if (typeof input !== 'object' || !input || Array.isArray(input))
      return refuse('expected an object');
    const entries: [string, T][] = [];
    for (const key of Object.keys(input).sort()) {
      const held = (input as Record<string, unknown>)[key];
      if (held === undefined) continue;
      const result = value.safeParse(held);
      entries.push([key, result.success ? result.data : refuse('wrong type', [key])]);
    }
    return Object.fromEntries(entries);
  });
  dictionaryValues.set(schema, value);
  return schema;
}

/** A part that few assets have. Zod leaves a lazy schema out of the code that it compiles. */
function seldom<T extends z.ZodMiniType>(schema: T): z.ZodMiniOptional<z.ZodMiniLazy<T>> {
  return z.optional(z.lazy(() => schema));
}

const text = z.string();
const number = z.number();
const flag = z.optional(z.boolean());
const within = (min: number, max: number): z.ZodMiniNumber => number.check(z.gte(min), z.lte(max));
const whole = (min: number, max: number): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(min), z.lte(max));

const id = text.check(z.regex(ID_PATTERN, 'expected an id'));
const floorNumber = whole(-LIMITS.floor, LIMITS.floor);
const coordinate = within(-2 * LIMITS.coordinate, 2 * LIMITS.coordinate);
const pixels = whole(0, LIMITS.imageSide);
const side = whole(1, LIMITS.imageSide);
const tags = dictionary(z.union([number, text]));
const color = text.check(z.regex(/^#[0-9a-fA-F]{6}$/, 'expected #rrggbb'));
const terrainValue = whole(0, MOST_TERRAINS - 1);
const imagePath = text.check(z.refine(isInsidePath, 'the path leads outside the project folder'));

/** Files list their keys in the order given here. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- zod infers it
function defineSchemas(object: typeof z.strictObject) {
  const point = object({ x: coordinate, y: coordinate });
  const single = z.union([number, text, z.boolean(), z.null(), point, z.array(point)]);
  const fieldValue = z.union([single, z.array(single)]);
  const values = dictionary(fieldValue);
  const extent = within(1 / 64, LIMITS.coordinate);
  const size = z.optional(object({ width: extent, height: extent }));
  const tag = z.discriminatedUnion('kind', [
    object({ name: text, kind: z.literal('number'), min: number, max: number }),
    object({ name: text, kind: z.literal('periodic'), period: number.check(z.gt(0)) }),
    object({ name: text, kind: z.literal('choice'), values: z.array(text), apart: flag }),
  ]);
  const field = object({
    name: text,
    type: z.enum(FIELD_TYPES),
    list: flag,
    default: fieldValue,
    min: z.optional(number),
    max: z.optional(number),
    options: z.optional(z.array(text)),
    enum: z.optional(text),
    media: z.optional(z.enum(MEDIA_KINDS)),
  });
  const fields = z.optional(z.array(field));

  const darkness = z.optional(object({ amount: within(0, 1), color }));
  const light = object({
    color,
    radius: within(...LIGHT_RANGES.radius),
    brightness: within(...LIGHT_RANGES.brightness),
    cone: within(...LIGHT_RANGES.cone),
    flicker: within(...LIGHT_RANGES.flicker),
    shadows: z.boolean(),
  });
  const look = { look: z.optional(text), tags: z.optional(tags), asset: z.optional(text) };
  const variable = object({
    name: text,
    label: z.optional(text),
    item: z.optional(object(look)),
    perMap: flag,
    fight: flag,
  });
  const kind = object({
    name: text,
    plays: z.optional(z.enum(BEHAVIOURS)),
    ...look,
    icon: z.optional(text),
    color: z.optional(color),
    solid: flag,
    size,
    light: z.optional(light),
    godotScene: z.optional(text),
    fields: z.array(field),
  });

  const terrain = object({
    value: terrainValue,
    name: text,
    symbol: text,
    color,
    type: z.optional(text),
    under: z.optional(terrainValue),
    joins: z.optional(z.array(terrainValue)),
    invisible: flag,
    blocksWalking: flag,
    blocksShots: flag,
    blocksSight: flag,
    needs: z.optional(text),
    hurts: z.optional(within(0, 100)),
    speed: z.optional(within(0.05, 10)),
    grip: z.optional(within(0.01, 10)),
    facing: z.optional(whole(0, 270).check(z.multipleOf(90))),
    push: z.optional(within(0, 30)),
    oneWay: flag,
    drops: flag,
  });
  const terrains = z
    .array(terrain)
    .check(
      z.refine(
        (rows) => new Set(rows.map(({ value }) => value)).size === rows.length,
        'two rows have one value',
      ),
    );
  const part = object({ type: text, tags, parent: z.optional(text), point: z.optional(text) });
  const settings = object({
    version: whole(1, FORMAT_VERSION),
    name: text,
    goal: z.optional(text),
    tileSize: whole(1, LIMITS.tileSize),
    seed: z.int(),
    screen: object({ width: whole(1, 1024), height: whole(1, 1024) }),
    game: object({
      force: number.check(z.gte(0)),
      mass: number.check(z.gt(0)),
      drag: number.check(z.gte(0)),
      knockback: number.check(z.gte(0)),
      health: number.check(z.gt(0)),
      camera: z.enum(['follow', 'screen']),
    }),
    types: z.array(text),
    tags: z.array(tag),
    characters: z.array(object({ name: text, parts: z.array(part) })),
    terrains: z.optional(terrains),
    kinds: z.array(kind),
    enums: z.optional(z.array(object({ name: text, options: z.array(text) }))),
    variables: z.optional(z.array(variable)),
    fields: z.optional(object({ map: fields, floor: fields, layer: fields })),
    checks: z.optional(dictionary(z.enum(['warning', 'off']))),
    dismissed: z.optional(z.array(object({ id: text, reason: text }))),
    hhaTypeIds: dictionary(whole(0, 2 ** 32 - 1)),
  });

  const plainFrame = {
    file: imagePath,
    page: z.optional(whole(0, 2 ** 31)),
    rect: z.optional(object({ x: pixels, y: pixels, width: pixels, height: pixels })),
    layer: z.optional(z.string()),
    rotated: seldom(z.union([z.boolean(), z.literal('anticlockwise')])),
    inset: seldom(point),
    width: side,
    height: side,
    pivot: point,
    hitboxes: z.optional(dictionary(object({ x: number, y: number, width: side, height: side }))),
    points: z.optional(dictionary(point)),
    duration: number.check(z.gte(0)),
    mirror: flag,
    colorKey: z.optional(color),
    palette: seldom(z.record(color, color)),
  };
  const offset = whole(-LIMITS.imageSide, LIMITS.imageSide);
  const piece = object({
    from: object(plainFrame),
    flip: z.optional(whole(0, 7)),
    at: object({ x: offset, y: offset }),
    clip: object({ x: pixels, y: pixels, width: pixels, height: pixels }),
    half: z.optional(z.enum(HALVES)),
  });
  const frame = object({ ...plainFrame, pieces: seldom(z.array(piece).check(z.minLength(1))) });
  const seconds = z.optional(number.check(z.gte(0)));
  const sound = object({
    file: imagePath,
    volume: z.optional(within(0, LOUDEST)),
    pitchVariation: z.optional(within(0, MOST_PITCH_VARIATION)),
    loopStart: seconds,
    loopEnd: seconds,
  });
  const curve = <V>(value: z.ZodMiniType<V>): z.ZodMiniType<Stop<V>[]> =>
    z
      .array(object({ at: within(0, 1), value }) as z.ZodMiniType<Stop<V>>)
      .check(
        z.minLength(1),
        z.maxLength(MOST_STOPS),
        z.refine(isInOrder, 'the stops are out of order'),
      );
  const effect = object({
    mode: z.enum(EFFECT_MODES),
    ...byEffectNumber(within),
    sizes: curve(within(0, 1)),
    opacities: curve(within(0, 1)),
    colors: curve(color),
    glows: flag,
    sprite: z.optional(object({ type: text, tags })),
  });
  const time = within(0, CLIP_LIMITS.time);
  const upTo = (most: number): z.ZodMiniOptional<z.ZodMiniNumber> =>
    z.optional(within(-most, most));
  const key = object({
    time,
    x: upTo(CLIP_LIMITS.shift),
    y: upTo(CLIP_LIMITS.shift),
    rotation: upTo(CLIP_LIMITS.rotation),
    scaleX: upTo(CLIP_LIMITS.scale),
    scaleY: upTo(CLIP_LIMITS.scale),
    order: upTo(CLIP_LIMITS.order),
    ease: z.optional(z.enum(EASES)),
  });
  const clip = object({
    duration: within(1, CLIP_LIMITS.time),
    once: flag,
    tracks: z.array(object({ part: text, flip: flag, keys: z.array(key) })),
    events: z.array(object({ time, name: text })),
  });
  const assets = object({
    name: text,
    type: text,
    starter: flag,
    tags,
    tileOffset: seldom(point),
    once: flag,
    grid: seldom(object({ width: side, height: side, margin: pixels, spacing: pixels })),
    frames: z.array(frame),
    sound: seldom(sound),
    effect: seldom(effect),
    clip: seldom(clip),
  }).check(
    z.refine(
      (asset) => MEDIA_KINDS.filter((kind) => asset[kind]).length === (asset.frames.length ? 0 : 1),
      `expected either frames or one of: ${MEDIA_KINDS.join(', ')}`,
    ),
  );

  const stretched = within(1 / 64, LIMITS.pictureSide);
  const picture = object({
    size: z.optional(object({ width: stretched, height: stretched })),
    flip: z.optional(whole(0, 3)),
    rotation: z.optional(number),
    opacity: z.optional(within(0, 1)),
    tint: z.optional(color),
    stands: z.optional(coordinate),
    depth: z.optional(z.enum(['under', 'over'])),
  });
  const entity = {
    kind: text,
    name: z.optional(text),
    floor: z.optional(id),
    x: coordinate,
    y: coordinate,
    z: floorNumber,
    facing: number,
    size,
    asset: z.optional(text),
    picture: z.optional(picture),
    light: z.optional(z.partial(light)),
    darkness,
    hidden: flag,
    locked: flag,
    copyOf: z.optional(object({ stamp: text, flip: whole(0, 7) })),
    part: z.optional(text),
    fields: values,
  };
  const entities = object({ ...entity, z: z.optional(floorNumber) }).check(
    z.refine((stored) => (stored.floor ?? stored.z) !== undefined, 'expected "floor"'),
  );
  const maps = object({ name: text, order: number, darkness, fields: z.optional(values) });
  const cells = z.array(whole(0, 2 ** 31));
  const style = {
    group: z.optional(text),
    visible: z.boolean(),
    depth: z.optional(z.enum(['sorted', 'over'])),
    opacity: within(0, 1),
    tint: z.optional(color),
    offset: point,
  };
  const stamps = object({
    name: text,
    width: whole(1, LIMITS.gestureCells),
    height: whole(1, LIMITS.gestureCells),
    palette: z.array(text),
    terrain: z.optional(z.array(terrainValue)),
    theme: z.optional(cells),
    layers: z.array(object({ name: text, style: z.optional(z.partial(object(style))), cells })),
    entities: z.array(object({ id: text, ...entity })),
  }).check(
    z.refine(({ width, height }) => width * height <= LIMITS.gestureCells, 'too many cells'),
    z.refine(({ width, height, terrain, theme, layers }) => {
      const planes = [terrain, theme, ...layers.map((layer) => layer.cells)];
      return planes.every((plane) => !plane || plane.length === width * height);
    }, 'each list of cells must have width × height entries'),
    z.refine(({ palette, theme = [], layers }) => {
      const planes = [theme, ...layers.map((layer) => layer.cells)];
      return planes.every((plane) => plane.every((cell) => !cell || cell >>> 3 < palette.length));
    }, 'a cell points past the end of the palette'),
  );

  const floor = object({
    map: z.optional(id),
    z: floorNumber,
    name: text,
    theme: z.optional(text),
    hideTerrain: flag,
    background: z.optional(color),
    darkness,
    source: z.optional(
      object({
        file: text,
        terrain: z.optional(dictionary(text)),
        kinds: z.optional(dictionary(text)),
        cells: z.optional(text),
      }),
    ),
    covered: z.optional(
      z.array(object({ x: coordinate, y: coordinate, was: z.array(whole(0, MOST_TERRAINS - 1)) })),
    ),
    fields: z.optional(values),
  });
  const layer = object({
    id: id.check(z.refine((name) => name !== TERRAIN && name !== THEME, 'the id is reserved')),
    name: text,
    group: style.group,
    groupHidden: flag,
    groupLocked: flag,
    visible: style.visible,
    shown: flag,
    locked: z.boolean(),
    depth: style.depth,
    opacity: style.opacity,
    tint: style.tint,
    offset: style.offset,
    fields: z.optional(values),
  });
  return { settings, assets, entities, maps, stamps, floor, layer, picture };
}

export type Schemas = ReturnType<typeof defineSchemas>;

/** A key that is not known is an error, since the next save would drop it. */
export const readSchemas: Schemas = defineSchemas(z.strictObject);

let looseSchemas: Schemas | undefined;

/** Objects in memory may carry more than their type says, such as a place used as a point. */
export function writeSchemas(): Schemas {
  return (looseSchemas ??= defineSchemas(z.object as unknown as typeof z.strictObject));
}

type Complete<T> = { readonly [K in keyof T]-?: Complete<NonNullable<T[K]>> };
type Stores<Model, Schema extends z.ZodMiniType> =
  Complete<z.output<Schema>> extends Complete<Model> ? true : false;
type AllTrue<T extends true[]> = T;

/** Stops compiling when the model gains a field that saves would leave out. */
export type EveryFieldIsStored = AllTrue<
  [
    Stores<Settings, Schemas['settings']>,
    Stores<Omit<ProjectAsset, 'id'>, Schemas['assets']>,
    Stores<Omit<Entity, 'id'>, Schemas['entities']>,
    Stores<Omit<Stamp, 'id'>, Schemas['stamps']>,
    Stores<Omit<Floor, 'id' | 'layers'>, Schemas['floor']>,
    Stores<Omit<GameMap, 'id'>, Schemas['maps']>,
    Stores<Layer, Schemas['layer']>,
  ]
>;
