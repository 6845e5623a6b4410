// The JSON parts of a pack. Whatever passes here is safe to draw and to simulate.
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { CHUNK_SIZE } from '../world/chunk';
import type { Entity } from '../world/entity';
import { EXTRUDE, NO_BLOCK, REGION_CHUNKS, type FrameRow, type PackIndex } from './format';
import * as is from './shape';

const REGION_REACH = LIMITS.coordinate / CHUNK_SIZE / REGION_CHUNKS + 1;

const number = is.number();
const floorNumber = is.whole(-LIMITS.floor, LIMITS.floor);
const side = is.whole(1, LIMITS.imageSide);
const pageSide = is.whole(1, LIMITS.imageSide + 2 * EXTRUDE);
const pixel = is.whole(0, LIMITS.imageSide);
const point = is.record({ x: number, y: number });
const tagValues = is.dictionary(is.either(is.text, number));
const fieldValue = is.either(number, is.text, is.flag, is.oneOf(null), point, is.list(point));

const settings = is.record({
  name: is.text,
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
  characters: is.list(
    is.record({ name: is.text, parts: is.list(is.record({ type: is.text, tags: tagValues })) }),
  ),
  kinds: is.list(
    is.record({
      name: is.text,
      look: is.optional(is.text),
      fields: is.list(is.record({ name: is.text, type: is.text, default: fieldValue })),
    }),
  ),
  game: is.record({
    force: number,
    mass: number,
    drag: number,
    knockback: number,
    health: number,
    camera: is.text,
  }),
});

const floor = is.record({
  id: is.text,
  z: floorNumber,
  name: is.text,
  theme: is.optional(is.text),
  hideTerrain: is.optional(is.flag),
  layers: is.list(
    is.record({
      id: is.text,
      name: is.text,
      visible: is.flag,
      opacity: is.number(0, 1),
      offset: point,
    }),
  ),
});

const frame = is.row(
  ...[side, side, number, number, is.number(0), is.whole(NO_BLOCK, 2 ** 31)],
  ...[pixel, pixel, pixel, pixel, pixel, pixel],
);

const sprite = is.record({
  id: is.text,
  name: is.text,
  type: is.text,
  tags: tagValues,
  frames: is.list(frame, 1),
  starter: is.optional(is.flag),
  tileOffset: is.optional(point),
  missing: is.optional(is.flag),
});

const stored = {
  offset: is.whole(0, Number.MAX_SAFE_INTEGER),
  size: is.whole(1, LIMITS.fileBytes),
  rawSize: is.whole(0, LIMITS.inflatedBytes),
  crc: is.whole(0, 2 ** 32 - 1),
};
const regionNumber = is.whole(-REGION_REACH, REGION_REACH);
const area = is.record({ ...stored, z: floorNumber, x: regionNumber, y: regionNumber });

const index = is.record({
  settings,
  palette: is.list(is.text, 1),
  floors: is.list(floor),
  assets: is.list(is.byKind({ sprite })),
  blocks: is.list(
    is.byKind({
      page: is.record({ ...stored, type: is.text, width: pageSide, height: pageSide }),
      region: area,
      outlines: area,
      entities: is.record({ ...stored, z: floorNumber }),
    }),
  ),
});

const position = is.number(-LIMITS.coordinate - 1, LIMITS.coordinate + 1);
const entities = is.list(
  is.record({
    id: is.text,
    kind: is.text,
    name: is.optional(is.text),
    x: position,
    y: position,
    z: floorNumber,
    facing: number,
    fields: is.dictionary(fieldValue),
    asset: is.optional(is.text),
  }),
);

function fitsItsPage({ blocks }: PackIndex, row: FrameRow): boolean {
  const [frameWidth, frameHeight, , , , block, x, y, width, height, left, top] = row;
  if (left + width > frameWidth || top + height > frameHeight) return false;
  if (block === NO_BLOCK) return width === 0 && height === 0;
  const page = blocks[block];
  return page?.kind === 'page' && x + width <= page.width && y + height <= page.height;
}

/** Assets of unknown kinds are dropped. Such blocks stay, since frames refer to blocks by position. */
export function parseIndex(bytes: Uint8Array): PackIndex {
  const parsed = is.parseShaped<PackIndex>(bytes, index);
  const assets = parsed.assets.filter((asset) => asset.kind === 'sprite');
  const stray = assets.find(({ frames }) => !frames.every((row) => fitsItsPage(parsed, row)));
  if (stray) throw new InputError(`a frame of "${stray.name}" lies outside its page`);
  return { ...parsed, assets };
}

export function parseEntities(bytes: Uint8Array): Entity[] {
  return is.parseShaped<Entity[]>(bytes, entities);
}
