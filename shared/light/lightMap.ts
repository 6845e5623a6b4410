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
/** Light is summed in whole numbers, so that the order of the lights cannot matter. This many are 1. */
const UNIT = 2 ** 16;
const TONE_STEPS = 256;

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
  private sums = new Int32Array(0);

  mix(texels: Rect, detail: number, gloom: Gloom, shines: readonly Shine[]): Image {
    const count = texels.width * texels.height;
    if (this.sums.length < count * 3) {
      this.sums = new Int32Array(count * 3);
      this.ambient = new Float32Array(count * 4);
    }
    const { sums, ambient } = this;
    sums.fill(0, 0, count * 3);
    ambient.set(ambientOf(gloom.darkness ?? { amount: 0, color: '#000000' }));
    for (let filled = 4; filled < count * 4; filled *= 2) ambient.copyWithin(filled, 0, filled);
    for (const room of gloom.rooms) this.addRoom(texels, detail, room);
    for (const shine of shines) this.addShine(texels, shine);

    const image = createImage(texels.width, texels.height);
    const pixels = pixelsOf(image);
    const last = TONES.length - 1;
    for (let at = 0; at < count; at++) {
      const gain = ambient[at * 4 + 3]! / UNIT;
      let pixel = 255 << 24;
      for (let channel = 0; channel < 3; channel++) {
        const light = ambient[at * 4 + channel]! + sums[at * 3 + channel]! * gain;
        pixel |= TONES[Math.min(last, (light * TONE_STEPS + 0.5) | 0)]! << (8 * channel);
      }
      pixels[at] = pixel;
    }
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
    const { sums } = this;
    const { levels } = glow;
    const gains = channelsOf(color).map((channel) => (channel * strength * PEAK * UNIT) / 255);
    const [red, green, blue] = [gains[0]! | 0, gains[1]! | 0, gains[2]! | 0];
    for (let y = part.y; y < part.y + part.height; y++) {
      let from = ((y - glow.y) * glow.width + part.x - glow.x) | 0;
      let at = (((y - texels.y) * texels.width + part.x - texels.x) * 3) | 0;
      for (const end = (from + part.width) | 0; from < end; from++, at += 3) {
        const level = levels[from]!;
        if (level === 0) continue;
        sums[at]! += level * red;
        sums[at + 1]! += level * green;
        sums[at + 2]! += level * blue;
      }
    }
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
