// What esbuild makes. The renderer is Vite's: see vite.config.ts.
import { ROOT } from './root.mjs';

const COMMON = { absWorkingDir: ROOT, bundle: true, logLevel: 'warning', target: 'es2023' };

// Bundled CommonJS packages still call require() for Node's own modules.
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module';" +
  'const require = __createRequire(import.meta.url);';

const NODE = { ...COMMON, platform: 'node', format: 'esm', banner: { js: REQUIRE } };

/** Leaves `electron` itself to the runtime. The `external` option would skip its data files too. */
const electronIsExternal = {
  name: 'electron-is-external',
  setup(build) {
    build.onResolve({ filter: /^electron$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** Every chunk lies directly in dist/node/, so the package root is `../..` from any of them. */
export const nodeBundle = () => ({
  ...NODE,
  entryPoints: {
    main: 'electron/main.ts',
    worker: 'electron/worker.ts',
    // tinypool starts its threads from this path, relative to the chunk that holds it.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  outdir: 'dist/node',
  splitting: true,
  chunkNames: '[name]-[hash]',
  define: { __dirname: 'import.meta.dirname' },
  plugins: [electronIsExternal],
});

/**
 * Importing one of Node's modules loads all its optional parts, and requiring it does not. Each of
 * our own modules is set up when it is first imported.
 */
export const cliBundle = () => ({
  ...NODE,
  entryPoints: { cli: 'electron/cli/main.ts' },
  outdir: 'dist/node',
  format: 'cjs',
  banner: {
    js: `#!/usr/bin/env node\n${REQUIRE}const __url = import.meta.url, __dirname = import.meta.dirname;`,
  },
  define: { 'import.meta.url': '__url' },
  supported: { 'dynamic-import': false },
  minifyWhitespace: true,
  minifySyntax: true,
  plugins: [electronIsExternal],
});

/** A sandboxed preload script must be one CommonJS file. */
export const preloadBundle = () => ({
  ...COMMON,
  entryPoints: { preload: 'electron/preload.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  plugins: [electronIsExternal],
});

/** A classic script, because browsers refuse modules on file:// pages. */
export const playerBundle = () => ({
  ...COMMON,
  entryPoints: { player: 'renderer/player/main.ts' },
  outdir: 'dist/player',
  format: 'iife',
  minify: true,
});

export const runtimeBundle = () => ({
  ...COMMON,
  entryPoints: { index: 'shared/runtime/index.ts' },
  outdir: 'dist/runtime',
  format: 'esm',
});

export const nodeRuntimeBundle = () => ({
  ...NODE,
  entryPoints: { node: 'electron/runtime.ts' },
  outdir: 'dist/runtime',
});
