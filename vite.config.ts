import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('renderer'),
  base: './',
  plugins: [react()],
  resolve: { alias: { '@shared': fromRoot('shared') } },
  build: {
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: true,
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The page is read from disk, so download sizes do not matter.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
  },
});
