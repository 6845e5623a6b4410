import { app, clipboard, nativeTheme } from 'electron';
import type { appChannels } from '@shared/ipc/app';
import { setMenu } from '../window/menu';
import type { Handlers, IpcContext } from './context';
import type { Jobs } from './jobs';

export function appHandlers(
  { window, send }: IpcContext,
  jobs: Jobs,
): Handlers<typeof appChannels> {
  return {
    'app.info': () => ({ version: app.getVersion(), electron: process.versions.electron }),
    'app.setMenu': (entries) => setMenu(entries, (id) => send('app.command', id)),
    'app.setTheme': (theme) => void (nativeTheme.themeSource = theme),
    'app.editText': (action) => window.webContents[action](),
    'app.copyText': (text) => clipboard.writeText(text),
    'app.quit': () => window.close(),
    'app.cancelJob': (id) => jobs.cancel(id),
  };
}
