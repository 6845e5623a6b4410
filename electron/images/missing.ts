import { readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { groupBy } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { filesOf } from '@shared/importing/follow';

/** The source files that assets name but the folder lacks. */
export async function findMissingFiles(dir: string, project: Project): Promise<Set<string>> {
  const missing = new Set<string>();
  // One listing a folder is far quicker than a question about each file.
  for (const [folder, files] of groupBy(filesOf(project.assets.values()), posix.dirname)) {
    const entries = await readdir(join(dir, folder), { withFileTypes: true }).catch(() => []);
    const listed = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => name));
    for (const file of files.filter((path) => !listed.has(posix.basename(path)))) {
      // It may still be a link, or be spelt in another case on a disk that allows it.
      const info = await stat(join(dir, file)).catch(() => undefined);
      if (!info?.isFile()) missing.add(file);
    }
  }
  return missing;
}
