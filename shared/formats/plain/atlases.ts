import type { Art } from '../../baking/art';
import type { Pause } from '../../baking/floors';
import { compareText, getOrCreate, uniqueNamer } from '../../collections';
import { createImage, visibleBounds, type Image } from '../../image/image';
import type { Point, Rect, Size } from '../../math/geometry';
import { GENERATED_NOTICE } from '../../pack/constants';
import { crc32 } from '../../pack/crc32';
import { EXTRUDE } from '../../pack/format';
import { fitsOnePage, layOutPages, type Box } from '../../pack/layout';
import { copyVisible, extrudeOnto } from '../../pack/pixels';
import { packSkyline, type Layout } from '../../pack/skyline';
import type { PlainAsset } from './schemas';

/** A frame's visible pixels, and where they lie in it. */
interface Trimmed {
  readonly bounds: Rect;
  /** Frames that look the same share one. */
  readonly box: PictureBox;
}

interface PictureBox extends Box {
  readonly image: Image;
}

interface Entry {
  readonly art: Art;
  readonly frames: readonly Trimmed[];
}

/** In TexturePacker's words. Phaser reads `pivot`, and Pixi `anchor`. */
export interface AtlasFrame {
  readonly frame: Point & { readonly w: number; readonly h: number };
  readonly rotated: false;
  readonly trimmed: boolean;
  readonly spriteSourceSize: AtlasFrame['frame'];
  readonly sourceSize: { readonly w: number; readonly h: number };
  readonly pivot: Point;
  readonly anchor: Point;
  readonly duration: number;
}

export interface Atlas {
  readonly name: string;
  readonly image: Image;
  readonly frames: ReadonlyMap<string, AtlasFrame>;
  readonly assets: readonly PlainAsset[];
}

export interface Atlases {
  readonly atlases: readonly Atlas[];
  /** By the art's id, in the order given. */
  readonly assets: ReadonlyMap<string, PlainAsset>;
}

/** Loaders refuse a frame of no size, so a blank one keeps a pixel. */
const CORNER: Rect = { x: 0, y: 0, width: 1, height: 1 };

function trimmer(): (frame: Image) => Trimmed {
  const known = new Map<number, PictureBox[]>();
  return (frame) => {
    const bounds = visibleBounds(frame) ?? CORNER;
    const image = createImage(bounds.width, bounds.height);
    copyVisible(frame, bounds, image.data);
    const rank = crc32(image.data);
    const alike = getOrCreate(known, rank, (): PictureBox[] => []);
    const isSame = ({ image: { width, height, data } }: PictureBox): boolean =>
      width === image.width &&
      height === image.height &&
      data.every((byte, at) => byte === image.data[at]);
    const size = { width: image.width + 2 * EXTRUDE, height: image.height + 2 * EXTRUDE };
    const box = alike.find(isSame) ?? alike[alike.push({ ...size, rank, image }) - 1]!;
    return { bounds, box };
  };
}

/** Loaders want all frames of an animation in one atlas, so a page holds whole assets. */
function* pagesOf(entries: readonly Entry[]): Generator<[Layout<PictureBox>, readonly Entry[]]> {
  const boxes = [...new Set(entries.flatMap(({ frames }) => frames.map(({ box }) => box)))];
  if (boxes.length === 0) return;
  const layouts = fitsOnePage(boxes) ? [...layOutPages(boxes)] : [];
  if (layouts.length === 1) yield [layouts[0]!, entries];
  else if (entries.length === 1) yield [packSkyline(boxes, roomFor(boxes)), entries];
  else {
    yield* pagesOf(entries.slice(0, entries.length >> 1));
    yield* pagesOf(entries.slice(entries.length >> 1));
  }
}

function roomFor(boxes: readonly Size[]): Size {
  const widest = Math.max(...boxes.map(({ width }) => width));
  const height = boxes.reduce((sum, box) => sum + box.height, 0);
  return { width: widest * Math.ceil(Math.sqrt(height / widest)), height };
}

function scaled<T extends Point>(mark: T, by: number): T {
  const lengths = Object.entries(mark).map(([key, length]: [string, number]) => [key, length * by]);
  return Object.fromEntries(lengths) as T;
}

function scaledMarks<T extends Point>(
  marks: Readonly<Record<string, T>> | undefined,
  by: number,
): Record<string, T> | undefined {
  return (
    marks &&
    Object.fromEntries(Object.entries(marks).map(([name, mark]) => [name, scaled(mark, by)]))
  );
}

