import { visibleBounds, type Image } from '../image/image';
import { resample } from '../image/resample';
import { wholeSprite, type Sprite } from './sprite';

/** In pixels: the largest thumbnail in the window, on a display of twice the usual density. */
const SIDE = 160;

/** The visible part of a picture, reduced by a whole number until it is small. */
export function thumbnailOf(picture: Image): Sprite {
  const visible = visibleBounds(picture) ?? {
    x: 0,
    y: 0,
    width: picture.width,
    height: picture.height,
  };
  const reduction = Math.ceil(Math.max(visible.width, visible.height) / SIDE);
  const reduced = (pixels: number): number => Math.ceil(pixels / reduction);
  return {
    ...wholeSprite(resample(picture, visible, reduced(visible.width), reduced(visible.height))),
    left: Math.floor(visible.x / reduction),
    top: Math.floor(visible.y / reduction),
    frameWidth: reduced(picture.width),
    frameHeight: reduced(picture.height),
    reduction,
  };
}
