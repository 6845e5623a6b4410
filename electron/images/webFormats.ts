import { InputError, messageOf } from '@shared/errors';
import {
  checkImageSize,
  copyPixels,
  createImage,
  pixelsOf,
  type Image,
  type Page,
} from '@shared/image/image';
import { LIMITS } from '@shared/limits';
import type { Size } from '@shared/math/geometry';
import type { Frame } from 'omggif';
import * as libraries from './libraries.cjs';

const GIF_TRAILER = 0x3b;
const [CLEARED, RESTORED] = [2, 3];
const WEBP_ANIMATED = 2;

function reporting<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the image is damaged (${messageOf(error)})`);
  }
}

/** From the header, and within the limits. */
export function statedSize(bytes: Uint8Array): Size {
  const { width = 0, height = 0 } = reporting(() => libraries.meta().imageMeta(bytes));
  checkImageSize(width, height);
  return { width, height };
}

/** One frame as a GIF of its own, since the decoder that withstands damage reads only a first. */
function loneFrame(bytes: Uint8Array, frame: Frame): Uint8Array {
  const { width, height, transparent_index: clear, palette_offset: palette } = frame;
  const size = new Uint8Array(Uint16Array.of(width, height).buffer);
  const colors = new Uint8Array(3 * 256);
  if (palette) colors.set(bytes.subarray(palette, palette + 3 * frame.palette_size!));
  return Buffer.concat([
    ...[Buffer.from('GIF89a'), size, Uint8Array.of(0xf7, 0, 0), colors],
    Uint8Array.of(0x21, 0xf9, 4, clear === null ? 0 : 1, 0, 0, clear ?? 0, 0),
    Uint8Array.of(0x2c, 0, 0, 0, 0, ...size, frame.interlaced ? 0x40 : 0),
    bytes.subarray(frame.data_offset, frame.data_offset + frame.data_length),
    Uint8Array.of(GIF_TRAILER),
  ]);
}

/** Each frame as a browser shows it, over what the frames before it have left. */
export function decodeGif(bytes: Uint8Array): Page[] {
  const { width, height } = statedSize(bytes);
  return reporting(() => {
    const gif = new (libraries.gifFrames().GifReader)(bytes);
    if (gif.numFrames() === 0) throw new InputError('the image has no frames');
    checkImageSize(width, height, gif.numFrames());
    let left = createImage(width, height);
    return Array.from({ length: gif.numFrames() }, (_, index) => {
      const frame = gif.frameInfo(index);
      if (frame.width > width || frame.height > height)
        throw new InputError('a frame is larger than the image');
      const patch = libraries.gifPixels().decode(loneFrame(bytes, frame)).data;
      const page = {
        width,
        height,
        data: left.data.slice(),
        duration: frame.delay * 10 || undefined,
      };
      const [from, to] = [new Uint32Array(patch.buffer), pixelsOf(page)];
      from.forEach((pixel, at) => {
        const [x, y] = [frame.x + (at % frame.width), frame.y + Math.floor(at / frame.width)];
        if (pixel >>> 24 && x < width && y < height) to[y * width + x] = pixel;
      });
      if (frame.disposal === CLEARED) {
        left = { width, height, data: page.data.slice() };
        const blank = createImage(frame.width, frame.height);
        copyPixels(blank, { ...frame, x: 0, y: 0 }, left, frame.x, frame.y);
      } else if (frame.disposal !== RESTORED) left = page;
      return page;
    });
  });
}

export function decodeJpeg(bytes: Uint8Array): Image {
  const stated = statedSize(bytes);
  const { width, height, data } = reporting(() =>
    libraries.jpeg().decode(bytes, {
      useTArray: true,
      // No later header may claim more than the one that was checked.
      maxResolutionInMP: (stated.width * stated.height + 1) / 1e6,
      maxMemoryUsageInMB: LIMITS.inflatedBytes >> 20,
    }),
  );
  return { width, height, data };
}

export function decodeWebp(bytes: Uint8Array): Image {
  statedSize(bytes);
  if (String.fromCharCode(...bytes.subarray(12, 16)) === 'VP8X' && bytes[20]! & WEBP_ANIMATED)
    throw new InputError('animated WebP images are not supported; save it as a GIF or a sheet');
  const { width, height, data } = reporting(() => libraries.webp().decode(bytes));
  return { width, height, data: new Uint8Array(data.buffer) };
}
