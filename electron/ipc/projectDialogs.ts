import { dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Host } from '../session/host';
import { projectFolderOf } from '../storage/load';
import { pickToOpen, pickToSave, startFolder } from './pickers';

function unusedPath(parent: string, name: string): string {
  const base = join(parent, name.replace(/[\\/:*?"<>|]/g, '-'));
  let path = base;
  for (let suffix = 2; existsSync(path); suffix++) path = `${base} ${suffix}`;
  return path;
}

/** `nearby` gives a project beside which the pickers start, until one has been used. */
export function projectDialogs(
  window: BrowserWindow,
  nearby: () => string | undefined,
): Pick<Host, 'ask' | 'pickProject' | 'pickNewFolder'> {
  const start = (): string => {
    const project = nearby();
    return startFolder('project', project && dirname(project));
  };
  return {
    ask: async ({ message, detail, answers }) => {
      const { response } = await dialog.showMessageBox(window, {
        type: 'question',
        title: 'Undercroft',
        message,
        detail,
        buttons: [...answers],
        defaultId: 0,
        cancelId: answers.length - 1,
        noLink: true,
      });
      return answers[response]!;
    },
    pickProject: async () => {
      const [path] = await pickToOpen(window, 'project', {
        title: 'Open a Project Folder',
        defaultPath: start(),
        properties: ['openDirectory'],
      });
      return path && projectFolderOf(path);
    },
    pickNewFolder: (title, name) =>
      pickToSave(window, 'project', {
        title,
        defaultPath: unusedPath(start(), name),
        nameFieldLabel: 'Folder name',
        buttonLabel: 'Create Folder',
        properties: ['createDirectory'],
      }),
  };
}
