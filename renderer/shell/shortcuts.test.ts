import { layOutMenu, MENUS } from '@shared/ipc/menus';
import { expect, test } from 'vitest';
import { shortcutsOf } from '../ui/shortcuts';
import { COMMANDS } from './features';

test('no two commands share an id', () => {
  const ids = COMMANDS.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test.each(['map', 'assets'])('no two commands share a shortcut in the %s mode', (mode) => {
  const keys = COMMANDS.filter(({ scope }) => ['app', 'project', mode].includes(scope)).flatMap(
    ({ shortcuts = [] }) => shortcuts,
  );
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  expect(keys.filter((key) => !/^(Mod\+)?(Alt\+)?(Shift\+)?([^a-z]|[A-Z]\w+)$/.test(key))).toEqual(
    [],
  );
});

test.each(MENUS)('the %s menu fits a screen of 720 pixels, and has no label twice', (name) => {
  const entries = COMMANDS.flatMap(({ label, menu }) =>
    menu ? { ...menu, label, menu: menu.name } : [],
  );
  const rows = layOutMenu(entries, name, {
    item: ({ label }) => label,
    submenu: (label) => label,
    line: () => '',
  });
  const labels = rows.filter(Boolean);
  expect(new Set(labels).size).toBe(labels.length);
  // File also gets Open Recent and Restore Backup. The top bar and the window's frame take 70 pixels.
  const count = labels.length + (name === 'File' ? 2 : 0);
  expect(count * 23 + (rows.length - labels.length) * 9 + 10).toBeLessThan(720 - 70);
});

/** What a press, such as `Shift+Digit7` that types `/`, runs on the map. */
function commandOf(platform: string, keys: string, key: string): string | undefined {
  const held = keys.split('+');
  const press = {
    key,
    code: held.at(-1)!,
    ctrlKey: held.includes('Control'),
    metaKey: held.includes('Meta'),
    altKey: held.includes('Alt'),
    shiftKey: held.includes('Shift'),
    getModifierState: (name: string) => held.includes(name),
  };
  const usable = COMMANDS.filter(({ scope }) => scope !== 'assets');
  return shortcutsOf(press, platform === 'macOS')
    .flatMap((shortcut) => usable.filter(({ shortcuts }) => shortcuts?.includes(shortcut)))
    .at(0)?.shortcuts?.[0];
}

const ALL = 'macOS Windows Linux';
const PC = 'Windows Linux';

// The last column names the command by its first shortcut.
const PRESSES: [platforms: string, layout: string, keys: string, key: string, runs?: string][] = [
  [ALL, 'US', 'KeyZ', 'z', 'Z'],
  [ALL, 'US', 'Shift+KeyZ', 'Z', 'Shift+Z'],
  [ALL, 'US', 'BracketLeft', '[', '['],
  [ALL, 'US', 'Shift+Equal', '+', 'Mod+='],
  [ALL, 'US', 'Shift+Digit1', '!'],
  [ALL, 'US', 'Numpad1', '1', '1'],
  [ALL, 'US', 'Alt+PageDown', 'PageDown', 'Alt+PageDown'],
  ['macOS', 'US', 'Meta+KeyZ', 'z', 'Mod+Z'],
  ['macOS', 'US', 'Meta+Shift+KeyZ', 'z', 'Mod+Shift+Z'],
  ['macOS', 'US', 'Control+KeyZ', 'z'],
  ['macOS', 'US', 'Control+Meta+KeyQ', 'q'],
  ['macOS', 'US', 'Alt+Digit1', '¡', 'Alt+1'],
  ['macOS', 'US', 'Alt+KeyZ', 'Ω'],
  [PC, 'US', 'Control+KeyZ', 'z', 'Mod+Z'],
  [PC, 'US', 'Meta+KeyZ', 'z'],
  [PC, 'US', 'Meta+Digit1', '1'],
  [PC, 'US', 'Alt+Digit1', '1', 'Alt+1'],
  [PC, 'US', 'Alt+BracketLeft', '['],
  [PC, 'US', 'Control+Alt+KeyZ', 'z'],
  [PC, 'US', 'Control+Alt+Digit1', '1'],

  [ALL, 'German', 'KeyY', 'z', 'Z'],
  [ALL, 'German', 'Shift+Digit0', '=', 'Mod+='],
  ['macOS', 'German', 'Alt+Digit5', '[', '['],
  ['macOS', 'German', 'Alt+Digit6', ']', ']'],
  ['macOS', 'German', 'Alt+Digit7', '|', 'Alt+7'],
  ['macOS', 'German', 'Meta+Shift+Digit7', '/', 'Mod+/'],
  [PC, 'German', 'AltGraph+Digit8', '[', '['],
  [PC, 'German', 'AltGraph+Digit9', ']', ']'],
  [PC, 'German', 'AltGraph+Digit0', '}'],
  [PC, 'German', 'AltGraph+Digit2', '²'],
  [PC, 'German', 'AltGraph+KeyE', '€'],
  [PC, 'German', 'Control+Shift+Digit7', '/', 'Mod+/'],
  ['Windows', 'German', 'Control+Alt+Digit8', '[', '['],
  ['Windows', 'German', 'Control+Alt+AltGraph+Digit9', ']', ']'],
  ['Windows', 'German', 'Control+Alt+KeyQ', '@'],

  [ALL, 'Czech', 'Digit1', '+', '1'],
  [ALL, 'Czech', 'Digit2', 'ě', '2'],
  [ALL, 'Czech', 'Digit0', 'é', 'Home'],
  [ALL, 'Czech', 'Shift+Digit1', '1', '1'],
  [ALL, 'Czech', 'Minus', '=', 'Mod+='],
  ['macOS', 'Czech', 'Meta+Digit1', '+', 'Mod+1'],
  [PC, 'Czech', 'Control+Digit1', '+', 'Mod+1'],
  [PC, 'Czech', 'Alt+Digit1', '+', 'Alt+1'],
  [PC, 'Czech', 'AltGraph+KeyF', '[', '['],

  [ALL, 'French', 'Digit1', '&', '1'],
  [ALL, 'French', 'Digit2', 'é', '2'],
  [ALL, 'French', 'Shift+Digit2', '2', '2'],
  [ALL, 'French', 'KeyW', 'z', 'Z'],
  ['macOS', 'French', 'Alt+Shift+Digit5', '[', '['],
  ['macOS', 'French', 'Alt+Shift+Minus', ']', ']'],
  ['macOS', 'French', 'Meta+Digit1', '&', 'Mod+1'],
  [PC, 'French', 'Digit6', '-', 'Mod+-'],
  [PC, 'French', 'AltGraph+Digit5', '[', '['],
  [PC, 'French', 'Control+Shift+Digit2', '2', 'Mod+2'],

  [PC, 'Polish', 'AltGraph+KeyZ', 'ż'],
  [ALL, 'Russian', 'KeyZ', 'я', 'Z'],
  [PC, 'Russian', 'Control+KeyZ', 'я', 'Mod+Z'],
];

test.each(PRESSES)('%s, %s layout: %s types %s', (...[platforms, , keys, key, runs]) => {
  for (const platform of platforms.split(' '))
    expect(commandOf(platform, keys, key), platform).toBe(runs);
});
