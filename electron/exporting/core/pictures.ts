// The tasks that handle pixels. They run on workers, or inline.
import { sourcesOf, type SourceFrame } from '@shared/assets/asset';
import { drawFrame } from '@shared/assets/cutFrame';
import { groupBy } from '@shared/collections';
import { inFile, InputError } from '@shared/errors';
import { visibleBounds, type Image } from '@shared/image/image';
import type { Point, Size } from '@shared/math/geometry';
import { copyVisible, extrudeOnto } from '@shared/pack/pixels';
import { encodeWords, type Encoded } from '@shared/pack/stored';
import { createHash } from 'node:crypto';
import { readProjectImage } from '../../images/read';

const ARENA_BYTES = 2 ** 21;

/** A frame, trimmed to its visible pixels. */
export interface Picture extends Size {
  readonly frameWidth: number;
  readonly frameHeight: number;
  readonly left: number;
  readonly top: number;
  /** Of the trimmed pixels and their size. */
  readonly hash: string;
  /** In shared memory, so they cross threads with no copy. Absent where they were not kept. */
  readonly pixels?: Uint8Array;
}

/** A picture, or the message that says why there is none. */
type CutResult = Picture | string;

type Allocator = (bytes: number) => Uint8Array;

function sharedAllocator(): Allocator {
  let free = new Uint8Array(new SharedArrayBuffer(0));
  return (bytes) => {
    if (bytes > free.length)
      free = new Uint8Array(new SharedArrayBuffer(Math.max(bytes, ARENA_BYTES)));
    const taken = free.subarray(0, bytes);
    free = free.subarray(bytes);
    return taken;
  };
}

function trim(image: Image, allocate: Allocator): Picture {
  const bounds = visibleBounds(image) ?? { x: 0, y: 0, width: 0, height: 0 };
  const { x: left, y: top, width, height } = bounds;
  const pixels = allocate(width * height * 4);
  copyVisible(image, bounds, pixels);
  const hash = createHash('sha1').update(`${width} `).update(pixels).digest('base64');
  return {
    frameWidth: image.width,
    frameHeight: image.height,
    left,
    top,
    width,
    height,
    hash,
    pixels,
  };
}

export interface CutRequest {
  readonly dir: string;
  readonly frames: readonly SourceFrame[];
  readonly keepPixels: boolean;
}

export async function cutPictures({ dir, frames, keepPixels }: CutRequest): Promise<CutResult[]> {
  const allocate = sharedAllocator();
  const results = new Array<CutResult>(frames.length);
  for (const [file, indices] of groupBy(frames.keys(), (index) => frames[index]!.file)) {
    try {
      const pages = new Map<string, readonly Image[]>();
      for (const index of indices) {
        for (const { file: source } of sourcesOf(frames[index]!))
          if (!pages.has(source)) pages.set(source, await readProjectImage(dir, source));
        const picture = trim(
          drawFrame((source) => pages.get(source)!, frames[index]!),
          allocate,
        );
        results[index] = keepPixels ? picture : { ...picture, pixels: undefined };
      }
    } catch (error) {
      for (const index of indices) results[index] ??= inFile(file, error).message;
    }
  }
  return results;
}

export interface Cut {
  readonly frame: SourceFrame;
  readonly picture: Picture;
}

/** The pixels of each picture. Those that were not kept are cut from their files again. */
export async function pixelsOfCuts(dir: string, cuts: readonly Cut[]): Promise<Uint8Array[]> {
  const frames = cuts.filter(({ picture }) => !picture.pixels).map(({ frame }) => frame);
  const again = (await cutPictures({ dir, frames, keepPixels: true })).reverse();
  return cuts.map(({ frame, picture }) => {
    const result = picture.pixels ? picture : again.pop()!;
    if (typeof result === 'string') throw new InputError(result);
    if (result.hash === picture.hash) return result.pixels!;
    throw new InputError('the image changed during the export; export again', frame.file);
  });
}

export interface PageRequest extends Size {
  readonly dir: string;
  /** Each at the top left of its trimmed pixels. */
  readonly cuts: readonly (Cut & Point)[];
}

export async function encodePage({ dir, width, height, cuts }: PageRequest): Promise<Encoded> {
  const page = { width, height, data: new Uint8Array(width * height * 4) };
  (await pixelsOfCuts(dir, cuts)).forEach((data, index) => {
    const { picture, x, y } = cuts[index]!;
    extrudeOnto(page, { width: picture.width, height: picture.height, data }, x, y);
  });
  return encodeWords(page.data, width);
}
