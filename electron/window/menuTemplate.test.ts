import { expect, test, vi } from 'vitest';
import type { MenuEntry } from '@shared/ipc/app';
import { menuTemplate } from './menuTemplate';

const entry = (id: string, menu: MenuEntry['menu'], more = {}): MenuEntry => ({
  id,
  label: id,
  menu,
  section: 0,
  enabled: true,
  ...more,
});
const entries = [
  entry('app.quit', 'File'),
  entry('edit.undo', 'Edit', { shortcut: 'Mod+Z' }),
  entry('edit.paste', 'Edit', { shortcut: 'Mod+V', role: 'paste' }),
  entry('edit.rotate', 'Edit', { shortcut: 'Z' }),
  entry('help.about', 'Help'),
];

function menusOn(platform: NodeJS.Platform, picking = false, run = vi.fn()) {
  const menus = menuTemplate({ entries, run, picking }, platform);
  return Object.fromEntries(menus.map((menu) => [menu.role ?? menu.label, menu.submenu]));
}
const namesIn = (items) => items.flatMap((item) => item.id ?? item.role ?? []).join(' ');

test('macOS has its application, window and help menus, with About and Quit once', () => {
  const menus = menusOn('darwin');
  expect(Object.keys(menus).join(' ')).toMatch(/^appMenu File Edit .* windowMenu help$/);
  expect(namesIn(menus.appMenu)).toBe('help.about services hide hideOthers unhide quit');
  expect([menus.File, menus.help]).toEqual([[], []]);
});

test('on macOS a picker gets the system’s Edit menu, and no command takes its keys', () => {
  expect(Object.keys(menusOn('darwin', true))).toEqual(['appMenu', 'editMenu', 'windowMenu']);
});

test.each(['win32', 'linux'] as const)('%s keeps Quit in File and About in Help', (platform) => {
  for (const menus of [menusOn(platform), menusOn(platform, true)]) {
    expect(Object.keys(menus).join(' ')).toMatch(/^File Edit .* Help$/);
    expect([menus.File, menus.Help].map(namesIn)).toEqual(['app.quit', 'help.about']);
  }
});

test.each(['darwin', 'win32', 'linux'] as const)('an item has a role or a command: %s', (on) => {
  const run = vi.fn();
  const [undo, paste, rotate] = menusOn(on, false, run).Edit;
  undo.click();
  expect(run.mock.calls).toEqual([['edit.undo']]);
  expect([undo.role, paste.role, paste.click]).toEqual([undefined, 'paste', undefined]);
  expect(paste.accelerator).toBe('CmdOrCtrl+V');
  expect(rotate.accelerator).toBe(on === 'darwin' ? undefined : 'Z');
});
