import { InputError } from '../errors';
import {
  blend,
  copyPixels,
  createImage,
  cropImage,
  pixelsOf,
  type Image,
  type Page,
} from '../image/image';
import { rgbOf } from '../image/pixel';
import { intersection, type Rect } from '../math/geometry';
import type { Piece, SourceFrame } from './asset';

function boundsOf({ width, height }: Image): Rect {
  return { x: 0, y: 0, width, height };
}

function turnAnticlockwise(image: Image): Image {
  const turned = createImage(image.height, image.width);
  const target = pixelsOf(turned);
  pixelsOf(image).forEach((pixel, index) => {
    const x = index % image.width;
    target[(image.width - 1 - x) * turned.width + (index - x) / image.width] = pixel;
  });
  return turned;
}

function swapColors(image: Image, palette: NonNullable<SourceFrame['palette']>): void {
  const swaps = new Map(Object.entries(palette).map(([from, to]) => [rgbOf(from), rgbOf(to)]));
  const pixels = pixelsOf(image);
  pixels.forEach((pixel, index) => {
    const to = swaps.get(pixel & 0xffffff);
    if (to !== undefined) pixels[index] = (pixel & 0xff000000) | to;
  });
}

function clearColor(image: Image, color: string): void {
  const key = rgbOf(color);
  const pixels = pixelsOf(image);
  for (let i = 0; i < pixels.length; i++) if ((pixels[i]! & 0xffffff) === key) pixels[i] = 0;
}

function mirrorRows(image: Image): void {
  const pixels = pixelsOf(image);
  for (let start = 0; start < pixels.length; start += image.width) {
    pixels.subarray(start, start + image.width).reverse();
  }
}

function layerOf(page: Page, name: string): Image {
  const image = createImage(page.width, page.height);
  for (const layer of page.layers ?? [])
    if (layer.name === name) copyPixels(layer, boundsOf(layer), image, layer.x, layer.y);
  return image;
}

/** The picture that a plain frame shows, from its source file's pages, which stay untouched. */
export function cutFrame(pages: readonly Page[], frame: SourceFrame): Image {
  const whole = pages[frame.page ?? 0];
  if (!whole) throw new InputError(`there is no frame ${(frame.page ?? 0) + 1}`, frame.file);
  const page = frame.layer === undefined ? whole : layerOf(whole, frame.layer);
  if (!(
    frame.rect ||
    frame.rotated ||
    frame.inset ||
    frame.mirror ||
    frame.colorKey ||
    frame.palette
  ))
    return page;
  let image = cropImage(page, frame.rect ?? boundsOf(page));
  if (frame.rotated) image = turnAnticlockwise(image);
  if (frame.rotated === 'anticlockwise') pixelsOf(image).reverse();
  if (frame.inset) {
    const trimmed = image;
    image = createImage(frame.width, frame.height);
    copyPixels(trimmed, boundsOf(trimmed), image, frame.inset.x, frame.inset.y);
  }
  if (frame.colorKey) clearColor(image, frame.colorKey);
  if (frame.palette) swapColors(image, frame.palette);
  if (frame.mirror) mirrorRows(image);
  return image;
}

function isInHalf(half: Piece['half'], { width, height }: Image, x: number, y: number): boolean {
  if (half === 'north_east' || half === 'south_west') return x >= y === (half === 'north_east');
  return !half || x + y < (width + height) / 2 === (half === 'north_west');
}

function paintPiece(target: Image, picture: Image, { at, clip, flip = 0, half }: Piece): void {
  const swapped = flip & 4;
  const [width, height] = swapped
    ? [picture.height, picture.width]
    : [picture.width, picture.height];
  const area = intersection(clip, { ...at, width, height }, boundsOf(target));
  if (!area) return;
  const [from, to] = [pixelsOf(picture), pixelsOf(target)];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const across = flip & 1 ? width - 1 - (x - at.x) : x - at.x;
      const down = flip & 2 ? height - 1 - (y - at.y) : y - at.y;
      const pixel = from[swapped ? across * picture.width + down : down * picture.width + across]!;
      const index = y * target.width + x;
      if (pixel >>> 24 && isInHalf(half, target, x, y))
        to[index] = blend(pixel, pixel >>> 24, to[index]!);
    }
  }
}

/** The picture of any frame, plain or built. */
export function drawFrame(pagesOf: (file: string) => readonly Page[], frame: SourceFrame): Image {
  if (!frame.pieces) return cutFrame(pagesOf(frame.file), frame);
  const image = createImage(frame.width, frame.height);
  for (const piece of frame.pieces)
    paintPiece(image, cutFrame(pagesOf(piece.from.file), piece.from), piece);
  if (frame.mirror) mirrorRows(image);
  return image;
}
