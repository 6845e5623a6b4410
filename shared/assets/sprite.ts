import { copyPixels, createImage, type Image } from '../image/image';
import type { Rect } from '../math/geometry';
import type { Asset } from './asset';

/** A frame's pixels: a rectangle of an image, which may be trimmed from a larger frame. */
export interface Sprite extends Rect {
  readonly image: Image;
  /** Where the rectangle lies in the frame. */
  readonly left: number;
  readonly top: number;
  readonly frameWidth: number;
  readonly frameHeight: number;
  /** In a thumbnail, how many of the frame's own pixels each of these stands for, each way. */
  readonly reduction?: number;
}

/** Pixels on demand, from a project's image files or from a pack's atlas. */
export interface SpriteSource {
  /** The pixels if they are here. Otherwise they start to load. */
  sprite(asset: Asset, frame: number): Sprite | undefined;
  /** Resolves once all of the asset's frames are here; rejects if they cannot be read. */
  load(asset: Asset): Promise<void>;
}

export function wholeSprite(image: Image): Sprite {
  const { width, height } = image;
  return {
    image,
    x: 0,
    y: 0,
    width,
    height,
    left: 0,
    top: 0,
    frameWidth: width,
    frameHeight: height,
  };
}

export function isTrimmed({ width, height, frameWidth, frameHeight }: Sprite): boolean {
  return width < frameWidth || height < frameHeight;
}

/** The frame at its untrimmed size. */
export function spriteImage(sprite: Sprite): Image {
  const image = createImage(sprite.frameWidth, sprite.frameHeight);
  copyPixels(sprite.image, sprite, image, sprite.left, sprite.top);
  return image;
}
