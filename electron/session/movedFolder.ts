import { InputError } from '@shared/errors';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { projectDataPath } from '../files/projectData';
import { ignoringErrors } from '../storage/errors';
import { identityOf } from '../storage/paths';
import type { Host } from './host';
import { abandonedLogs } from './recovery';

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

interface OpenFolder {
  readonly dir: string;
  readonly findFolder: () => string | undefined;
}

function holdsProject(dir: string | undefined): dir is string {
  return dir !== undefined && fs.existsSync(join(dir, SETTINGS_FILE));
}

/** Where an open project's images are now, though its folder was renamed or moved. Undefined calls it off. */
export async function folderWithImages(
  host: Host,
  session: OpenFolder,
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

/** Says how to keep the work, where the system would say only that there is no such folder. */
export function refuseMoved(session: OpenFolder): void {
  if (fs.existsSync(session.dir)) return;
  const found = session.findFolder();
  const fate = holdsProject(found) ? `is now ${found}` : 'has been moved or deleted';
  throw new InputError(
    `The project’s folder ${fate}. Your changes are still here: use File > Save As, or put the folder back at ${session.dir} and save.`,
  );
}

/** Work from a crash and backups are kept by path. This brings them along to a folder's new one. */
export function bringDataAlong(userData: string, dir: string): void {
  // A number alone is given out again once its folder is deleted.
  const { ino, birthtimeNs } = fs.statSync(dir, { bigint: true });
  const note = join(userData, 'folders', `${ino}-${birthtimeNs}`);
  const was = fs.existsSync(note) ? fs.readFileSync(note, 'utf8') : dir;
  if (ino !== 0n && was !== dir && !holdsProject(was)) {
    const logs = projectDataPath(userData, 'recovery', dir);
    for (const { path } of abandonedLogs(projectDataPath(userData, 'recovery', was))) {
      fs.mkdirSync(logs, { recursive: true });
      fs.renameSync(path, join(logs, basename(path)));
    }
    const backupsOf = (folder: string): string => projectDataPath(userData, 'backups', folder);
    ignoringErrors(() => fs.renameSync(backupsOf(was), backupsOf(dir)));
  }
  fs.mkdirSync(dirname(note), { recursive: true });
  fs.writeFileSync(note, dir);
}
