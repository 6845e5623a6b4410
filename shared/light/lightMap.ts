// Darkness and lights, mixed into one picture that is laid over the art.
import { createImage, pixelsOf, type Image } from '../image/image';
import { cellsUnder, grow, intersection, scaled, type Point, type Rect } from '../math/geometry';
import type { Darkness } from '../world/light';
import type { Glow } from './glow';
import type { Gloom } from './sources';

/** Lay it over the art, unsmoothed, with the blend mode `hard-light`. */
export interface LightMap {
  readonly image: Image;
  /** The world pixels that it covers. */
  readonly area: Rect;
  /** Whether it would differ at another time. */
  readonly flickers: boolean;
}

/** A glow, as bright as it is now. */
export interface Shine {
  readonly glow: Glow;
  readonly color: string;
  readonly strength: number;
}

/** How much brighter than the art's own colours a light is at its heart. */
const PEAK = 1.7;
/** The furthest that light can wash the art towards its own colour. */
const MOST_GLARE = 0.42;
/** In tiles: how far a room's darkness spills past its edge. */
const FEATHER = 0.75;
const TONE_STEPS = 256;
/** Red, green and blue are summed at once in one number, as whole steps of tone, with this much room each. */
const LANE = 2 ** 17;
/** No sum of this many lights can spill out of its lane. */
const MOST_AT_ONCE = 128;

/** A texel's value by its light. Up to 1 it multiplies the art, and beyond that it screens it. */
const TONES = Uint8Array.from({ length: 8 * TONE_STEPS }, (_, step) => {
  const light = step / TONE_STEPS;
  // No byte stands for exactly 1. The one below it keeps black black.
  return Math.ceil(127.5 * (light <= 1 ? light : 1 + MOST_GLARE * (1 - 1 / light)) - 0.5);
});

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
}

/** The red, green and blue that are left with no light, and how much a light adds. */
function ambientOf({ amount, color }: Darkness): number[] {
  return [...channelsOf(color).map((channel) => 1 - amount * (1 - channel)), amount];
}

/** Mixes pictures of a rectangle of texels. It keeps its working memory from one to the next. */
export class Mixer {
  private ambient = new Float32Array(0);
  private sums = new Float64Array(0);
  private readonly steps = new Float64Array(256);

  mix(texels: Rect, detail: number, gloom: Gloom, shines: readonly Shine[]): Image {
    const count = texels.width * texels.height;
    if (this.sums.length < count) {
      this.sums = new Float64Array(count);
      this.ambient = new Float32Array(count * 4);
    }
    const { sums, ambient } = this;
    ambient.set(ambientOf(gloom.darkness ?? { amount: 0, color: '#000000' }));
    for (let filled = 4; filled < count * 4; filled *= 2) ambient.copyWithin(filled, 0, filled);
    for (const room of gloom.rooms) this.addRoom(texels, detail, room);
    for (let first = 0; first < shines.length; first += MOST_AT_ONCE) {
      sums.fill(0, 0, count);
      for (const shine of shines.slice(first, first + MOST_AT_ONCE)) this.addShine(texels, shine);
      addSums(ambient, sums, count);
    }
    const image = createImage(texels.width, texels.height);
    putTones(pixelsOf(image), ambient, TONES);
    return image;
  }

  private addRoom(texels: Rect, detail: number, { area, darkness }: Gloom['rooms'][number]): void {
    const part = intersection(texels, cellsUnder(scaled(grow(area, FEATHER), detail)));
    if (!part) return;
    const { ambient } = this;
    const own = ambientOf(darkness);
    const within = (texel: number, from: number, length: number): number => {
      const at = (texel + 0.5) / detail;
      return Math.max(0, 1 - Math.max(0, from - at, at - from - length) / FEATHER);
    };
    for (let y = part.y; y < part.y + part.height; y++) {
      const down = within(y, area.y, area.height);
      let at = ((y - texels.y) * texels.width + part.x - texels.x) * 4;
      for (let x = part.x; x < part.x + part.width; x++) {
        const share = down * within(x, area.x, area.width);
        for (let i = 0; i < 4; i++, at++) ambient[at]! += (own[i]! - ambient[at]!) * share;
      }
    }
  }

