import { nativeTheme, screen, type BrowserWindow } from 'electron';
import { createWindow } from './createWindow';
import { updateMenu } from './menu';
import { EDITOR_URL } from './protocol';

const FIRST_WIDTH = 880;

let manual: BrowserWindow | undefined;

/** A window of its own stays in reach beside a dialog. It has no preload, and so no IPC. */
function createManualWindow(editor: BrowserWindow): BrowserWindow {
  const area = screen.getDisplayMatching(editor.getBounds()).workArea;
  const width = Math.min(FIRST_WIDTH, Math.round(area.width / 2));
  const atTheRight = { ...area, x: area.x + area.width - width, width };
  const options = {
    minWidth: 400,
    minHeight: 300,
    title: 'Undercroft manual',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1e1d26' : '#f7f5f1',
  };
  const window = createWindow('manual', options, atTheRight);
  const close = (): void => window.close();
  editor.once('closed', close);
  window.on('focus', () => updateMenu({ reading: true }));
  window.on('blur', () => updateMenu({ reading: false }));
  window.on('closed', () => {
    manual = undefined;
    editor.off('closed', close);
    updateMenu({ reading: false });
  });
  return window;
}

/** `page` is a path under docs/, which may end in an anchor. */
export function openManual(editor: BrowserWindow, page: string): void {
  manual ??= createManualWindow(editor);
  manual.show();
  // The load is abandoned if the window closes, or another page is asked for, before it ends.
  manual.loadURL(new URL(`manual.html#${page}`, EDITOR_URL).href).catch(() => undefined);
}
