/** `#rrggbb` or `#rrggbbaa`. */
export type Color = string;
/** From dark to light. Shadows lean to violet and lights to yellow. */
export type Ramp = readonly Color[];

function ramp(colors: string): Ramp {
  return colors.split(' ').map((color) => `#${color}`);
}

export const INK = '#171322';
export const WHITE = '#f6f4ec';
export const SHADE = '#0d0a1c66';
export const HALF_SHADE = '#0d0a1c33';

export const STONE = ramp('1d1b2f 2d2c47 403f60 55587b 6e7596 8d97b1 b4c0cf');
export const SLATE = ramp('222736 2b3242 333b4b 384252 424d5e 505d6e');
export const ROCK = ramp('231722 38242d 503539 6b4a44 826050 99775d bd9c76');
export const EARTH = ramp('282026 32282c 3c3032 433636 4e403c 60504a');
export const PLASTER = ramp('1f1e28 34333f 4b4a58 62626f 7e7f8b 9c9ea7 bfc1c4');
export const MOSS = ramp('22382f 35553a 517a41 7ba34f b3cb6e');
export const GRASS = ramp('35553a 4a7340 5a8745 6f9c4c 8db757');
export const LEAF = ramp('1b3430 24503a 33703f 54964a 8cc05c');
export const SAND = ramp('6b4a44 94744f b5955f c9ab72 e0c88f');
export const WATER = ramp('1b2c42 1f4258 26596b 3a8288 7cc4bb');
export const LAKE = ramp('1b2545 21497a 2b6396 4a8fb8 a3dbe3');
export const LAVA = ramp('5c1a25 b3302b d8452e f58f35 ffd666');
export const ICE = ramp('4a6c9b 6f9cc2 8fbdd6 b7dde8 e6f7f7');
export const STEEL = ramp('454a6b 717fa0 a5b5cb dbe6ec');
export const WOOD = ramp('43262b 6e3f31 9c6239 c68e4f');
export const BONE = ramp('7d6f70 b8aa97 e9dfc4');
const SKIN = ramp('cf8467 f5bf94');
export const FIRE = ramp('d8452e f58f35 ffe38a');
export const GLOW = ramp('2c7f96 52cfc6 c4fbe6');
export const VIOLET = ramp('35204f 57327d 8650ad bd86d8');

/** The values of the `color` tag. */
export const DYES = {
  red: ramp('5c1a35 9c2738 d6423f f5805f'),
  blue: ramp('232a66 2f4fa8 4484dd 84c3f5'),
  green: ramp('1b4740 27784a 4cb052 a4de72'),
  gold: ramp('7a4426 c07f2c efb93f ffeb99'),
} as const;

/** A step of a ramp, held within its ends. */
export function tone(colors: Ramp, step: number): Color {
  return colors[Math.max(0, Math.min(colors.length - 1, Math.round(step)))]!;
}

function spell(letters: string, colors: Ramp): [string, Color][] {
  return [...letters].map((letter, step) => [letter, tone(colors, step)]);
}

/** What the letters of a character grid stand for. */
export const LETTERS: ReadonlyMap<string, Color> = new Map([
  ...spell('kw-', [INK, WHITE, SHADE]),
  ...spell('abcd', STEEL),
  ...spell('lmno', WOOD),
  ...spell('xgGy', DYES.gold),
  ...spell('qrRe', DYES.red),
  ...spell('uUv', BONE),
  ...spell('sS', SKIN),
  ...spell('fFY', FIRE),
  ...spell('ihHjJ', MOSS),
  ...spell('ztT', GLOW),
]);
