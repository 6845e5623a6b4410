import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const [dark, light] = readFileSync(new URL('tokens.css', import.meta.url), 'utf8').split(
  'data-theme',
);
const INKS = ['text', 'text-muted', 'text-faint', 'accent', 'danger', 'warning', 'success', 'info'];
const GROUNDS = ['bg', 'panel', 'raised', 'sunken', 'input'];

function luminance(theme: string, token: string): number {
  const hex = RegExp(`--${token}: #(\\w{6});`).exec(theme)![1]!;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const value = parseInt(hex.slice(at * 2, at * 2 + 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

test.each(Object.entries({ dark, light }))('%s text has a contrast of 4.5 to 1', (_, theme) => {
  const pairs = INKS.flatMap((ink) => GROUNDS.map((ground) => [ink, ground]));
  const faint = [...pairs, ['on-accent', 'accent']].filter((pair) => {
    const levels = pair.map((token) => luminance(theme!, token) + 0.05);
    return Math.max(...levels) / Math.min(...levels) < 4.5;
  });
  expect(faint).toEqual([]);
});
