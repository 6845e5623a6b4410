import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { JobControl } from '@shared/progress';
import { pauseIfBusy } from '../files/pause';
import type { Session } from '../session/sessions';

const BATCH = 100;

/** The folders that writing the files will make, deepest first. */
function newFolders(dir: string, files: Iterable<string>): string[] {
  const found = new Set<string>();
  for (const start of new Set(Array.from(files, (file) => dirname(join(dir, file))))) {
    for (let folder = start; !existsSync(folder); folder = dirname(folder)) found.add(folder);
  }
  return [...found].sort((a, b) => b.length - a.length);
}

/** Writes new files into the open project. A failure or a cancel takes them all out again. */
export async function copyIn(
  session: Session,
  newFiles: ReadonlyMap<string, Uint8Array>,
  { signal, onProgress }: JobControl,
): Promise<void> {
  const files = [...newFiles];
  const folders = newFolders(session.dir, newFiles.keys());
  let done = 0;
  try {
    while (done < files.length) {
      const batch = files.slice(done, done + BATCH);
      await session.addFiles(new Map(batch));
      done += batch.length;
      onProgress?.({ message: 'Copying files', done, total: files.length });
      await pauseIfBusy();
      signal?.throwIfAborted();
    }
  } catch (error) {
    for (const [file] of files.slice(0, done)) await rm(join(session.dir, file), { force: true });
    for (const folder of folders) await rmdir(folder).catch(() => undefined);
    throw error;
  }
}
