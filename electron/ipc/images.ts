import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { app, dialog, shell, type OpenDialogOptions } from 'electron';
import { InputError } from '@shared/errors';
import { IMAGE_EXTENSIONS } from '@shared/image/format';
import type { imagesChannels, StagedImport } from '@shared/ipc/images';
import { projectDataPath } from '../files/projectData';
import { readProjectBytes } from '../images/read';
import { serveImages } from '../images/serve';
import { ArtTracker } from '../images/tracker';
import { copyIn } from '../importing/copy';
import { placeFiles, type IncomingFile } from '../importing/place';
import { relink } from '../importing/relink';
import { stageImport } from '../importing/stage';
import { resolveInside } from '../storage/paths';
import type { HandlerFactory, IpcContext } from './context';
import { offerTiledMaps } from './tiled';

/** The pickers of Linux mind letter case. */
function filters(name: string, extensions: readonly string[]): OpenDialogOptions['filters'] {
  return [
    { name, extensions: extensions.flatMap((extension) => [extension, extension.toUpperCase()]) },
    { name: 'All files', extensions: ['*'] },
  ];
}

const PICKERS: Record<'files' | 'folder', OpenDialogOptions> = {
  files: {
    title: 'Import files',
    properties: ['openFile', 'multiSelections'],
    filters: filters('Images, sheets and maps', [...IMAGE_EXTENSIONS, 'json', 'txt', 'tmx', 'tmj']),
  },
  folder: { title: 'Import a folder', properties: ['openDirectory', 'multiSelections'] },
};

/** Watches each project that is opened. Returns a way to the present one's tracker. */
function trackArt({ sessions, send }: IpcContext): () => ArtTracker | undefined {
  let tracker: ArtTracker | undefined;
  sessions.changed.subscribe((session) => {
    tracker?.close();
    tracker = undefined;
    if (!session) return;
    const cacheFile = projectDataPath(app.getPath('userData'), 'fingerprints', session.dir);
    tracker = new ArtTracker(session, cacheFile, (changes) => send('images.changed', changes));
  });
  return () => tracker;
}

export const imagesHandlers: HandlerFactory<typeof imagesChannels> = (context) => {
  const { sessions, window } = context;
  const tracker = trackArt(context);
  const staged = new Map<number, ReadonlyMap<string, IncomingFile>>();
  let lastToken = 0;
  sessions.changed.subscribe(() => staged.clear());

  async function stage(paths: readonly string[]): Promise<StagedImport | undefined> {
    const { dir, project } = sessions.require();
    const found = await context.runJob('Import', (control) =>
      stageImport(paths, { ...control, dir, project }),
    );
    const { sources, textMaps, problems } = found;
    offerTiledMaps(context, found.tiledMaps);
    const others = sources.length + textMaps.length + problems.length;
    if (found.tiledMaps.length > 0 && others === 0) return undefined;
    staged.set(++lastToken, found.images);
    return { token: lastToken, sources, textMaps, problems, passedOver: found.passedOver.length };
  }

  function bytesOf(file: string): Uint8Array | Promise<Uint8Array> {
    const incoming = [...staged.values()].findLast((images) => images.has(file))?.get(file);
    return incoming?.bytes ?? readProjectBytes(sessions.require().dir, file);
  }

  context.addPathOpener(async (paths) => {
    if (!sessions.current) return false;
    const found = await stage(paths);
    if (found) context.send('import.staged', found);
    return true;
  });

  return {
    'images.read': (files) => serveImages(files, bytesOf),
    'images.scan': () => tracker()?.scanned,
    'images.reveal': async (file) => {
      const path = await resolveInside(sessions.require().dir, file);
      if (!existsSync(path)) throw new InputError('the file is missing', file);
      shell.showItemInFolder(path);
    },
    'images.relink': async (file) => {
      const session = sessions.require();
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: `Find ${posix.basename(file)}`,
        defaultPath: session.dir,
        properties: ['openFile'],
        filters: filters('Images', IMAGE_EXTENSIONS),
      });
      return filePaths[0] === undefined ? [] : relink(session, file, filePaths[0]);
    },
    'import.choose': async (kind) => {
      const { filePaths } = await dialog.showOpenDialog(window, PICKERS[kind]);
      return filePaths.length > 0 ? stage(filePaths) : undefined;
    },
    'import.place': async ({ token, files }) => {
      const session = sessions.require();
      const incoming = files.flatMap((file) => staged.get(token)?.get(file) ?? []);
      if (incoming.length < files.length) throw new InputError('Choose the files again.');
      const { paths, newFiles } = placeFiles(session.dir, incoming);
      await context.runJob('Import', (control) => copyIn(session, newFiles, control));
      return [...paths];
    },
    'import.release': (token) => void staged.delete(token),
  };
};
