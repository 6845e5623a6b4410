import { app, Menu } from 'electron';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { listenTo } from './ipc/listen';
import { readAhead } from './session/readAhead';
import { DRIVER_FLAG } from './storage/driverFlag';
import { createMainWindow } from './window/mainWindow';
import { updateMenu } from './window/menu';
import { declareScheme, EDITOR_URL, editorServed, serveRenderer } from './window/protocol';
import { lockDown } from './window/security';

const HEAP_GROWTH = '--heap-growing-percent=25';

/** A Linux desktop passes a folder that is opened with the app as a URL. */
function pathOf(argument: string): string {
  return argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument);
}

/** The arguments after the executable, Chromium's flags and, in a checkout, the app's own path. */
function pathArguments(): string[] {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return plain.slice(process.defaultApp ? 1 : 0).map(pathOf);
}

async function start(): Promise<void> {
  const paths = pathArguments();
  let openPaths = (more: string[]): void => void paths.push(...more);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPaths([path]);
  });
  const ahead = readAhead({ paths, userData: app.getPath('userData') });
  await app.whenReady();
  lockDown();
  serveRenderer();
  // A window that gets its first menu later would show the system's bar.
  updateMenu();
  const window = createMainWindow();
  const loaded = window.loadURL(EDITOR_URL);
  // The rest of this process loads while the page's script does.
  const connection = Promise.race([editorServed(), loaded]).then(async () => {
    const connected = (await import('./ipc/register')).connectWindow(window, loaded, ahead);
    openPaths = connected.open;
    if (paths.length > 0) openPaths(paths);
    return connected;
  });
  listenTo(window, connection);
  await loaded;
  // The switch reaches only the page, since this process's V8 was running before it was given.
  setFlagsFromString(HEAP_GROWTH);
}

if (process.argv.includes(DRIVER_FLAG)) {
  void import('./storage/git').then((git) =>
    app.exit(git.driverExitCode(process.argv, console.error)),
  );
} else {
  // Left alone, V8 lets a heap reach four times what is in use before it collects, and keeps
  // about 100 MB more for new objects. Without the floor, a small heap would be collected at each zoom.
  app.commandLine.appendSwitch(
    'js-flags',
    `${HEAP_GROWTH} --max-semi-space-size=8 --initial-old-space-size=80`,
  );
  declareScheme();
  // Electron would build a menu of its own, which the page's replaces.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void start();
}
