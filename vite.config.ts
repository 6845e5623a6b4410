import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { LIGHTER, planckForPage } from './scripts/lib/bundles.mjs';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * V8 then compiles the whole script off the page's thread, and keeps all of it in its code cache.
 * The hint counts only on the first line, and Vite puts code ahead of a banner.
 */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry)
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  root: fromRoot('renderer'),
  base: './',
  plugins: [react(), planckForPage, compileEagerly],
  resolve: { alias: { '@shared': fromRoot('shared'), ...LIGHTER } },
  build: {
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: true,
    rolldownOptions: { input: [fromRoot('renderer/index.html'), fromRoot('renderer/manual.html')] },
    target: 'es2023',
    // Panels that load on demand share classes with the rest.
    cssCodeSplit: false,
    license: { fileName: 'licenses.md' },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The page is read from disk, so download sizes do not matter.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
  },
});
