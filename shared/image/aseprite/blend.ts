import { rgba } from '../pixel';

type Color = readonly [number, number, number];
type Mix = (back: Color, source: Color) => Color;

/** a × b / 255, rounded as Aseprite rounds it. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}

function over(a: number, b: number): number {
  return Math.floor((a * 255 + (b >> 1)) / b);
}

function byChannel(mix: (back: number, source: number) => number): Mix {
  return (back, source) => [
    mix(back[0], source[0]),
    mix(back[1], source[1]),
    mix(back[2], source[2]),
  ];
}

function screen(back: number, source: number): number {
  return back + source - times(back, source);
}

function hardLight(back: number, source: number): number {
  return source < 128 ? times(back, source * 2) : screen(back, source * 2 - 255);
}

function softLight(back: number, source: number): number {
  const [b, s] = [back / 255, source / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (b + (2 * s - 1) * (s <= 0.5 ? b * (1 - b) : lifted - b)));
}

function divide(back: number, source: number): number {
  return back === 0 ? 0 : back >= source ? 255 : over(back, source);
}

function mapColor(color: Color, change: (channel: number) => number): Color {
  return [change(color[0]), change(color[1]), change(color[2])];
}

function luminosity([red, green, blue]: Color): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function withLuminosityOf(color: Color, model: Color): Color {
  const level = luminosity(model);
  const moved = mapColor(color, (channel) => channel + level - luminosity(color));
  const [low, high] = [Math.min(...moved), Math.max(...moved)];
  const fit = low < 0 ? level / (level - low) : high > 255 ? (255 - level) / (high - level) : 1;
  return mapColor(moved, (channel) => Math.trunc(level + (channel - level) * fit + 1e-9));
}

function withSaturationOf(color: Color, model: Color): Color {
  const low = Math.min(...color);
  const range = Math.max(...color) - low;
  const wanted = Math.max(...model) - Math.min(...model);
  return mapColor(color, (channel) => (range === 0 ? 0 : ((channel - low) * wanted) / range));
}

/** By the file's blend mode number. Normal, and any mode from a later version, has none. */
const MIXES: readonly (Mix | undefined)[] = [
  undefined,
  byChannel(times),
  byChannel(screen),
  byChannel((back, source) => hardLight(source, back)),
  byChannel(Math.min),
  byChannel(Math.max),
  byChannel((back, source) => divide(back, 255 - source)),
  byChannel((back, source) => 255 - divide(255 - back, source)),
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((back, source) => Math.abs(back - source)),
  byChannel((back, source) => back + source - 2 * times(back, source)),
  (back, source) => withLuminosityOf(withSaturationOf(source, back), back),
  (back, source) => withLuminosityOf(withSaturationOf(back, source), back),
  (back, source) => withLuminosityOf(source, back),
  (back, source) => withLuminosityOf(back, source),
  byChannel((back, source) => Math.min(255, back + source)),
  byChannel((back, source) => Math.max(0, back - source)),
  byChannel(divide),
];

function channelsOf(pixel: number): Color {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

function normal(back: number, source: number, opacity: number): number {
  const alpha = times(source >>> 24, opacity);
  if (alpha === 0) return back;
  if (alpha === 255 || back >>> 24 === 0) return ((source & 0xffffff) | (alpha << 24)) >>> 0;
  const total = screen(back >>> 24, alpha);
  const mix = byChannel((b, s) => b + Math.trunc(((s - b) * alpha) / total));
  return rgba(...mix(channelsOf(back), channelsOf(source)), total);
}

function between(from: number, to: number, amount: number): number {
  const step = (a: number, b: number): number => a + times(b - a, amount);
  return rgba(...byChannel(step)(channelsOf(from), channelsOf(to)), step(from >>> 24, to >>> 24));
}

/** Lays one straight-alpha pixel on another. A mode acts only as far as the backdrop is opaque. */
export function blendPixel(back: number, source: number, opacity: number, mode: number): number {
  const plain = normal(back, source, opacity);
  const mix = MIXES[mode];
  if (!mix || back >>> 24 === 0) return plain;
  const alpha = source >>> 24;
  const mixed = normal(back, rgba(...mix(channelsOf(back), channelsOf(source)), alpha), opacity);
  const overlap = times(back >>> 24, times(alpha, opacity));
  return between(between(plain, mixed, back >>> 24), mixed, overlap);
}
