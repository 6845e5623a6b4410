import { downloadArtifact, ElectronDownloadCacheMode } from '@electron/get';
import { execFileSync } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';

/** An Electron release, and the SHA-256 of each of its files by name. */
export interface Release {
  version: string;
  checksums: Record<string, string>;
}

/** Milliseconds. A blocked network often just stays silent, and the user is waiting. */
const TIMEOUTS = { lookup: 10_000, connect: 10_000, secureConnect: 10_000, socket: 30_000 };

function progressReporter(): (progress: { percent: number }) => void {
  let reported = 0;
  return ({ percent }) => {
    const quarters = Math.floor(percent * 4);
    if (quarters > reported && quarters < 4) console.error(`  ${quarters * 25}%`);
    reported = quarters;
  };
}

/** Gives the path of the verified zip. */
async function download({ version, checksums }: Release, scratch: string): Promise<string> {
  // The built-in progress bar leaves a 30 s timer running after a failed download.
  process.env.ELECTRON_GET_NO_PROGRESS = '1';
  return downloadArtifact({
    artifactName: 'electron',
    version,
    checksums,
    // Electron's own tools may have the zip already, but two runs cannot write their cache at once.
    cacheMode: ElectronDownloadCacheMode.ReadOnly,
    tempDirectory: scratch,
    downloadOptions: { quiet: true, timeout: TIMEOUTS, getProgressCallback: progressReporter() },
  });
}

async function extract(zip: string, folder: string): Promise<void> {
  if (process.platform === 'darwin') {
    // Only the macOS build holds symbolic links, which fflate cannot tell from files.
    execFileSync('ditto', ['-x', '-k', zip, folder]);
    return;
  }
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(zip)))) {
    if (name.endsWith('/')) continue;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes, { mode: 0o755 });
  }
}

/**
 * Unpacks Electron's official download under `scratch`. The `electron` package's own installer
 * will not do: it wants Node 22, and an installed Undercroft does not depend on that package.
 */
export async function unpackOfficial(release: Release, scratch: string): Promise<string> {
  const folder = join(scratch, 'electron');
  await extract(await download(release, scratch), folder);
  return folder;
}
