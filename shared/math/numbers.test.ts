import { expect, test } from 'vitest';
import { parseNumber } from './numbers';

test.each([
  ['1.5', 1.5],
  [' 1,5 ', 1.5],
  ['-0,125', -0.125],
  [',5', 0.5],
  ['1e3', 1000],
  ['−3', -3],
])('reads %j', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(['', '1,000', '1.000,5', '0x10', '12px', '1e999'])('refuses %j', (text) => {
  expect(parseNumber(text)).toBeUndefined();
});
