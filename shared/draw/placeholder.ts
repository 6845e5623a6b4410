import { wholeSprite, type Sprite } from '../assets/sprite';
import { createImage } from '../image/image';
import { STARTER_TILE_SIZE } from '../world/settings';

const MAGENTA = [230, 60, 200, 255];
const PLUM = [50, 20, 55, 255];

function checkerboard(): Sprite {
  const image = createImage(STARTER_TILE_SIZE, STARTER_TILE_SIZE);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      image.data.set((x ^ y) & 4 ? PLUM : MAGENTA, (y * image.width + x) * 4);
    }
  }
  return wholeSprite(image);
}

/** Drawn for a type with no art, and for art that is missing or still loading. */
export const PLACEHOLDER = checkerboard();
