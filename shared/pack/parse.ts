// The JSON parts of a pack. Whatever passes here is safe to draw and to simulate.
import { MEDIA_KINDS } from '../assets/asset';
import { CLIP_LIMITS, EASES } from '../assets/clip';
import { byEffectNumber, EFFECT_MODES } from '../assets/effect';
import { LOUDEST, MOST_PITCH_VARIATION } from '../assets/sound';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { CHUNK_SIZE } from '../world/chunk';
import type { Entity } from '../world/entity';
import { builtInKind, upgradeKinds } from '../world/kinds';
import { LIGHT_RANGES } from '../world/light';
import { MOST_TERRAINS } from '../world/terrain';
import {
  EXTRUDE,
  NO_BLOCK,
  REGION_CHUNKS,
  type FrameRow,
  type MediaEntry,
  type PackIndex,
  type StoredIndex,
} from './format';
import * as is from './shape';

const REGION_REACH = LIMITS.coordinate / CHUNK_SIZE / REGION_CHUNKS + 1;

const number = is.number();
const floorNumber = is.whole(-LIMITS.floor, LIMITS.floor);
const side = is.whole(1, LIMITS.imageSide);
const pageSide = is.whole(1, LIMITS.imageSide + 2 * EXTRUDE);
const pixel = is.whole(0, LIMITS.imageSide);
const point = is.record({ x: number, y: number });
const tagValues = is.dictionary(is.either(is.text, number));
const singleValue = is.either(number, is.text, is.flag, is.oneOf(null), point, is.list(point));
const fieldValue = is.either(singleValue, is.list(singleValue));
const values = is.dictionary(fieldValue);
const extent = is.number(1 / 64, LIMITS.coordinate);
const size = is.record({ width: extent, height: extent });

const fields = is.list(
  is.recordWith(
    { name: is.text, type: is.text, default: fieldValue },
    { list: is.flag, min: number, max: number, options: is.list(is.text), enum: is.text },
  ),
);

const darkness = is.record({ amount: is.number(0, 1), color: is.color });
const light = {
  color: is.color,
  radius: is.number(...LIGHT_RANGES.radius),
  brightness: is.number(...LIGHT_RANGES.brightness),
  cone: is.number(...LIGHT_RANGES.cone),
  flicker: is.number(...LIGHT_RANGES.flicker),
  shadows: is.flag,
};

const look = { look: is.text, tags: tagValues, asset: is.text };
const kind = is.recordWith(
  { name: is.text, fields },
  { ...look, plays: is.text, solid: is.flag, size, light: is.record(light) },
);
const variable = is.recordWith(
  { name: is.text },
  { label: is.text, item: is.recordWith({}, look), perMap: is.flag, fight: is.flag },
);

const terrainValue = is.whole(0, MOST_TERRAINS - 1);
const terrain = is.recordWith(
  { value: terrainValue, name: is.text, symbol: is.text, color: is.color },
  {
    type: is.text,
    under: terrainValue,
    joins: is.list(terrainValue),
    invisible: is.flag,
    blocksWalking: is.flag,
    blocksShots: is.flag,
    blocksSight: is.flag,
    needs: is.text,
    hurts: is.number(0, 100),
    speed: is.number(0.05, 10),
    grip: is.number(0.01, 10),
    facing: is.oneOf(0, 90, 180, 270),
    push: is.number(0, 30),
    oneWay: is.flag,
    drops: is.flag,
  },
);

const part = is.recordWith({ type: is.text, tags: tagValues }, { parent: is.text, point: is.text });

