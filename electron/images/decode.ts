import type { SourceFacts } from '@shared/assets/ruined';
import { inFile, InputError, messageOf } from '@shared/errors';
import { compositeFrames, partNames } from '@shared/image/aseprite/composite';
import { parseAseprite, readAsepriteHeader } from '@shared/image/aseprite/parse';
import { decodeBmp } from '@shared/image/bmp/decode';
import { readBmpHeader } from '@shared/image/bmp/header';
import type { Inflate } from '@shared/image/cursor';
import { imageFormatOf, type ImageFormat } from '@shared/image/format';
import type { Image, Page } from '@shared/image/image';
import { readPngChunks, readPngHeader } from '@shared/image/png/chunks';
import { decodePng } from '@shared/image/png/decode';
import type { Size } from '@shared/math/geometry';
import { crc32, inflateSync } from 'node:zlib';
import { decodeGif, decodeJpeg, decodeWebp, statedSize } from './webFormats';

/** Some encoders leave a few bytes after the last row. */
const SLACK_BYTES = 2 ** 16;

const inflate: Inflate = (data, size) => {
  let raw: Uint8Array;
  try {
    // One output buffer of the right size saves zlib from joining pieces.
    raw = inflateSync(data, { chunkSize: size + 64, maxOutputLength: size + SLACK_BYTES });
  } catch (error) {
    const reason = error instanceof RangeError ? 'more than the header says' : messageOf(error);
    throw new InputError(`the compressed pixels are damaged (${reason})`);
  }
  if (raw.length < size) throw new InputError('there are fewer pixels than the header says');
  return new Uint8Array(raw.buffer, raw.byteOffset, size);
};

const readPng = (bytes: Uint8Array): Image => decodePng(bytes, inflate, crc32);

interface Decoder {
  size(bytes: Uint8Array): Size;
  pages(bytes: Uint8Array): Page[];
}

const DECODERS: Record<ImageFormat, Decoder> = {
  png: { size: readPngHeader, pages: (bytes) => [readPng(bytes)] },
  bmp: { size: readBmpHeader, pages: (bytes) => [decodeBmp(bytes, readPng)] },
  gif: { size: statedSize, pages: decodeGif },
  jpeg: { size: statedSize, pages: (bytes) => [decodeJpeg(bytes)] },
  webp: { size: statedSize, pages: (bytes) => [decodeWebp(bytes)] },
  aseprite: {
    size: readAsepriteHeader,
    pages: (bytes) => compositeFrames(parseAseprite(bytes), inflate),
  },
};

function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw inFile(file, error);
  }
}

/** As `decodeImages`, for a worker: its errors give the cause alone. */
export function decodeBytes(bytes: Uint8Array): Page[] {
  return DECODERS[imageFormatOf(bytes)].pages(bytes);
}

/** A file's pages: one a frame for Aseprite and GIF, or else one. `file` is for errors. */
export function decodeImages(bytes: Uint8Array, file: string): Page[] {
  return naming(file, () => decodeBytes(bytes));
}

/** From the header alone. */
export function imageSize(bytes: Uint8Array, file: string): Size {
  const { width, height } = naming(file, () => DECODERS[imageFormatOf(bytes)].size(bytes));
  return { width, height };
}

/** Throws for a file that is no image, is cut short or fails its checksums. It inflates no PNG. */
export function sourceFactsOf(bytes: Uint8Array): SourceFacts {
  const format = imageFormatOf(bytes);
  const { width, height } = DECODERS[format].size(bytes);
  const size = { width, height };
  if (format === 'aseprite') {
    const sprite = parseAseprite(bytes);
    return { size, pages: sprite.frames.length, layers: partNames(sprite) };
  }
  if (format === 'png') readPngChunks(bytes, crc32);
  const pages = format === 'png' ? 1 : decodeBytes(bytes).length;
  return { size, pages: pages > 1 ? pages : undefined };
}

/** Refuses what is no image, or is too large, by the start of its file. */
export function checkImageHeader(start: Uint8Array): void {
  const format = imageFormatOf(start);
  // A JPEG's size may lie behind any amount of notes, so it waits for the whole file.
  if (format !== 'jpeg') DECODERS[format].size(start);
}
