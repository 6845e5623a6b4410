import { hasSoundExtension, SOUND_EXTENSIONS } from '@shared/assets/sound';
import { InputError } from '@shared/errors';
import { IMAGE_EXTENSIONS } from '@shared/image/format';
import type { imagesChannels } from '@shared/ipc/images';
import { app, shell } from 'electron';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { projectDataPath } from '../files/projectData';
import { readProjectBytes } from '../images/read';
import { serveImages, serveThumbnails } from '../images/serve';
import { readProjectSound } from '../images/sound';
import { ArtTracker } from '../images/tracker';
import { relink } from '../importing/relink';
import { resolveInside } from '../storage/paths';
import type { HandlerFactory, IpcContext } from './context';
import { filters, pickToOpen, startFolder } from './pickers';
import { stagedImage } from './staged';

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
  const bytesOf = (file: string): Uint8Array | Promise<Uint8Array> =>
    stagedImage(file) ?? readProjectBytes(sessions.require().dir, file);

  return {
    'images.read': (files) => serveImages(files, bytesOf),
    'images.thumbnails': (frames) => serveThumbnails(frames, bytesOf),
    'images.sound': async (file) => (await readProjectSound(sessions.require().dir, file)).bytes,
    'images.scan': () => tracker()?.scanned,
    'images.reveal': async (file) => {
      const path = await resolveInside(sessions.require().dir, file);
      if (!existsSync(path)) throw new InputError('the file is missing', file);
      shell.showItemInFolder(path);
    },
    'images.relink': async (file) => {
      const session = sessions.require();
      const [path] = await pickToOpen(window, 'relink', {
        title: `Find ${posix.basename(file)}`,
        defaultPath: startFolder('relink', session.dir),
        properties: ['openFile'],
        filters: hasSoundExtension(file)
          ? filters('Sounds', SOUND_EXTENSIONS)
          : filters('Images', IMAGE_EXTENSIONS),
      });
      return path === undefined ? [] : relink(session, file, path);
    },
  };
};
