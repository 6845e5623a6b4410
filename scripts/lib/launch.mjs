// Gives scripts the launcher that the CLI uses, straight from its TypeScript source.
import { register } from 'tsx/esm/api';
import { fromRoot } from './root.mjs';

register({ tsconfig: fromRoot('tsconfig.json') });

export const { hasDisplay, withVirtualDisplay } = await import('../../electron/launch/display.ts');
export const { installPackages } = await import('../../electron/launch/packages.ts');
export const { electronEnvironment, prepareElectron } =
  await import('../../electron/launch/prepare.ts');
export const { RELEASE } = await import('../../electron/launch/release.ts');
export const { hasProgram, runAttached } = await import('../../electron/launch/system.ts');

/** Runs a script's body, and reports a failure as its message alone. */
export async function runScript(body) {
  try {
    process.exitCode = await body();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
