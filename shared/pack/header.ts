import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { crc32 } from './crc32';
import { PACK_VERSION, type Stored } from './format';

export const HEADER_SIZE = 32;
const MAGIC = [0x55, 0x43, 0x50, 0x4b]; // UCPK
const CHECKED_SIZE = HEADER_SIZE - 4;

export interface Header {
  readonly version: number;
  readonly fileSize: number;
  readonly index: Stored;
}

export function cutShort(): InputError {
  return new InputError('the pack is cut short; copy or export it again');
}

export function damaged(part: string, cause: string): InputError {
  return new InputError(`the pack is damaged (${part}: ${cause}); copy or export it again`);
}

export function encodeHeader({ version, fileSize, index }: Header): Uint8Array {
  const bytes = new Uint8Array(HEADER_SIZE);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(4, version, true);
  view.setBigUint64(8, BigInt(fileSize), true);
  view.setUint32(16, index.size, true);
  view.setUint32(20, index.rawSize, true);
  view.setUint32(24, index.crc, true);
  view.setUint32(CHECKED_SIZE, crc32(bytes.subarray(0, CHECKED_SIZE)), true);
  return bytes;
}

export function decodeHeader(bytes: Uint8Array): Header {
  if (MAGIC.some((byte, at) => at < bytes.length && bytes[at] !== byte)) {
    throw new InputError('this is not an Undercroft pack');
  }
  if (bytes.length < HEADER_SIZE) throw cutShort();
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADER_SIZE);
  const u32 = (at: number): number => view.getUint32(at, true);
  if (u32(4) > PACK_VERSION) {
    throw new InputError(
      `the pack is of version ${u32(4)}, newer than the version ${PACK_VERSION} that this ` +
        'Undercroft reads; update Undercroft',
    );
  }
  if (u32(CHECKED_SIZE) !== crc32(bytes.subarray(0, CHECKED_SIZE))) {
    throw damaged('header', 'wrong checksum');
  }
  const fileSize = Number(view.getBigUint64(8, true));
  const index = { size: u32(16), rawSize: u32(20), crc: u32(24) };
  if (u32(4) === 0 || index.size > Math.min(LIMITS.fileBytes, fileSize - HEADER_SIZE)) {
    throw damaged('header', 'impossible values');
  }
  return { version: u32(4), fileSize, index };
}
