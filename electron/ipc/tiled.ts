import { dialog } from 'electron';
import { InputError } from '@shared/errors';
import type { tiledChannels } from '@shared/ipc/tiled';
import { copyIn } from '../importing/copy';
import { withWorkers } from '../jobs/pool';
import { isTiledMap } from '../tiled/detect';
import { placeImages } from '../tiled/place';
import { readTiledFile, type TiledFile } from '../tiled/read';
import type { HandlerFactory, IpcContext } from './context';

const JOB = 'Import Tiled map';

const offers = new Map<number, { readonly path: string; file?: TiledFile }>();
let lastToken = 0;

/** Has the window ask how to import each of the maps. */
export function offerTiledMaps(context: IpcContext, paths: readonly string[]): void {
  const tokens = paths.map((path) => {
    offers.set(++lastToken, { path });
    return lastToken;
  });
  if (tokens.length > 0) context.send('tiled.offered', tokens);
}

function held<T>(value: T | undefined): T {
  if (value === undefined) throw new InputError('Choose the map again.');
  return value;
}

export const tiledHandlers: HandlerFactory<typeof tiledChannels> = (context) => {
  const { sessions, window } = context;
  sessions.changed.subscribe(() => offers.clear());

  context.addPathOpener((paths) => {
    const areMaps = sessions.current !== undefined && paths.every(isTiledMap);
    if (areMaps) offerTiledMaps(context, paths);
    return Promise.resolve(areMaps);
  });

  return {
    'tiled.choose': async () => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Import Tiled maps',
        properties: ['openFile', 'multiSelections'],
        filters: [
          { name: 'Tiled maps', extensions: ['tmx', 'tmj', 'json', 'TMX', 'TMJ', 'JSON'] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      offerTiledMaps(context, filePaths);
    },
    'tiled.read': async (token) => {
      const offer = held(offers.get(token));
      offer.file = await context.runJob(JOB, ({ signal }) =>
        withWorkers(signal, (workers) => workers.run('readTiledFile', readTiledFile, offer.path)),
      );
      return { map: offer.file.map, slabs: offer.file.slabs.length };
    },
    'tiled.place': async (token) => {
      const session = sessions.require();
      const { paths, newFiles } = placeImages(session.dir, held(offers.get(token)?.file).images);
      await context.runJob(JOB, (control) => copyIn(session, newFiles, control));
      return paths;
    },
    'tiled.slab': ({ token, index }) => held(offers.get(token)?.file?.slabs[index]),
    'tiled.release': (token) => void offers.delete(token),
  };
};
