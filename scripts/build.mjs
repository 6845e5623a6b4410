// Usage: node scripts/build.mjs [target...]
// With no target, builds them all.
import { build } from 'esbuild';
import { chmodSync, copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import * as bundles from './lib/bundles.mjs';
import { writeLicenses } from './lib/licenses.mjs';
import { fromRoot, ROOT } from './lib/root.mjs';

/** Builds with Vite or esbuild, as the options are for, and gives the files that went in. */
async function inputsOf(options) {
  if (!options.build)
    return Object.keys((await build({ ...options, metafile: true })).metafile.inputs);
  const [{ output }] = [await (await import('vite')).build(options)].flat();
  return output
    .flatMap(({ moduleIds = [] }) => moduleIds)
    .map((id) => relative(ROOT, id).replaceAll(sep, '/'));
}

async function bundle(folder, ...builds) {
  writeLicenses(fromRoot(folder), (await Promise.all(builds.map(inputsOf))).flat());
}

async function buildNode() {
  // Chunks are named by content, so old ones would pile up.
  rmSync(fromRoot('dist/node'), { recursive: true, force: true });
  await bundle(
    'dist/node',
    bundles.mainProcess(),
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
  await bundle('dist/runtime', bundles.runtimeLibrary());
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