/** Starter art was scaled to the tile size, and its pivots and marks follow. */
function assetOf(
  { asset, frames, offset }: Art,
  names: readonly string[],
  atlas: string,
): PlainAsset {
  return {
    name: names[0]!,
    type: asset?.type ?? '',
    tags: asset?.tags ?? {},
    atlas,
    once: asset?.once || undefined,
    tileOffset: offset.x || offset.y ? offset : undefined,
    frames: frames.map(({ image: { width, height }, duration }, index) => {
      const frame = asset?.frames[index];
      const scale = frame && asset.starter ? width / frame.width : 1;
      return {
        ...{ name: names[index]!, width, height, duration },
        pivot: frame ? scaled(frame.pivot, scale) : { x: width / 2, y: height / 2 },
        hitboxes: scaledMarks(frame?.hitboxes, scale),
        points: scaledMarks(frame?.points, scale),
      };
    }),
  };
}

/** A first frame has its asset's name, and the others `NAME.2` and so on. */
function frameNames(arts: readonly Art[]): Map<Art, string[]> {
  const unique = uniqueNamer([]);
  const names = new Map(arts.map((art) => [art, [unique(art.asset?.name ?? 'placeholder')]]));
  for (const [{ frames }, own] of names)
    for (let frame = 2; frame <= frames.length; frame++) own.push(unique(`${own[0]}.${frame}`));
  return names;
}

function atlasFrame(
  { width, height, pivot, duration }: PlainAsset['frames'][number],
  bounds: Rect,
  at: Point,
): AtlasFrame {
  const [w, h] = [bounds.width, bounds.height];
  const share = { x: pivot.x / width, y: pivot.y / height };
  return {
    frame: { ...at, w, h },
    rotated: false,
    trimmed: w < width || h < height,
    spriteSourceSize: { x: bounds.x, y: bounds.y, w, h },
    sourceSize: { w: width, h: height },
    pivot: share,
    anchor: share,
    duration,
  };
}

/** Starter art gets atlases of its own, which a game that has no use for it need not load. */
export async function buildAtlases(arts: readonly Art[], pause: Pause): Promise<Atlases> {
  const trim = trimmer();
  const entries: Entry[] = [];
  for (const art of arts.toSorted((a, b) =>
    compareText(a.asset?.type ?? '', b.asset?.type ?? ''),
  )) {
    entries.push({ art, frames: art.frames.map(({ image }) => trim(image)) });
    await pause();
  }
  const names = frameNames(arts);
  const assets = new Map<Art, PlainAsset>();
  const atlases: Atlas[] = [];
  for (const stem of ['atlas', 'starter']) {
    const own = entries.filter(({ art }) => (art.asset?.starter ? 'starter' : 'atlas') === stem);
    let count = 0;
    for (const [{ width, height, placed }, held] of pagesOf(own)) {
      const name = `${stem}-${count++}`;
      const image = createImage(width, height);
      const places = new Map(
        placed.map(({ box, x, y }) => [box, { x: x + EXTRUDE, y: y + EXTRUDE }]),
      );
      for (const [box, { x, y }] of places) extrudeOnto(image, box.image, x, y);
      const frames = new Map<string, AtlasFrame>();
      for (const { art, frames: trimmed } of held) {
        assets.set(art, assetOf(art, names.get(art)!, name));
        assets.get(art)!.frames.forEach((frame, index) => {
          const { bounds, box } = trimmed[index]!;
          frames.set(frame.name, atlasFrame(frame, bounds, places.get(box)!));
        });
      }
      atlases.push({ name, image, frames, assets: held.map(({ art }) => assets.get(art)!) });
      await pause();
    }
  }
  return { atlases, assets: new Map(arts.map((art) => [art.id, assets.get(art)!])) };
}

/** TexturePacker's hash form. Pixi reads `animations`, and Phaser's animation loader `anims`. */
export function atlasDocument({ name, image, frames, assets }: Atlas): object {
  const animated = assets.filter((asset) => asset.frames.length > 1);
  return {
    meta: {
      app: GENERATED_NOTICE,
      image: `${name}.png`,
      format: 'RGBA8888',
      size: { w: image.width, h: image.height },
      scale: '1',
    },
    frames: Object.fromEntries(frames),
    animations: Object.fromEntries(
      animated.map((asset) => [asset.name, asset.frames.map((frame) => frame.name)]),
    ),
    anims: animated.map((asset) => ({
      key: asset.name,
      repeat: asset.once ? 0 : -1,
      frames: asset.frames.map(({ name: frame, duration }) => ({ key: name, frame, duration })),
    })),
  };
}
