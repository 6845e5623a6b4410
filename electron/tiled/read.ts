import { unzipSync } from 'node:zlib';
import { getOrCreate } from '@shared/collections';
import { InputError } from '@shared/errors';
import { imagesOf, type Slab, type TiledMap } from '@shared/formats/tiled/model';
import type { TiledHost } from '@shared/formats/tiled/read/context';
import { readMap } from '@shared/formats/tiled/read/map';
import type { Image } from '@shared/image/image';
import { LIMITS } from '@shared/limits';
import { decodeImages } from '../images/decode';
import { readLimited } from '../images/read';
import { locate } from './locate';

export interface TiledFile {
  readonly map: TiledMap;
  readonly slabs: readonly Slab[];
  /** By path. These very bytes have been decoded, so nothing but images gets copied. */
  readonly images: ReadonlyMap<string, Uint8Array>;
}

function inflate(data: Uint8Array, most: number): Uint8Array {
  try {
    return unzipSync(data, { chunkSize: most + 64, maxOutputLength: Math.max(1, most) });
  } catch (error) {
    throw error instanceof RangeError ? new Error('more cells than its size says') : error;
  }
}

function fromBase64({ buffer, byteOffset, length }: Uint8Array): Uint8Array {
  return Buffer.from(Buffer.from(buffer, byteOffset, length).toString('latin1'), 'base64');
}

/** Reads a map with its tilesets, templates and images. It can run on a worker. */
export function readTiledFile(path: string): TiledFile {
  const loaded = new Map<string, { bytes: Uint8Array; image: Image }>();
  let held = 0;
  const load = (file: string): { bytes: Uint8Array; image: Image } => {
    if (held > LIMITS.inflatedBytes)
      throw new InputError(
        `its images are over the limit of ${LIMITS.inflatedBytes >> 20} MB`,
        path,
      );
    const bytes = readLimited(file);
    const image = decodeImages(bytes, file)[0]!;
    held += bytes.length + image.data.length;
    return { bytes, image };
  };
  const host: TiledHost = {
    locate,
    read: readLimited,
    image: (file) => getOrCreate(loaded, file, () => load(file)).image,
    fromBase64,
    inflate,
  };
  const { map, slabs } = readMap(path, host);
  const images = new Map(Array.from(imagesOf(map), (file) => [file, loaded.get(file)!.bytes]));
  return { map, slabs, images };
}