  private addShine(texels: Rect, { glow, color, strength }: Shine): void {
    const part = intersection(texels, glow);
    if (!part) return;
    const { sums, steps } = this;
    const [red = 0, green = 0, blue = 0] = channelsOf(color).map(
      (channel) => (channel * strength * PEAK * TONE_STEPS) / 255,
    );
    for (let level = 0; level < steps.length; level++)
      steps[level] =
        ((level * red + 0.5) | 0) +
        LANE * (((level * green + 0.5) | 0) + LANE * ((level * blue + 0.5) | 0));
    for (let y = part.y; y < part.y + part.height; y++) {
      const from = (y - glow.y) * glow.width + part.x - glow.x;
      const to = (y - texels.y) * texels.width + part.x - texels.x;
      addRow(sums, to | 0, glow.levels, from | 0, part.width | 0, steps);
    }
  }
}

// The three hot loops are functions of their own, which the engine optimises best.

function addRow(
  sums: Float64Array,
  to: number,
  levels: Uint8Array,
  from: number,
  length: number,
  steps: Float64Array,
): void {
  for (let i = 0; i < length; i++) sums[to + i]! += steps[levels[from + i]!]!;
}

function addSums(light: Float32Array, sums: Float64Array, count: number): void {
  const [lane, perLane, perStep] = [LANE, 1 / LANE, 1 / TONE_STEPS];
  for (let texel = 0, at = 0; texel < count; texel++, at += 4) {
    const sum = sums[texel]!;
    if (sum === 0) continue;
    const upper = Math.floor(sum * perLane);
    const blue = Math.floor(upper * perLane);
    const gain = light[at + 3]! * perStep;
    light[at]! += (sum - upper * lane) * gain;
    light[at + 1]! += (upper - blue * lane) * gain;
    light[at + 2]! += blue * gain;
  }
}

function putTones(pixels: Uint32Array, light: Float32Array, tones: Uint8Array): void {
  const [last, steps] = [tones.length - 1, TONE_STEPS];
  for (let texel = 0, at = 0; texel < pixels.length; texel++, at += 4) {
    const red = tones[Math.min(last, (light[at]! * steps + 0.5) | 0)]!;
    const green = tones[Math.min(last, (light[at + 1]! * steps + 0.5) | 0)]!;
    const blue = tones[Math.min(last, (light[at + 2]! * steps + 0.5) | 0)]!;
    pixels[texel] = red | (green << 8) | (blue << 16) | (255 << 24);
  }
}

/** The software back end. `origin` is the world pixel at the target's top left. */
export function paintLight(target: Image, origin: Point, { image, area }: LightMap): void {
  const part = intersection({ ...origin, width: target.width, height: target.height }, area);
  if (!part) return;
  const { data } = target;
  for (let y = part.y; y < part.y + part.height; y++) {
    const row = Math.floor(((y + 0.5 - area.y) * image.height) / area.height) * image.width;
    let at = ((y - origin.y) * target.width + part.x - origin.x) * 4;
    for (let x = part.x; x < part.x + part.width; x++, at += 4) {
      if (data[at + 3] === 0) continue;
      const texel = (row + Math.floor(((x + 0.5 - area.x) * image.width) / area.width)) * 4;
      for (let channel = 0; channel < 3; channel++) {
        const art = data[at + channel]!;
        const tone = 2 * image.data[texel + channel]!;
        const lit = tone <= 255 ? (art * tone) / 255 : 255 - ((255 - art) * (510 - tone)) / 255;
        data[at + channel] = lit + 0.5;
      }
    }
  }
}