const settings = is.record({
  name: is.text,
  goal: is.optional(is.text),
  tileSize: is.whole(1, LIMITS.tileSize),
  seed: number,
  screen: is.record({ width: is.number(1), height: is.number(1) }),
  types: is.list(is.text),
  tags: is.list(
    is.either(
      is.record({ name: is.text, kind: is.oneOf('number'), min: number, max: number }),
      is.record({ name: is.text, kind: is.oneOf('periodic'), period: is.number(Number.MIN_VALUE) }),
      is.record({ name: is.text, kind: is.oneOf('choice'), values: is.list(is.text) }),
    ),
  ),
  characters: is.list(is.record({ name: is.text, parts: is.list(part) })),
  terrains: is.optional(is.list(terrain)),
  kinds: is.list(kind),
  enums: is.optional(is.list(is.record({ name: is.text, options: is.list(is.text) }))),
  variables: is.optional(is.list(variable)),
  fields: is.optional(is.recordWith({}, { map: fields, floor: fields, layer: fields })),
  game: is.record({
    force: number,
    mass: number,
    drag: number,
    knockback: number,
    health: number,
    camera: is.text,
  }),
});

const map = is.recordWith({ id: is.text, name: is.text }, { darkness, fields: values });
const onFloor = { map: is.optional(is.text), z: floorNumber };

const layer = is.recordWith(
  { id: is.text, name: is.text, visible: is.flag, opacity: is.number(0, 1), offset: point },
  { depth: is.oneOf('sorted', 'over'), tint: is.color, group: is.text, fields: values },
);

const floor = is.recordWith(
  { id: is.text, ...onFloor, name: is.text, layers: is.list(layer) },
  { theme: is.text, hideTerrain: is.flag, background: is.color, darkness, fields: values },
);

const frame = is.row(
  ...[side, side, number, number, is.number(0), is.whole(NO_BLOCK, 2 ** 31)],
  ...[pixel, pixel, pixel, pixel, pixel, pixel],
);

const marks = is.recordWith(
  {},
  {
    hitboxes: is.dictionary(is.record({ x: number, y: number, width: side, height: side })),
    points: is.dictionary(point),
  },
);

const sprite = is.record({
  id: is.text,
  name: is.text,
  type: is.text,
  tags: tagValues,
  frames: is.list(frame, 1),
  marks: is.optional(is.list(marks)),
  starter: is.optional(is.flag),
  tileOffset: is.optional(point),
  once: is.optional(is.flag),
  missing: is.optional(is.flag),
});

/** A record without the key is of a form that we do not know, and is skipped as an unknown kind is. */
function marked(key: string, shape: is.Shape): is.Shape {
  return (value) => (Object.hasOwn(value as object, key) ? shape(value) : undefined);
}

/** An asset of another kind than sprite. */
function media(data: Readonly<Record<string, is.Shape>>): is.Shape {
  return is.recordWith(
    { id: is.text, name: is.text, type: is.text, tags: tagValues, ...data },
    { starter: is.flag, block: is.whole(0, 2 ** 31) },
  );
}

const sound = media({
  sound: is.recordWith(
    {},
    {
      volume: is.number(0, LOUDEST),
      pitchVariation: is.number(0, MOST_PITCH_VARIATION),
      loopStart: is.number(0),
      loopEnd: is.number(0),
    },
  ),
});

const curve = (value: is.Shape): is.Shape => is.list(is.record({ at: is.number(0, 1), value }), 1);
const effect = media({
  effect: is.record({
    mode: is.oneOf(...EFFECT_MODES),
    ...byEffectNumber(is.number),
    sizes: curve(is.number(0, 1)),
    opacities: curve(is.number(0, 1)),
    colors: curve(is.color),
    glows: is.optional(is.flag),
    sprite: is.optional(is.record({ type: is.text, tags: tagValues })),
  }),
});

const time = is.number(0, CLIP_LIMITS.time);
const upTo = (most: number): is.Shape => is.number(-most, most);
const [shift, scale] = [upTo(CLIP_LIMITS.shift), upTo(CLIP_LIMITS.scale)];
const key = is.recordWith(
  { time },
  {
    ...{ x: shift, y: shift, rotation: upTo(CLIP_LIMITS.rotation), scaleX: scale, scaleY: scale },
    ...{ order: number, ease: is.oneOf(...EASES) },
  },
);
const clip = media({
  clip: is.record({
    duration: is.number(1, CLIP_LIMITS.time),
    once: is.optional(is.flag),
    tracks: is.list(is.recordWith({ part: is.text, keys: is.list(key) }, { flip: is.flag })),
    events: is.list(is.record({ time, name: is.text })),
  }),
});

