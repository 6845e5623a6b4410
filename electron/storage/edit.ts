import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { SETTINGS_FILE, type DamagedFile } from '@shared/formats/project/layout';
import type { ByteStream } from '@shared/formats/project/lines';
import { projectStreams } from '@shared/formats/project/write';
import fs from 'node:fs';
import { commit, withLock } from './commit';
import { fileError, ignoringErrors } from './errors';
import { statOf } from './io';
import { WORK_FOLDER } from './journal';
import { loadLocked, notAProject, type LoadedProject } from './load';
import type { Lock } from './lock';
import { refuseGitFolder } from './paths';
import { saveProject, type Saved } from './save';

const GIT_FILES = {
  '.gitattributes': '*.floor text eol=lf\n*.json text eol=lf\n',
  '.gitignore': `/${WORK_FOLDER}/\n`,
};

/** What a folder may hold and still count as empty. */
const CLUTTER = [WORK_FOLDER, '.git', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

function withProject<T>(
  dir: string,
  work: (lock: Lock, loaded: LoadedProject) => Promise<T>,
): Promise<T> {
  const isThere = (name: string): boolean => statOf(`${dir}/${name}`) !== undefined;
  if (!isThere(SETTINGS_FILE) && !isThere(WORK_FOLDER)) return Promise.reject(notAProject(dir));
  return withLock(dir, (lock) => work(lock, loadLocked(lock)));
}

/** Locks, loads, edits, and saves the edit and its new files all or nothing. */
export function editProject<T>(
  dir: string,
  edit: (
    project: Project,
    newFiles: Map<string, Uint8Array>,
    damaged: readonly DamagedFile[],
  ) => T | Promise<T>,
): Promise<T> {
  return withProject(dir, async (lock, loaded) => {
    const [project, newFiles] = [loaded.project.clone(), new Map<string, Uint8Array>()];
    const result = await edit(project, newFiles, loaded.damaged);

    await saveProject(lock, loaded, project, { newFiles });
    return result;
  });
}

/** Brings every file but the damaged ones into the canonical form of the current version. */
export function formatProject(dir: string): Promise<Saved & Pick<LoadedProject, 'renumbered'>> {
  return withProject(dir, async (lock, loaded) => ({
    ...(await saveProject(lock, loaded, loaded.project, { reformat: true })),
    renumbered: loaded.renumbered,
  }));
}

function isEmptyFolder(dir: string): boolean {
  try {
    return !fs.existsSync(dir) || fs.readdirSync(dir).every((name) => CLUTTER.includes(name));
  } catch (error) {
    throw fileError(dir, 'written', error);
  }
}

/** Writes a project and its other files, such as images, into a folder that is new or empty. */
export async function writeNewProject(
  dir: string,
  project: Project,
  files: ReadonlyMap<string, Uint8Array | ByteStream>,
): Promise<void> {
  const refuseFilled = (): void => {
    if (!isEmptyFolder(dir))
      throw new InputError('is not empty; choose a new or empty folder', dir);
  };
  refuseFilled();
  const changes = new Map<string, ByteStream>();
  for (const [file, text] of Object.entries(GIT_FILES))
    changes.set(file, () => [Buffer.from(text)]);
  for (const [file, content] of [...files, ...projectStreams(project)])
    changes.set(file, typeof content === 'function' ? content : () => [content]);
  const existed = fs.existsSync(dir);
  try {
    refuseGitFolder(dir);
    fs.mkdirSync(dir, { recursive: true });
    await withLock(dir, (lock) => {
      refuseFilled();
      return commit(lock, changes);
    });
  } catch (error) {
    if (!existed) ignoringErrors(() => fs.rmdirSync(dir));
    throw fileError(dir, 'written', error);
  }
}
