import { expect, test } from 'vitest';
import { shortcutsOf } from '../ui/shortcuts';
import { COMMANDS } from './features';

const NO_MODIFIERS = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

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

test('a key press is spelled the same on any layout', () => {
  expect(shortcutsOf({ ...NO_MODIFIERS, key: 'и', code: 'KeyB' })).toEqual(['B']);
  expect(shortcutsOf({ ...NO_MODIFIERS, key: 'z', code: 'KeyY' })).toEqual(['Z']);
  expect(shortcutsOf({ ...NO_MODIFIERS, shiftKey: true, key: '/', code: 'Digit7' })).toContain('/');
});
