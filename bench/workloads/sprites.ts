import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import type { Size } from '@shared/math/geometry';
import { randomInt, seededRandom, type Random } from '@shared/math/random';
import { encodePng } from '../../electron/images/png';
import { scratchPath } from '../lib/folders';

const COLORS = 8;
const OPAQUE = 0xff000000;

/** Stands in for pixel art: short runs of a few colours, half of them carried down from the row above. */
export function pixelArt(random: Random, width: number, height: number): Image {
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  const colors = Array.from({ length: COLORS }, () => OPAQUE + randomInt(random, 0, 0xffffff));
  for (let at = 0; at < pixels.length;) {
    const end = at + randomInt(random, 1, 6);
    if (at > width && random() < 0.5) pixels.copyWithin(at, at - width, end - width);
    else pixels.fill(colors[randomInt(random, 0, COLORS - 1)]!, at, end);
    at = end;
  }
  return image;
}

function randomSize(random: Random): Size {
  return { width: randomInt(random, 16, 128), height: randomInt(random, 16, 128) };
}

export function spriteSize(seed: number): Size {
  return randomSize(seededRandom(seed));
}

/** An oval of pixel art on a clear ground, 16 to 128 pixels each way. */
export function spritePng(seed: number): Uint8Array {
  const random = seededRandom(seed);
  const { width, height } = randomSize(random);
  const image = pixelArt(random, width, height);
  const pixels = pixelsOf(image);
  for (let y = 0; y < height; y++) {
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - ((2 * y + 1) / height - 1) ** 2)));
    pixels.fill(0, y * width, y * width + inset).fill(0, (y + 1) * width - inset, (y + 1) * width);
  }
  return encodePng(image);
}

export function spriteName(index: number): string {
  return `sprite${String(index).padStart(5, '0')}.png`;
}

export function spriteFolder(count: number): string {
  const folder = scratchPath('sprites');
  mkdirSync(folder);
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, spriteName(index)), spritePng(index));
  return folder;
}
