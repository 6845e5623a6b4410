import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { editorOn } from '../../testing/editor';
import { keyName } from './commands';
import {
  bind,
  clashes,
  rebind,
  storedKeymap,
  storeKeymap,
  useStoredKeys,
  type Keymap,
} from './keymap';

const COMMANDS = [
  { id: 'brush', scope: 'map', shortcuts: ['B'] },
  { id: 'flip', scope: 'map', shortcuts: ['X', 'Y'] },
  { id: 'mirror', scope: 'assets', shortcuts: ['X'] },
  { id: 'save', scope: 'project', shortcuts: ['Mod+S'] },
  { id: '__proto__', scope: 'app' },
];
const keysIn = (keymap: Keymap, commands = COMMANDS) =>
  bind(commands, keymap).map(({ shortcuts = [] }) => shortcuts.join(' '));

beforeEach(() => vi.stubGlobal('localStorage', { setItem() {} }));
afterEach(() => storeKeymap(new Map()));

test('a key is taken from the commands of its mode alone, and goes back on a reset', () => {
  expect(clashes(COMMANDS, COMMANDS[0], ['X']).map(({ id }) => id)).toEqual(['flip']);
  expect(clashes(COMMANDS, COMMANDS[3], ['X']).map(({ id }) => id)).toEqual(['flip', 'mirror']);
  const changed = rebind(COMMANDS, new Map(), 'brush', ['X']);
  expect(keysIn(changed)).toEqual(['X', 'Y', 'X', 'Mod+S', '']);
  expect(rebind(COMMANDS, changed, 'brush', ['B']).size).toBe(0);
});

test('a chosen key is not taken back by a command that comes later', () => {
  const water = { id: 'water', scope: 'map', shortcuts: ['3'] };
  const changed = rebind(COMMANDS, new Map([['water', ['Q', 'W']]]), 'brush', ['Q', '3']);
  expect(keysIn(changed, [COMMANDS[0], water])).toEqual(['Q 3', 'W']);
  expect(keysIn(new Map([['brush', ['3']]]), [COMMANDS[0], water])).toEqual(['3', '']);
});

test('after any changes, the last one holds and no key runs two commands', () => {
  const change = fc.tuple(
    fc.constantFrom(...COMMANDS),
    fc.shuffledSubarray(['B', 'X', 'Y', 'Mod+S', 'Q']),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      storeKeymap(new Map());
      for (const [command, keys] of changes) {
        storeKeymap(rebind(COMMANDS, storedKeymap(), command.id, keys));
        const bound = bind(COMMANDS, storedKeymap());
        expect(bound[COMMANDS.indexOf(command)].shortcuts ?? []).toEqual(keys);
        expect(bound.flatMap((each) => clashes(bound, each, each.shortcuts ?? []))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test.each([null, 3, { brush: 'B' }])('stored keys of %j are ignored', (changed) => {
  useStoredKeys.setState({ changed });
  expect(storedKeymap().size).toBe(0);
});

test('text names the key that a command has now, or else the command', () => {
  const { editor, run, notice } = editorOn();
  storeKeymap(new Map([['tool.hero', ['B']]]));
  run('view.heroStart');
  expect(notice()).toContain('Press B,');
  expect(keyName(editor, 'tool.brush')).toBe('“Brush”');
});
