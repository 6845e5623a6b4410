import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages, packagesMissingFor } from './packages';
import { RELEASE } from './release';
import { findRuntime, type Runtime } from './runtime';

const SETUID = 0o4000;

function kernelSetting(name: string): string | undefined {
  const path = `/proc/sys/kernel/${name}`;
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

/**
 * Where Linux denies user namespaces, as Ubuntu does since 24.04, Chromium's sandbox needs a helper
 * that belongs to root. Chromium would abort with a crash dump; we name the command instead.
 */
function checkSandbox({ folder, flags }: Runtime): void {
  const deniesNamespaces =
    kernelSetting('apparmor_restrict_unprivileged_userns') === '1' ||
    kernelSetting('unprivileged_userns_clone') === '0';
  if (!deniesNamespaces || flags.includes('--no-sandbox')) return;

  const helper = join(folder, 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & SETUID) return;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new Error(
    "On this system Electron's sandbox needs its helper to belong to root. " +
      `Run this once, then try again:\n\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}\n`,
  );
}

/** An Electron that is ready to start. `extraPackages` are installed along with its own. */
export async function prepareElectron(extraPackages: string[] = []): Promise<Runtime> {
  const runtime = await findRuntime(RELEASE);
  if (process.platform === 'linux') {
    installPackages([...packagesMissingFor(runtime.executable), ...extraPackages]);
    checkSandbox(runtime);
  }
  return runtime;
}

/** Terminals inside Electron apps may set a variable that would turn ours into plain Node. */
export function electronEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...extra };
}
