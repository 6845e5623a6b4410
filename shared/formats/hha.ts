// Handmade Hero's asset file, version 0. docs/exporting.md has the layout.
import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { fitsTag, type TagDefinition, type TagValue } from '../assets/tags';
import { groupBy, own } from '../collections';
import { InputError } from '../errors';
import type { Image } from '../image/image';
import { toRadians } from '../math/angle';
import type { Point, Size } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Settings } from '../world/settings';
import { hhaFrameTagId, hhaTagIds, hhaTypeIds, MOST_HHA_ID } from './hhaIds';

const MAGIC = 0x66616868; // hhaf
const [HEADER_SIZE, TAG_SIZE, TYPE_SIZE, ASSET_SIZE] = [44, 8, 12, 32];

type HhaTag = readonly [id: number, value: number];

export interface HhaBitmap extends Size {
  readonly typeId: number;
  readonly tags: readonly HhaTag[];
  readonly pivot: Point;
}

export interface HhaFrame<A extends Asset> {
  readonly typeId: number;
  readonly tags: readonly HhaTag[];
  readonly frame: A['frames'][number];
}

/** Starter art that has stood aside is left out, as that engine could not tell it apart. */
function matchableByType<A extends Asset>(library: Library<A>): [string, readonly A[]][] {
  const types = new Set(library.assets.map(({ type }) => type));
  return [...types].map((type) => [type, library.ofType(type)]);
}

function tagNumber(tag: TagDefinition, value: TagValue): number {
  if (tag.kind === 'choice') return tag.values.indexOf(String(value));
  return tag.name === 'facing' ? toRadians(wrap(Number(value), 360)) : Number(value);
}

function tagsOf(asset: Asset, settings: Settings, ids: ReadonlyMap<string, number>): HhaTag[] {
  return settings.tags.flatMap((tag): HhaTag[] => {
    const value = own(asset.tags, tag.name);
    return fitsTag(tag, value) ? [[ids.get(tag.name)!, tagNumber(tag, value)]] : [];
  });
}

function checkTypeIds(ids: ReadonlyMap<string, number>): void {
  for (const [id, types] of groupBy(ids.keys(), (type) => ids.get(type)!)) {
    const names = types.map((type) => `"${type}"`).join(' and ');
    if (types.length > 1) throw new InputError(`${names} have the same .hha type id, ${id}`);
    if (!Number.isInteger(id) || id < 1 || id > MOST_HHA_ID) {
      throw new InputError(`the .hha type id of ${names} must be from 1 to ${MOST_HHA_ID}`);
    }
  }
}

/** One entry for each frame, by type id, then by name. */
export function hhaFrames<A extends Asset>(settings: Settings, library: Library<A>): HhaFrame<A>[] {
  const byType = matchableByType(library);
  const typeIds = hhaTypeIds(
    settings,
    byType.map(([type]) => type),
  );
  const tagIds = hhaTagIds(settings);
  const frameTag = hhaFrameTagId(settings);
  checkTypeIds(typeIds);
  return byType
    .flatMap(([type, assets]) => {
      const animated = assets.some(({ frames }) => frames.length > 1);
      return assets.flatMap((asset) => {
        const tags = tagsOf(asset, settings, tagIds);
        return asset.frames.map((frame, index): HhaFrame<A> => ({
          typeId: typeIds.get(type)!,
          tags: animated ? [...tags, [frameTag, index]] : tags,
          frame,
        }));
      });
    })
    .sort((a, b) => a.typeId - b.typeId);
}

export function partlyTaggedWarnings(settings: Settings, library: Library): string[] {
  return matchableByType(library).flatMap(([type, assets]) =>
    settings.tags.flatMap((tag) => {
      const bare = assets.filter(({ tags }) => !fitsTag(tag, own(tags, tag.name)));
      if (bare.length === 0 || bare.length === assets.length) return [];
      return (
        `type "${type}" is partly tagged: "${tag.name}" is missing on ${bare.length} of its ` +
        `${assets.length} assets, such as "${bare[0]!.name}", and Handmade Hero's matcher takes a ` +
        'missing tag for a perfect match'
      );
    }),
  );
}

/** BGRA, bottom row first, with each colour multiplied by the square root of alpha. */
export function hhaPixels({ width, height, data }: Image): Uint8Array {
  const pixels = new Uint8Array(data.length);
  for (let y = height - 1, to = 0; y >= 0; y--) {
    for (let from = y * width * 4, end = from + width * 4; from < end; from += 4) {
      const share = Math.sqrt(data[from + 3]! / 255);
      pixels[to++] = data[from + 2]! * share + 0.5;
      pixels[to++] = data[from + 1]! * share + 0.5;
      pixels[to++] = data[from]! * share + 0.5;
      pixels[to++] = data[from + 3]!;
    }
  }
  return pixels;
}

/** All of the file but the pixels, which follow it in the order of `bitmaps`. */
export function hhaTables(bitmaps: readonly HhaBitmap[]): Uint8Array {
  const tags = bitmaps.flatMap((bitmap) => bitmap.tags);
  const types = groupBy(bitmaps.keys(), (index) => bitmaps[index]!.typeId);
  const typesAt = HEADER_SIZE + (tags.length + 1) * TAG_SIZE;
  const assetsAt = typesAt + types.size * TYPE_SIZE;
  const view = new DataView(new ArrayBuffer(assetsAt + (bitmaps.length + 1) * ASSET_SIZE));
  let at = 0;
  const u32 = (value: number): void => view.setUint32((at += 4) - 4, value, true);
  const f32 = (value: number): void => view.setFloat32((at += 4) - 4, value, true);
  const u64 = (value: number): void => view.setBigUint64((at += 8) - 8, BigInt(value), true);

  [MAGIC, 0, tags.length + 1, types.size, bitmaps.length + 1].forEach(u32);
  [HEADER_SIZE, typesAt, assetsAt].forEach(u64);
  at += TAG_SIZE;
  for (const [id, value] of tags) {
    u32(id);
    f32(value);
  }
  for (const [id, indices] of types) [id, indices[0]! + 1, indices.at(-1)! + 2].forEach(u32);
  at += ASSET_SIZE;
  let [pixelsAt, firstTag] = [view.byteLength, 1];
  for (const { width, height, pivot, tags } of bitmaps) {
    u64(pixelsAt);
    [firstTag, firstTag + tags.length, width, height].forEach(u32);
    [pivot.x / width, 1 - pivot.y / height].forEach(f32);
    pixelsAt += width * height * 4;
    firstTag += tags.length;
  }
  return new Uint8Array(view.buffer);
}
