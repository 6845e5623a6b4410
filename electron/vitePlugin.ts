// `undercroft/vite`: see docs/live-link.md.
import { LIVE_LINK } from '@shared/pack/liveLink';
import { PACK_EXTENSION } from '@shared/pack/format';
import type { Plugin } from 'vite';

const EVENT = 'undercroft:exported';
const CLIENT = '/@undercroft/live';
const CLIENT_CODE = `import.meta.hot.on('${EVENT}', () => ${LIVE_LINK}.forEach((reload) => reload()));`;

function isPack(file: string): boolean {
  return file.endsWith(`.${PACK_EXTENSION}`);
}

/** In development, each pack that the page has open is reloaded when it is exported again. */
export function undercroft(): Plugin {
  let base: string | undefined;
  return {
    name: 'undercroft',
    config: () => ({ assetsInclude: [`**/*.${PACK_EXTENSION}`] }),
    configureServer({ watcher, ws, config }) {
      base = config.base;
      const tell = (file: string): void =>
        void (isPack(file) && ws.send({ type: 'custom', event: EVENT }));
      watcher.on('add', tell).on('change', tell);
    },
    // Vite would load the whole page again for a pack that is imported.
    handleHotUpdate: ({ file }) => (isPack(file) ? [] : undefined),
    resolveId: (id) => (id === CLIENT ? id : undefined),
    load: (id) => (id === CLIENT ? CLIENT_CODE : undefined),
    transformIndexHtml: () =>
      base === undefined
        ? []
        : [
            { tag: 'script', children: `window.${LIVE_LINK} = new Set();` },
            { tag: 'script', attrs: { type: 'module', src: base + CLIENT.slice(1) } },
          ],
  };
}
