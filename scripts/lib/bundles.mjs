// What the build makes. The renderer is in vite.config.ts.
import { build as esbuild, transform } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { fromRoot, ROOT } from './root.mjs';

const COMMON = { absWorkingDir: ROOT, bundle: true, logLevel: 'warning', target: 'es2023' };

// Bundled CommonJS packages still call require() for Node's own modules.
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module';" +
  'const require = __createRequire(import.meta.url);';

/** encoding-sniffer wants only the names of encodings, and not their tables. */
export const LIGHTER = { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' };

const NODE = {
  ...COMMON,
  platform: 'node',
  format: 'esm',
  banner: { js: REQUIRE },
  alias: LIGHTER,
  // There is less to scan at each start, and stack traces keep their names.
  minifyWhitespace: true,
  minifySyntax: true,
};

/** Leaves `electron` itself to the runtime. The `external` option would skip its data files too. */
const electronIsExternal = {
  name: 'electron-is-external',
  setup(build) {
    build.onResolve({ filter: /^electron$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** Every chunk lies directly in dist/node/, so the package root is `../..` from any of them. */
export const nodeBundles = () => [
  commonJsBundle('electron/session/launchReader.ts', 'launchReader'),
  ...[...SELDOM_USED].map(([entry, name]) => commonJsBundle(entry, `lib-${name}`)),
  {
    ...NODE,
    entryPoints: {
      project: 'electron/project.ts',
      worker: 'electron/worker.ts',
      // tinypool starts its threads from this path, relative to the chunk that holds it.
      'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
    },
    outdir: 'dist/node',
    outExtension: { '.js': '.mjs' },
    splitting: true,
    chunkNames: '[name]-[hash]',
    define: { __dirname: 'import.meta.dirname' },
    plugins: [electronIsExternal],
  },
];

/** Node scans all of a bundle before it runs any, so these commands each have one without the others. */
const QUICK_COMMANDS = ['format', 'import', 'export'];

const onlyCommand = (name) => ({
  name: 'only-command',
  setup(build) {
    build.onResolve({ filter: /^\.\/commands\// }, ({ path, kind }) =>
      kind === 'dynamic-import' && path !== `./commands/${name}` ? { path, external: true } : null,
    );
  },
});

/** Libraries that few runs need, each in a file of its own for the same reason. Each must load lazily. */
const SELDOM_USED = new Map([
  ['file-type/core', 'file-type'],
  ['tinypool', 'tinypool'],
  ['image-meta', 'image-meta'],
  ['jpeg-js', 'jpeg'],
  ['omggif', 'gif'],
  ['music-metadata', 'music-metadata'],
]);

const libraryFile = (library) => `./lib-${SELDOM_USED.get(library)}.cjs`;

const without = (libraries) => ({
  name: 'without-seldom-used',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
      libraries.includes(path) ? { path: libraryFile(path), external: true } : null,
    );
  },
});

/**
 * Importing one of Node's modules loads all its optional parts, and requiring it does not. Each of
 * our own modules is set up when it is first imported.
 */
const commonJsBundle = (entry, name, ...plugins) => ({
  ...NODE,
  entryPoints: [entry],
  outfile: `dist/node/${name}.cjs`,
  format: 'cjs',
  banner: { js: "'use strict';const __url = require('node:url').pathToFileURL(__filename).href;" },
  define: { 'import.meta.url': '__url', 'import.meta.dirname': '__dirname' },
  supported: { 'dynamic-import': false },
  plugins: [electronIsExternal, ...plugins],
});

const commandsBundle = (name, ...plugins) =>
  commonJsBundle('electron/cli/main.ts', `cli-${name}`, ...plugins);

/**
 * cli.js only picks the bundle that has the command. As CommonJS it starts sooner, and can still ask
 * for more of Node's file threads, on which a save flushes its files side by side.
 */
export const cliBundles = () => [
  {
    ...NODE,
    stdin: {
      contents: `process.env.UV_THREADPOOL_SIZE ??= '16';
        const name = ${JSON.stringify(QUICK_COMMANDS)}.find((each) => each === process.argv[2]);
        require('./cli-' + (name ?? 'all') + '.cjs');`,
    },
    bundle: false,
    alias: undefined,
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
    outfile: 'dist/node/cli.js',
  },
  commandsBundle('all', without(['music-metadata'])),
  ...QUICK_COMMANDS.map((name) =>
    commandsBundle(name, onlyCommand(name), without([...SELDOM_USED.keys()])),
  ),
];

const FOR_VITE = {
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  resolve: { alias: { '@shared': fromRoot('shared') } },
};

/**
 * For Vite, since esbuild cannot split CommonJS. A launch loads two files: one to open the window,
 * and one to answer it.
 */
export const mainProcess = () => ({
  ...FOR_VITE,
  resolve: { alias: { ...FOR_VITE.resolve.alias, ...LIGHTER } },
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/main.ts',
    outDir: 'dist/node',
    emptyOutDir: false,
    target: COMMON.target,
    rolldownOptions: {
      external: [/^electron$/, ...SELDOM_USED.keys()],
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        minify: { mangle: false },
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        paths: (id) => (SELDOM_USED.has(id) ? libraryFile(id) : id),
        codeSplitting: {
          groups: [
            { name: 'main', test: /electron.main\.ts$/, priority: 1 },
            { name: 'register', test: /ipc.register\.ts$/ },
          ],
        },
      },
    },
  },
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

const PLANCK_PARTS = [
  'common/Vec2',
  'dynamics/World',
  'dynamics/joint/RopeJoint',
  ...['Box', 'Chain', 'Circle'].map((name) => `collision/shape/${name}Shape`),
];
const PLANCK_COLLIDERS = ['Circle', 'EdgeCircle', 'Polygon', 'CirclePolygon', 'EdgePolygon'];

/** planck's own bundle cannot be shaken, and the simulation needs less than half of it. */
const planckInParts = {
  name: 'planck-in-parts',
  setup(build) {
    const source = (part) => fromRoot(`node_modules/planck/src/${part}.ts`);
    build.onResolve({ filter: /^planck$/ }, ({ path }) => ({ path, namespace: 'planck' }));
    build.onLoad({ filter: /./, namespace: 'planck' }, () => ({
      contents: [
        ...PLANCK_PARTS.map((part) => `export * from '${part}';`),
        ...PLANCK_COLLIDERS.map((name) => `import 'collision/shape/Collide${name}';`),
      ].join('\n'),
    }));
    // Each collider registers itself, which the package's manifest does not admit.
    build.onResolve({ filter: /./, namespace: 'planck' }, ({ path }) => ({
      path: source(path),
      sideEffects: true,
    }));
    // It is written for fields that are assigned, and has assertions that its own build turns off.
    build.onLoad({ filter: /[\\/]planck[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const text = await readFile(path, 'utf8');
      const { code } = await transform(text.replace(/^.*const _ASSERT = .*$/m, ''), {
        loader: 'ts',
        define: { _ASSERT: 'false' },
        tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      });
      return { contents: code };
    });
  },
};

/** For Vite, which takes those parts as one module. */
export const planckForPage = {
  name: planckInParts.name,
  async load(id) {
    if (!id.endsWith('/planck/dist/planck.mjs')) return undefined;
    const { outputFiles } = await esbuild({
      ...COMMON,
      stdin: { contents: "export * from 'planck';" },
      format: 'esm',
      write: false,
      plugins: [planckInParts],
    });
    return outputFiles[0].text;
  },
};

/** Classic scripts, because browsers refuse modules on file:// pages. The last two go into the page. */
export const playerBundle = () => ({
  ...COMMON,
  entryPoints: {
    player: 'renderer/player/main.ts',
    boot: 'renderer/player/boot.ts',
    page: 'renderer/player/page.css',
  },
  outdir: 'dist/player',
  format: 'iife',
  minify: true,
  plugins: [planckInParts],
});

export const RUNTIME_ENTRIES = {
  index: 'shared/runtime/index.ts',
  node: 'electron/runtime.ts',
  phaser: 'renderer/engines/phaser.ts',
  pixi: 'renderer/engines/pixi.ts',
  vite: 'electron/vitePlugin.ts',
};

/** For Vite. Each module keeps a file of its own, so that a game's bundler can leave out whole ones. */
export const runtimeLibrary = () => ({
  ...FOR_VITE,
  build: {
    outDir: 'dist/runtime',
    target: COMMON.target,
    minify: false,
    lib: { entry: RUNTIME_ENTRIES, formats: ['es'] },
    rolldownOptions: {
      external: [/^node:/, 'pixi.js'],
      treeshake: { moduleSideEffects: false },
      // An inlined constant leaves a bare import behind, which esbuild warns of.
      optimization: { inlineConst: false },
      output: {
        preserveModules: true,
        // npm leaves any node_modules folder out of a package.
        entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
      },
    },
  },
});
