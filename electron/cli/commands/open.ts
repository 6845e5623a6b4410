import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { hasDisplay } from '../../launch/display';
import { electronEnvironment, prepareElectron } from '../../launch/prepare';
import { runAttached } from '../../launch/system';

/** Starts the editor, fetching its runtime on first use, and waits until it is closed. */
async function openEditor(project?: string): Promise<void> {
  if (!hasDisplay()) {
    throw new Error('The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  const { executable, flags } = await prepareElectron();
  // This code runs from dist/node/.
  const app = resolve(fileURLToPath(new URL('../..', import.meta.url)));
  const args = [...flags, app, ...(project === undefined ? [] : [resolve(project)])];
  process.exitCode = await runAttached(executable, args, electronEnvironment());
}

export function define(command: Command): void {
  command
    .description('start the editor')
    .argument('[project]', 'a project folder')
    .action((project?: string) => openEditor(project));
}
