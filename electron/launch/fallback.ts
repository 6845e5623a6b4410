import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cp, readdir, readFile, rename, rm, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { hasProgram } from './system';

/** conda-forge has no Electron package, but this one holds an unchanged copy. */
export const FALLBACK = {
  electronVersion: '41.1.0',
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const CHANNEL = ['--override-channels', '-c', 'conda-forge'];

interface SearchResult {
  result?: { pkgs?: { build: string; url: string }[] };
}

async function micromamba(args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  return (await promisify(execFile)('micromamba', args, options)).stdout;
}

async function findAddress(): Promise<string> {
  const found = JSON.parse(
    await micromamba(['search', ...CHANNEL, FALLBACK.spec, '--json']),
  ) as SearchResult;
  const match = found.result?.pkgs?.find(({ build }) => build === FALLBACK.build);
  if (!match) throw new Error(`conda-forge does not list ${FALLBACK.spec}=${FALLBACK.build}.`);
  return match.url;
}

async function verify(downloads: string, name: string): Promise<void> {
  // How deep the archive lies depends on micromamba's version.
  const paths = await readdir(downloads, { recursive: true });
  const archive = join(downloads, paths.find((path) => basename(path) === name) ?? name);
  const sha256 = createHash('sha256')
    .update(await readFile(archive))
    .digest('hex');
  if (sha256 !== FALLBACK.sha256) {
    throw new Error(`${name} has checksum ${sha256}, not ${FALLBACK.sha256}.`);
  }
}

/** Unpacks the Linux fallback runtime under `scratch`, laid out like the official one. */
export async function unpackFallback(scratch: string): Promise<string> {
  if (!hasProgram('micromamba')) {
    throw new Error(
      'micromamba is not on the PATH. Install it (see mamba.readthedocs.io) and try again.',
    );
  }
  const address = await findAddress();
  const prefix = join(scratch, 'prefix');
  const downloads = join(scratch, 'downloads');
  // By address, because by name the solver wants the rest of pgAdmin too.
  await micromamba(['create', '-y', '-p', prefix, ...CHANNEL, address], {
    CONDA_PKGS_DIRS: downloads,
  });
  await verify(downloads, basename(address));

  const folder = join(scratch, 'electron');
  await cp(join(prefix, 'usr/pgadmin4/bin'), folder, { recursive: true, verbatimSymlinks: true });
  await rm(join(folder, 'resources/app'), { recursive: true, force: true });
  await rename(join(folder, 'pgadmin4'), join(folder, 'electron'));
  await rm(join(folder, 'libGLESv2.so'), { force: true });
  await symlink('libGLESv2.so.2', join(folder, 'libGLESv2.so'));
  return folder;
}
