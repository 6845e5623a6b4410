import { installPackages, packagesMissingFor } from './packages';
import { RELEASE } from './release';
import { findRuntime, type Runtime } from './runtime';
import { checkSandbox } from './sandbox';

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
