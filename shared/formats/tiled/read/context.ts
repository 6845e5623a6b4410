import type { Image } from '../../../image/image';
import type { LeftOut } from '../leftOut';

/** What the reader needs from the system. Errors name the file. */
export interface TiledHost {
  /** The path of the file that another file refers to. */
  locate(reference: string, from: string): string;
  read(path: string): Uint8Array;
  image(path: string): Image;
  fromBase64(text: Uint8Array): Uint8Array;
  /** zlib or gzip. It throws rather than give more than `most` bytes. */
  inflate(data: Uint8Array, most: number): Uint8Array;
}

export interface ReadContext {
  readonly host: TiledHost;
  readonly leftOut: LeftOut;
}

export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/s, '');
}
