import { app, nativeTheme, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { createWindow } from './createWindow';

export function createMainWindow(): BrowserWindow {
  // The page's default theme, which is cheaper to set before there is a window to restyle.
  nativeTheme.themeSource = 'dark';
  return createWindow('window', {
    minWidth: 960,
    minHeight: 600,
    title: 'Undercroft',
    backgroundColor: '#17161d',
    webPreferences: {
      preload: join(app.getAppPath(), 'dist/preload.cjs'),
      // Art that is saved in a paint program must show while that program covers the editor.
      backgroundThrottling: false,
      // Chromium would keep the page's compiled code only from its second launch.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
}
