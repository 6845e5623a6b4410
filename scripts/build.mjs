// Usage: node scripts/build.mjs [target...]
// With no target, builds them all.
import { build } from 'esbuild';
import { chmodSync, copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import * as bundles from './lib/bundles.mjs';
import { writeLicenses } from './lib/licenses.mjs';
import { fromRoot, ROOT } from './lib/root.mjs';

async function bundle(folder, ...configs) {
  const results = await Promise.all(configs.map((config) => build({ ...config, metafile: true })));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeLicenses(fromRoot(folder), inputs);
}

async function buildNode() {
  // Chunks are named by content, so old ones would pile up.
  rmSync(fromRoot('dist/node'), { recursive: true, force: true });
  await bundle(
    'dist/node',
    ...bundles.nodeBundles(),
    bundles.preloadBundle(),
    ...bundles.cliBundles(),
  );
  writeFileSync(fromRoot('dist/node/package.json'), '{ "type": "commonjs" }\n');
  // tinypool asks for this name.
  renameSync(fromRoot('dist/node/entry/worker.mjs'), fromRoot('dist/node/entry/worker.js'));
  writeFileSync(fromRoot('dist/node/entry/package.json'), '{ "type": "module" }\n');
  // These decoders read their WebAssembly from beside their code.
  for (const name of ['nsgif', 'webp'])
    copyFileSync(
      fromRoot(`node_modules/@cwasm/${name}/${name}.wasm`),
      fromRoot(`dist/node/${name}.wasm`),
    );
  chmodSync(fromRoot('dist/node/cli.js'), 0o755);
}

async function buildRenderer() {
  const vite = await import('vite');
  await vite.build({ configFile: fromRoot('vite.config.ts'), logLevel: 'warn' });
}

async function buildPlayer() {
  await bundle('dist/player', bundles.playerBundle());
}

async function buildRuntime() {
  const vite = await import('vite');
  const [{ output }] = await vite.build(bundles.runtimeLibrary());
  const modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
  writeLicenses(
    fromRoot('dist/runtime'),
    modules.map((id) => relative(ROOT, id).replaceAll(sep, '/')),
  );
  // The editor's own modules do have side effects, so the package's manifest cannot say this.
  writeFileSync(
    fromRoot('dist/runtime/package.json'),
    '{ "type": "module", "sideEffects": false }\n',
  );
}

async function buildTypes() {
  (await import('./lib/types.mjs')).writeDeclarations();
}

const TARGETS = new Map([
  ['cli', buildNode],
  ['electron', buildNode],
  ['renderer', buildRenderer],
  ['player', buildPlayer],
  ['runtime', buildRuntime],
  ['types', buildTypes],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...TARGETS.keys()];
const unknown = names.find((name) => !TARGETS.has(name));
if (unknown) {
  console.error(`Unknown target "${unknown}". Choose from: ${[...TARGETS.keys()].join(', ')}.`);
  process.exit(2);
}
const steps = new Set(names.map((name) => TARGETS.get(name)));
await Promise.all([...steps].map((step) => step()));
