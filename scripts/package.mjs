// Usage: node scripts/package.mjs [--installers [kind...]]
// Packages the built dist/ into out/, and then, if asked, makes this system's installers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  hasProgram,
  installPackages,
  prepareElectron,
  RELEASE,
  runAttached,
  runScript,
} from './lib/launch.mjs';
import { fromRoot, ROOT } from './lib/root.mjs';

const { platform, arch } = process;
const PACKAGED = fromRoot('out', `Undercroft-${platform}-${arch}`);
const INSTALLERS = {
  linux: ['zip', 'deb', 'tar.gz', 'AppImage'],
  darwin: ['zip', 'dmg'],
  win32: ['zip', 'nsis'],
}[platform];
const MADE_BY_FORGE = ['zip', 'deb'];

async function succeeds(tool, args, env) {
  const command = [fromRoot('node_modules', tool), ...args];
  return (await runAttached(process.execPath, command, { ...process.env, ...env })) === 0;
}

const forge = (args, env) => succeeds('@electron-forge/cli/dist/electron-forge.js', args, env);

function needProgram(program, debianPackage = program) {
  if (platform === 'linux' && !hasProgram(program)) installPackages([debianPackage]);
}

/** Forge takes Electron only as a zip, named after the version that we depend on. */
async function packageOnFallback(runtime) {
  console.error('This package is built on the fallback runtime: test with it, do not release it.');
  needProgram('zip');
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-electron-'));
  try {
    const zip = join(folder, `electron-v${RELEASE.version}-${platform}-${arch}.zip`);
    execFileSync('zip', ['-qry0', zip, '.'], { cwd: runtime.folder });
    return await forge(['package'], { UNDERCROFT_ELECTRON_ZIP_DIR: folder });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function makeWithForge(kind) {
  needProgram(kind === 'deb' ? 'fakeroot' : 'zip');
  return forge(['make', '--skip-package', '--targets', kind]);
}

function makeWithBuilder(kind, runtime) {
  const env = {};
  // electron-builder fetches 7-Zip from the host that the fallback stands in for.
  if (runtime.isFallback) {
    needProgram('7za', 'p7zip-full');
    env.ELECTRON_BUILDER_7ZIP_PATH = execFileSync('which', ['7za'], { encoding: 'utf8' }).trim();
  }
  const system = { linux: '--linux', darwin: '--mac', win32: '--win' }[platform];
  const app = platform === 'darwin' ? join(PACKAGED, 'Undercroft.app') : PACKAGED;
  const args = [system, kind, `--${arch}`, '--prepackaged', app, '--publish', 'never'];
  return succeeds('electron-builder/cli.js', args, env);
}

await runScript(async () => {
  process.chdir(ROOT);
  const { values, positionals } = parseArgs({
    options: { installers: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((kind) => !INSTALLERS.includes(kind));
  if (unknown) throw new Error(`This system makes ${INSTALLERS.join(', ')}; not "${unknown}".`);

  const runtime = await prepareElectron();
  if (!(await (runtime.isFallback ? packageOnFallback(runtime) : forge(['package'])))) return 1;
  if (!values.installers) return 0;

  // One installer's tools being out of reach should not cost the others.
  const failed = [];
  for (const kind of positionals.length > 0 ? positionals : INSTALLERS) {
    const make = MADE_BY_FORGE.includes(kind) ? makeWithForge : makeWithBuilder;
    if (!(await make(kind, runtime))) failed.push(kind);
  }
  if (failed.length > 0) throw new Error(`Could not make: ${failed.join(', ')}.`);
  return 0;
});
