import { getOrCreate, own } from '@shared/collections';
import { InputError, messageOf } from '@shared/errors';
import { faultOf } from '@shared/formats/project/json';
import type { appChannels } from '@shared/ipc/app';
import { EVENT_CHANNEL } from '@shared/ipc/bridge';
import type { Channel } from '@shared/ipc/channel';
import { channels, type ChannelName } from '@shared/ipc/contract';
import { app, clipboard, nativeTheme, type BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import type { Reading } from '../session/readAhead';
import { Sessions } from '../session/sessions';
import { openManual } from '../window/manualWindow';
import { updateMenu } from '../window/menu';
import type { Handlers, IpcContext, PathOpener } from './context';
import { imagesHandlers } from './images';
import { Jobs } from './jobs';
import { projectHandlers } from './project';

export interface Connection {
  call(name: unknown, payload: unknown): Promise<unknown>;
  drop(paths: unknown): Promise<void>;
  /** Opens paths as if they were dropped on the window, which is told of any error. */
  readonly open: (paths: readonly string[]) => void;
}

/** The first word of a channel's name. */
type Group<Name = ChannelName> = Name extends `${infer Word}.${string}` ? Word : never;
type HandlersOf<G extends Group> = Handlers<
  Pick<typeof channels, Extract<ChannelName, `${G}.${string}`>>
>;

const droppedPaths = z.array(z.string().check(z.minLength(1))).check(z.minLength(1));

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

function checked<T>(name: string, schema: z.ZodMiniType<T>, payload: unknown): T {
  const result = schema.safeParse(payload);
  if (!result.success)
    throw new Error(`Refused a malformed call to ${name}: ${faultOf(schema, payload)}`);
  return result.data;
}

async function openWith(openers: readonly PathOpener[], paths: readonly string[]): Promise<void> {
  for (const opener of openers) if (await opener(paths)) return;
  throw new InputError('this is not a project, or a file that can be imported here', paths[0]);
}

/** Answers the window's calls. */
export function connectWindow(
  window: BrowserWindow,
  loaded: Promise<void>,
  ahead: Promise<Reading | undefined>,
): Connection {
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
  const [project, images] = [projectHandlers(context, ahead), imagesHandlers(context)];
  // What a launch does not need is loaded when it is first called.
  const makers: { [G in Group]: () => HandlersOf<G> | Promise<HandlersOf<G>> } = {
    app: () => appHandlers(context, jobs),
    project: () => project,
    images: () => images,
    check: async () => (await import('./check')).checkHandlers(context),
    import: async () => (await import('./import')).importHandlers(context),
    export: async () => (await import('./export')).exportHandlers(context),
  };
  const made = new Map<Group, Promise<object> | object>();
  const handlersOf = (group: Group): Promise<object> | object =>
    getOrCreate(made, group, makers[group]);
  // The importers add their own opener, which is tried next.
  openers.push(async () => (await handlersOf('import'), false));

  const report = (error: unknown): void =>
    void loaded.then(() => send('app.error', messageOf(error)));
  process.on('unhandledRejection', report);
  return {
    async call(name, payload) {
      const channel =
        typeof name === 'string' ? own<Channel<unknown, unknown>>(channels, name) : undefined;
      if (!channel) throw new Error(`Refused a call to an unknown channel: ${String(name)}`);
      const request = checked(String(name), channel.request, payload);
      const handlers = await handlersOf(String(name).split('.')[0] as Group);
      return (handlers as Record<string, (request: unknown) => unknown>)[String(name)]!(request);
    },
    drop: (paths) => openWith(openers, checked('drop', droppedPaths, paths)),
    open: (paths) => void openWith(openers, paths).catch(report),
  };
}