const stored = {
  offset: is.whole(0, Number.MAX_SAFE_INTEGER),
  size: is.whole(1, LIMITS.fileBytes),
  rawSize: is.whole(0, LIMITS.inflatedBytes),
  crc: is.whole(0, 2 ** 32 - 1),
};
const regionNumber = is.whole(-REGION_REACH, REGION_REACH);
const area = is.record({ ...stored, ...onFloor, x: regionNumber, y: regionNumber });

const index = is.record({
  settings,
  palette: is.list(is.text, 1),
  maps: is.optional(is.list(map)),
  floors: is.list(floor),
  assets: is.list(
    is.byKind({ sprite, sound: marked('sound', sound), effect: marked('effect', effect), clip }),
  ),
  blocks: is.list(
    is.byKind({
      page: is.record({ ...stored, type: is.text, width: pageSide, height: pageSide }),
      region: area,
      outlines: area,
      entities: is.record({ ...stored, ...onFloor }),
      sound: marked('format', is.record(stored)),
    }),
  ),
});

const position = is.number(-LIMITS.coordinate - 1, LIMITS.coordinate + 1);
const stretched = is.number(0, LIMITS.pictureSide);
const picture = is.recordWith(
  {},
  {
    size: is.record({ width: stretched, height: stretched }),
    flip: is.whole(0, 3),
    rotation: number,
    opacity: is.number(0, 1),
    tint: is.color,
    stands: number,
    depth: is.oneOf('under', 'over'),
  },
);
const entities = is.list(
  is.record({
    id: is.text,
    kind: is.text,
    name: is.optional(is.text),
    x: position,
    y: position,
    z: floorNumber,
    facing: number,
    size: is.optional(size),
    fields: values,
    asset: is.optional(is.text),
    picture: is.optional(picture),
    light: is.optional(is.recordWith({}, light)),
    darkness: is.optional(darkness),
  }),
);

function fitsItsPage({ blocks }: StoredIndex, row: FrameRow): boolean {
  const [frameWidth, frameHeight, , , , block, x, y, width, height, left, top] = row;
  if (left + width > frameWidth || top + height > frameHeight) return false;
  if (block === NO_BLOCK) return width === 0 && height === 0;
  const page = blocks[block];
  return page?.kind === 'page' && x + width <= page.width && y + height <= page.height;
}

/**
 * Assets of unknown kinds are dropped, as are unknown behaviours. Unknown blocks stay, since frames
 * refer to blocks by position.
 */
export function parseIndex(bytes: Uint8Array, version: number): PackIndex {
  const parsed = is.parseShaped<StoredIndex>(bytes, index);
  const assets = parsed.assets.filter((asset) => asset.kind === 'sprite');
  const media = parsed.assets.filter((asset): asset is MediaEntry =>
    MEDIA_KINDS.some((kind) => kind === asset.kind && kind in asset),
  );
  const stray = assets.find(({ frames }) => !frames.every((row) => fitsItsPage(parsed, row)));
  if (stray) throw new InputError(`a frame of "${stray.name}" lies outside its page`);
  const known = parsed.settings.kinds.map(({ plays, ...kind }) =>
    builtInKind(plays) ? { ...kind, plays } : kind,
  );
  const kinds = version === 1 ? upgradeKinds(known) : known;
  return { ...parsed, settings: { ...parsed.settings, kinds }, assets, media };
}

export function parseEntities(bytes: Uint8Array): Entity[] {
  return is.parseShaped<Entity[]>(bytes, entities);
}
