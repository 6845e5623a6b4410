import { messageOf } from '@shared/errors';
import { CALL_CHANNEL, DROP_CHANNEL, type Reply } from '@shared/ipc/bridge';
import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { isEditorUrl } from '../window/protocol';
import { JobCancelled } from './jobs';
import type { Connection } from './register';

async function answer(
  window: BrowserWindow,
  event: IpcMainInvokeEvent,
  work: () => unknown,
): Promise<Reply> {
  try {
    const frame = event.senderFrame;
    if (frame !== window.webContents.mainFrame || !isEditorUrl(frame.url)) {
      throw new Error('Refused a call from a page that is not the editor.');
    }
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, message: messageOf(error), cancelled: error instanceof JobCancelled };
  }
}

/** The page may call before the code that answers it has loaded. */
export function listenTo(window: BrowserWindow, connection: Promise<Connection>): void {
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, payload: unknown) =>
    answer(window, event, async () => (await connection).call(name, payload)),
  );
  ipcMain.handle(DROP_CHANNEL, (event, paths: unknown) =>
    answer(window, event, async () => (await connection).drop(paths)),
  );
}
