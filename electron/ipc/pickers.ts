// The system's file pickers. Left to itself, Electron starts each one in the Downloads folder.
import {
  app,
  dialog,
  type BrowserWindow,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'electron';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoringErrors } from '../storage/errors';
import { isFolder, readNotes } from '../storage/io';
import { updateMenu } from '../window/menu';
import * as z from 'zod/mini';

type Purpose = 'project' | 'import' | 'relink' | 'export' | 'play';

function foldersFile(): string {
  return join(app.getPath('userData'), 'folders.json');
}

function lastFolders(): Record<string, string> {
  return readNotes(foldersFile(), z.record(z.string(), z.string())) ?? {};
}

/** Where the last pick for this purpose lay, if that folder is still there. */
export function startFolder(purpose: Purpose, otherwise = app.getPath('documents')): string {
  const last = lastFolders()[purpose];
  return last !== undefined && isFolder(last) ? last : otherwise;
}

async function pick(purpose: Purpose, show: () => Promise<string[]>): Promise<string[]> {
  updateMenu({ picking: true });
  const paths = await show().finally(() => updateMenu({ picking: false }));
  if (paths[0]) {
    const folders = { ...lastFolders(), [purpose]: dirname(paths[0]) };
    ignoringErrors(() => writeFileSync(foldersFile(), JSON.stringify(folders)));
  }
  return paths;
}

export function pickToOpen(
  window: BrowserWindow,
  purpose: Purpose,
  { defaultPath = startFolder(purpose), ...options }: OpenDialogOptions,
): Promise<string[]> {
  return pick(
    purpose,
    async () => (await dialog.showOpenDialog(window, { ...options, defaultPath })).filePaths,
  );
}

/** `defaultPath` is the name to suggest, in the purpose's `startFolder`. */
export async function pickToSave(
  window: BrowserWindow,
  purpose: Purpose,
  options: SaveDialogOptions & { defaultPath: string },
): Promise<string | undefined> {
  const [path] = await pick(purpose, async () => {
    const { canceled, filePath } = await dialog.showSaveDialog(window, options);
    return canceled ? [] : [filePath];
  });
  return path;
}

/** The pickers of Linux mind letter case. */
export function filters(name: string, extensions: readonly string[]): OpenDialogOptions['filters'] {
  return [
    { name, extensions: extensions.flatMap((extension) => [extension, extension.toUpperCase()]) },
    { name: 'All files', extensions: ['*'] },
  ];
}
