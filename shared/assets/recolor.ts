import { pixelsOf, type Image } from '../image/image';
import { colorOf, rgba } from '../image/pixel';
import { clamp, wrap } from '../math/numbers';
import { periodicDistance } from './tags';

// Colours are `#rrggbb`.

interface Hsl {
  /** In degrees. */
  readonly hue: number;
  readonly saturation: number;
  readonly lightness: number;
}

/** Darker than this is an outline, and duller than this is metal or stone. */
const OUTLINE_LIGHTNESS = 0.17;
const GREY_CHROMA = 0.1;
/** In degrees: how far the shades of one material differ in hue. */
const RAMP_SPREAD = 35;

function hslOf(color: string): Hsl {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255) as [
    number,
    number,
    number,
  ];
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const saturation = most === least ? 0 : (most - least) / (1 - Math.abs(2 * lightness - 1));
  return { hue: wrap(hue, 360), saturation, lightness };
}

function colorFrom({ hue, saturation, lightness }: Hsl): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const [red, green, blue] = [0, 8, 4].map((offset) => {
    const turn = (offset + hue / 30) % 12;
    return Math.round(255 * (lightness - reach * clamp(Math.min(turn - 3, 9 - turn), -1, 1)));
  });
  return colorOf(rgba(red!, green!, blue!));
}

/** How many visible pixels have each colour, the commonest first. */
export function countColors(images: Iterable<Image>): Map<string, number> {
  const counts = new Map<number, number>();
  for (const image of images)
    for (const pixel of pixelsOf(image))
      if (pixel >>> 24) counts.set(pixel & 0xffffff, (counts.get(pixel & 0xffffff) ?? 0) + 1);
  return new Map(
    [...counts].sort(([, a], [, b]) => b - a).map(([pixel, count]) => [colorOf(pixel), count]),
  );
}

/** The shades of the drawing's main material: the hue that weighs most, or in a grey drawing all but its outline. */
export function mainRamp(counts: ReadonlyMap<string, number>): string[] {
  const lit = Array.from(counts, ([color, count]) => {
    const { hue, saturation, lightness } = hslOf(color);
    return { color, count, hue, lightness, chroma: saturation * (1 - Math.abs(2 * lightness - 1)) };
  }).filter(({ lightness }) => lightness > OUTLINE_LIGHTNESS);
  const vivid = lit.filter(({ chroma }) => chroma > GREY_CHROMA);
  const weight = (ramp: typeof lit): number =>
    ramp.reduce((sum, { count, chroma }) => sum + count * chroma, 0);
  const [ramp = lit] = vivid
    .map((lead) => vivid.filter(({ hue }) => periodicDistance(hue, lead.hue, 360) <= RAMP_SPREAD))
    .sort((a, b) => weight(b) - weight(a));
  // Much duller shades of the hue are another material, such as the stone round a wooden door.
  const least = vivid.length > 0 ? Math.max(...ramp.map(({ chroma }) => chroma)) / 2 : 0;
  return ramp.filter(({ chroma }) => chroma >= least).map(({ color }) => color);
}

/** Gives some shades another hue. They keep their order, and move part of the way to its lightness. */
export function rampTo(shades: readonly string[], target: string): Record<string, string> {
  const wanted = hslOf(target);
  const middle = shades.reduce((sum, shade) => sum + hslOf(shade).lightness, 0) / shades.length;
  const lift = (wanted.lightness - middle) / 2;
  return Object.fromEntries(
    shades.map((shade) => [
      shade,
      colorFrom({ ...wanted, lightness: clamp(hslOf(shade).lightness + lift, 0.05, 0.95) }),
    ]),
  );
}
