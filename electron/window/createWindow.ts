import { app, BrowserWindow, type BrowserWindowConstructorOptions, type Rectangle } from 'electron';
import { join } from 'node:path';
import { confine } from './security';
import { keepWindowState, readWindowState, type WindowName } from './windowState';

/** A sandboxed window that opens where it last was, or else at `first`. */
export function createWindow(
  name: WindowName,
  options: BrowserWindowConstructorOptions,
  first?: Partial<Rectangle>,
): BrowserWindow {
  const { bounds, maximized } = readWindowState(name, first);
  const window = new BrowserWindow({
    ...bounds,
    ...options,
    icon: join(app.getAppPath(), 'assets/icons/logo.png'),
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // The system's bar keeps its own colours, so the editor's page draws one. macOS has its bar outside the window.
  window.setMenuBarVisibility(false);
  if (maximized) window.maximize();
  confine(window.webContents);
  keepWindowState(name, window);
  return window;
}
