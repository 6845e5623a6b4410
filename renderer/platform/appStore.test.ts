import { afterEach, expect, test, vi } from 'vitest';
import { readStored } from './appStore';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['{"state":{"theme":"light"},"version":0}', 'light'],
  ['{"theme":"light"}', 'light'],
  ['{"theme":3}', 'dark'],
  ['null', 'dark'],
  ['{"theme', 'dark'],
  [null, 'dark'],
])('the stored setting %s reads as %s', (stored, theme) => {
  vi.stubGlobal('localStorage', { getItem: () => stored });
  expect(readStored('view', { theme: 'dark' })).toEqual({ theme });
});
