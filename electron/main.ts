import { app } from 'electron';
import { resolve } from 'node:path';
import { connectWindow } from './ipc/register';
import { createMainWindow, loadEditor } from './window/mainWindow';
import { setMenu } from './window/menu';
import { declareScheme, serveRenderer } from './window/protocol';
import { lockDown } from './window/security';

/** The arguments after the executable, Chromium's flags and, in a checkout, the app's own path. */
function pathArguments(): string[] {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return plain.slice(process.defaultApp ? 1 : 0).map((path) => resolve(path));
}

async function start(): Promise<void> {
  const paths = pathArguments();
  let openPaths = (more: string[]): void => void paths.push(...more);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPaths([path]);
  });
  await app.whenReady();
  lockDown();
  serveRenderer();
  setMenu([], () => undefined);
  const window = createMainWindow();
  openPaths = connectWindow(window);
  if (paths.length > 0) openPaths(paths);
  await loadEditor(window);
}

declareScheme();
app.on('window-all-closed', () => app.quit());
void start();
