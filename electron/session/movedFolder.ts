import { SETTINGS_FILE } from '@shared/formats/project/layout';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoringErrors } from '../storage/errors';
import { identityOf } from '../storage/paths';
import type { Host } from './host';

/** Notes which folder a path names. The result finds it after it, or one above it, is renamed. */
export function folderFinder(dir: string): () => string | undefined {
  const parent = dirname(dir);
  if (parent === dir) return () => dir;
  const [identity, findParent] = [identityOf(dir), folderFinder(parent)];
  return () => {
    if (identityOf(dir) === identity) return dir;
    const holder = findParent();
    let names: string[] = [];
    ignoringErrors(() => (names = fs.readdirSync(holder!)));
    return names.map((name) => join(holder!, name)).find((path) => identityOf(path) === identity);
  };
}

function holdsProject(dir: string | undefined): dir is string {
  return dir !== undefined && fs.existsSync(join(dir, SETTINGS_FILE));
}

/** Where an open project's images are now, though its folder was renamed or moved. Undefined calls it off. */
export async function folderWithImages(
  host: Host,
  session: { readonly dir: string; readonly findFolder: () => string | undefined },
): Promise<string | undefined> {
  if (holdsProject(session.dir)) return session.dir;
  for (let found = session.findFolder(); ; found = await host.pickProject()) {
    if (holdsProject(found)) return found;
    const answer = await host.ask({
      message: 'The project’s folder has been moved or deleted, and its images with it.',
      detail: `It was ${session.dir}. Show where it is now, so that the copy gets the images.`,
      answers: ['Find Folder…', 'Save Without Them', 'Cancel'],
    });
    if (answer !== 'Find Folder…') return answer === 'Cancel' ? undefined : session.dir;
  }
}
