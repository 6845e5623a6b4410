import type { Asset } from '../assets/asset';
import { wholeSprite, type Sprite } from '../assets/sprite';
import { getOrCreate } from '../collections';
import { createImage } from '../image/image';
import { STARTER_TILE_SIZE } from '../world/settings';

/** A tile of one colour. It is in no library, and brings its own pixels. Its id is the `#rrggbb`. */
export interface ColorArt extends Asset {
  readonly sprite: Sprite;
}

const byColor = new Map<string, ColorArt>();

/** What stands in for a terrain that has no art. */
export function colorArt(color: string): ColorArt {
  return getOrCreate(byColor, color, () => {
    const size = { width: STARTER_TILE_SIZE, height: STARTER_TILE_SIZE };
    const image = createImage(size.width, size.height);
    const pixel = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    for (let at = 0; at < image.data.length; at += 4) image.data.set([...pixel, 255], at);
    const frames = [{ ...size, pivot: { x: 0, y: 0 }, duration: 1 }];
    const sprite = wholeSprite(image);
    return { id: color, name: color, type: '', tags: {}, frames, starter: true, sprite };
  });
}

export function isColorArt(asset: Asset): asset is ColorArt {
  return 'sprite' in asset;
}
