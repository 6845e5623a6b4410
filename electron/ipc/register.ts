import { own } from '@shared/collections';
import { InputError, messageOf } from '@shared/errors';
import type { appChannels } from '@shared/ipc/app';
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL, type Reply } from '@shared/ipc/bridge';
import type { Channel } from '@shared/ipc/channel';
import { channels, type ChannelName } from '@shared/ipc/contract';
import {
  app,
  clipboard,
  ipcMain,
  nativeTheme,
  type BrowserWindow,
  type IpcMainInvokeEvent,
} from 'electron';
import * as z from 'zod';
import { Sessions } from '../session/sessions';
import { openManual } from '../window/manualWindow';
import { updateMenu } from '../window/menu';
import { isEditorUrl } from '../window/protocol';
import { checkHandlers } from './check';
import type { Handlers, IpcContext, PathOpener } from './context';
import { exportHandlers } from './export';
import { imagesHandlers } from './images';
import { importHandlers } from './import';
import { JobCancelled, Jobs } from './jobs';
import { projectHandlers } from './project';

const droppedPaths = z.array(z.string().min(1)).min(1);

function appHandlers({ window, send }: IpcContext, jobs: Jobs): Handlers<typeof appChannels> {
  return {
    'app.info': () => ({ version: app.getVersion(), electron: process.versions.electron }),
    'app.setMenu': (entries) => updateMenu({ entries, run: (id) => send('app.command', id) }),
    'app.setTheme': (theme) => void (nativeTheme.themeSource = theme),
    'app.editText': (action) => window.webContents[action](),
    'app.copyText': (text) => clipboard.writeText(text),
    'app.openManual': (page) => openManual(window, page),
    'app.quit': () => window.close(),
    'app.cancelJob': (id) => jobs.cancel(id),
  };
}

function checked<T>(name: string, schema: z.ZodType<T>, payload: unknown): T {
  const result = schema.safeParse(payload);
  if (!result.success)
    throw new Error(`Refused a malformed call to ${name}: ${z.prettifyError(result.error)}`);
  return result.data;
}

function dispatch(handlers: Handlers<typeof channels>, name: unknown, payload: unknown): unknown {
  const channel =
    typeof name === 'string' ? own<Channel<unknown, unknown>>(channels, name) : undefined;
  if (!channel) throw new Error(`Refused a call to an unknown channel: ${String(name)}`);
  const handler = handlers[name as ChannelName] as (request: unknown) => unknown;
  return handler(checked(String(name), channel.request, payload));
}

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

async function openWith(openers: readonly PathOpener[], paths: readonly string[]): Promise<void> {
  for (const opener of openers) if (await opener(paths)) return;
  throw new InputError('this is not a project, or a file that can be imported here', paths[0]);
}

/** Answers the window's calls. Returns a function that opens paths as if they were dropped on it. */
export function connectWindow(window: BrowserWindow): (paths: readonly string[]) => void {
  const openers: PathOpener[] = [];
  const send: IpcContext['send'] = (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload);
  };
  const jobs = new Jobs((state) => send('app.job', state));
  const context: IpcContext = {
    window,
    sessions: new Sessions(),
    send,
    runJob: (label, job) => jobs.run(label, job),
    addPathOpener: (opener) => void openers.push(opener),
  };
  const handlers: Handlers<typeof channels> = {
    ...appHandlers(context, jobs),
    ...checkHandlers(context),
    ...projectHandlers(context),
    ...importHandlers(context),
    ...imagesHandlers(context),
    ...exportHandlers(context),
  };
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, payload: unknown) =>
    answer(window, event, () => dispatch(handlers, name, payload)),
  );
  ipcMain.handle(DROP_CHANNEL, (event, paths: unknown) =>
    answer(window, event, () => openWith(openers, checked('drop', droppedPaths, paths))),
  );

  const loaded = new Promise<void>((resolve) =>
    window.webContents.once('did-finish-load', () => resolve()),
  );
  const report = (error: unknown): void =>
    void loaded.then(() => send('app.error', messageOf(error)));
  process.on('unhandledRejection', report);
  return (paths) => void openWith(openers, paths).catch(report);
}
