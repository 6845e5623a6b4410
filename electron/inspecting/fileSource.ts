import { open } from 'node:fs/promises';
import type { ByteSource } from '@shared/pack/byteSource';
import { InputError } from '@shared/errors';
import { fileError } from '../storage/errors';

/** Reads a pack in place. The file stays open, so a new export under way does not disturb it. */
export async function openFileSource(path: string): Promise<ByteSource> {
  const file = await open(path).catch((error: unknown) => {
    throw fileError(path, 'read', error);
  });
  const info = await file.stat();
  if (!info.isFile()) {
    await file.close();
    throw new InputError('this is not an Undercroft pack', path);
  }
  return {
    name: path,
    size: info.size,
    async read(offset, length) {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, info.size - offset)));
      const { bytesRead } = await file.read(bytes, 0, bytes.length, offset);
      return bytes.subarray(0, bytesRead);
    },
    close: () => file.close(),
  };
}
