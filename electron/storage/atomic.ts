import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, ignoringErrors } from './errors';
import { createFiles, statOf, syncFolder } from './io';
import { newOwner } from './owner';
import { replaceFile } from './replace';

/** Writes one file so that a failure or a kill leaves the old one whole. Makes its folder if need be. */
export async function writeFileAtomic(
  path: string,
  data: string | Uint8Array | readonly Uint8Array[],
): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${newOwner()}.tmp`);
  const old = statOf(path);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    const pieces = [typeof data === 'string' ? Buffer.from(data) : data].flat();
    await createFiles([{ path: temporary, content: () => pieces, target: path, old }]);
    await replaceFile(temporary, path);
    syncFolder(dirname(path));
  } catch (error) {
    ignoringErrors(() => fs.unlinkSync(temporary));
    throw fileError(path, 'written', error);
  }
}
