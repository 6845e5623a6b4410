import { expect, test } from 'vitest';
import { cannotRead } from './hotReload';

test("one file's cause is not given for another", () => {
  const files = ['a.png', 'b.png'];
  expect(cannotRead(files, () => 'it is empty')).toContain('a.png and 1 more: it is empty.');
  expect(cannotRead(files, (file) => `bad ${file}`)).toContain('1 more. Problems has the cause');
});
