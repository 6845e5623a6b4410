import { InputError } from '../errors';
import { copyPixels,createImage,cropImage,pixelsOf,type Image,type Page } from '../image/image';
import type { Rect } from '../math/geometry';
import type { SourceFrame } from './asset';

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

function clearColor(image: Image, color: string): void {
  const rgb = parseInt(color.slice(1), 16);
  const key = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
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

/** The picture that a frame shows, from its source file's pages, which stay untouched. */
export function cutFrame(pages: readonly Page[], frame: SourceFrame): Image {
  const whole = pages[frame.page ?? 0];
  if (!whole) throw new InputError(`there is no frame ${(frame.page ?? 0) + 1}`, frame.file);
  const page = frame.layer === undefined ? whole : layerOf(whole, frame.layer);
  if (!(frame.rect || frame.rotated || frame.inset || frame.mirror || frame.colorKey)) return page;
  let image = cropImage(page, frame.rect ?? boundsOf(page));
  if (frame.rotated) image = turnAnticlockwise(image);
  if (frame.rotated === 'anticlockwise') pixelsOf(image).reverse();
  if (frame.inset) {
    const trimmed = image;
    image = createImage(frame.width, frame.height);
    copyPixels(trimmed, boundsOf(trimmed), image, frame.inset.x, frame.inset.y);
  }
  if (frame.colorKey) clearColor(image, frame.colorKey);
  if (frame.mirror) mirrorRows(image);
  return image;
}
