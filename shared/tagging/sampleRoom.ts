import { drawFrame } from '../assets/cutFrame';
import { EDGE_BITS, normalizeMask, SIDES } from '../assets/neighbours';
import { createImage, pixelsOf, type Image, type Page } from '../image/image';
import type { Placement } from './layoutGuess';
import { builtFrames } from './quarters';
import { fitTemplate } from './templates';
import { planOf } from './terrainSet';

const ROOM = ['######', '#...##', '#.#..#', '#....#', '######'];

/** A small room in the tiles that a layout would make, to judge it by before it is made. */
export function drawSampleRoom(
  { template, assets }: Placement,
  pagesOf: (file: string) => readonly Page[],
): Image {
  const { tiles, cell, looksToFloor } = planOf(template, fitTemplate(template, assets)!);
  const room = createImage(ROOM[0]!.length * cell.width, ROOM.length * cell.height);
  const target = pixelsOf(room);
  const isOpen = (x: number, y: number): boolean =>
    (ROOM[y]?.[x] ?? (looksToFloor ? '#' : '.')) === '.';
  for (let y = 0; y < ROOM.length; y++)
    for (let x = 0; x < ROOM[0]!.length; x++) {
      const mask = normalizeMask(
        SIDES.reduce(
          (open, { dx, dy }, side) => open | (Number(isOpen(x + dx, y + dy)) << side),
          0,
        ),
      );
      const tile =
        tiles.find((each) => each.mask === mask) ??
        tiles.find((each) => ((each.mask! ^ mask) & EDGE_BITS) === 0);
      if (isOpen(x, y) || !tile?.patches.length) continue;
      const image = drawFrame(pagesOf, builtFrames(tile.patches, cell)[0]!);
      const top = (y + 1) * cell.height - image.height;
      pixelsOf(image).forEach((pixel, at) => {
        const row = top + Math.floor(at / image.width);
        if (pixel >>> 24 && row >= 0)
          target[row * room.width + x * cell.width + (at % image.width)] = pixel;
      });
    }
  return room;
}
