import { app, BrowserWindow, nativeTheme } from 'electron';
import { join } from 'node:path';
import { confine } from './security';
import { keepWindowState, readWindowState } from './windowState';

export function createMainWindow(): BrowserWindow {
  const { bounds, maximized } = readWindowState('window');
  // The page's default theme, which is cheaper to set before there is a window to restyle.
  nativeTheme.themeSource = 'dark';
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 960,
    minHeight: 600,
    title: 'Undercroft',
    icon: join(app.getAppPath(), 'assets/icons/logo.png'),
    backgroundColor: '#17161d',
    webPreferences: {
      preload: join(app.getAppPath(), 'dist/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Art that is saved in a paint program must show while that program covers the editor.
      backgroundThrottling: false,
    },
  });
  // The system's bar keeps its own colours, so the page draws one. macOS has its bar outside the window.
  window.setMenuBarVisibility(false);
  if (maximized) window.maximize();
  confine(window.webContents);
  keepWindowState('window', window);
  return window;
}
