import { transact } from '@shared/document/transaction';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { afterEach, expect, test, vi } from 'vitest';
import { asset, projectOf, solidImage, spritesOf } from '../../testing/world';
import type { Context2D } from './canvas';
import { keepMapBusy } from './frameBudget';
import { GroundCache, type PaintOptions } from './groundCache';

afterEach(() => vi.unstubAllGlobals());

/** Stands in for the browser's canvases. Returns the red value that starts each picture put on one. */
function noteReds(): Set<number> {
  const reds = new Set<number>();
  vi.stubGlobal('document', { timeline: { currentTime: 0 } });
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(readonly data: Uint8ClampedArray) {}
    },
  );
  const putImageData = ({ data }: ImageData) => reds.add(data[0]);
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      width = 1;
      getContext = () => ({ canvas: this, putImageData, clearRect: () => undefined });
    },
  );
  return reds;
}

/** Animated water, whose red is 1, far from a wall, whose red is 2. Both have been painted once. */
async function pondAndWall() {
  const reds = noteReds();
  const water = asset('water', 'floor');
  const frame = { ...water.frames[0], duration: 100 };
  const world = projectOf(
    [['#'.padEnd(40) + '.']],
    [{ ...water, frames: [frame, { ...frame }] }, asset('brick', 'wall')],
  );
  const images = {
    'water.png': solidImage(16, 16, [1, 0, 0, 255]),
    'brick.png': solidImage(16, 16, [2, 0, 0, 255]),
  };
  const sprites = spritesOf(images);
  await Promise.all(world.library.assets.map((each) => sprites.load(each)));
  const cache = new GroundCache({ world, sprites });
  const context = { drawImage: () => undefined } as unknown as Context2D;
  const view = { z: 0, left: 0, top: 0, cellPixels: 16, width: 80 * 16, height: 16 };
  const paint = (options: PaintOptions) => cache.paint(context, view, options);
  paint({ firstBudgetMs: Infinity });
  return { reds, world, sprites, paint };
}

test.each(['new art', 'an edit'])(
  '%s at the edge of the view shows, though an animation in the middle could take all of the time',
  async (change) => {
    const { reds, world, sprites, paint } = await pondAndWall();
    if (change === 'an edit') transact(world, (tx) => tx.setCell(0, TERRAIN, 1, 0, Terrain.Wall));
    else {
      sprites.reload('brick.png');
      await sprites.loadPages('brick.png');
    }
    reds.clear();
    for (let frame = 1; frame < 400; frame++)
      paint({ time: 100 * Math.ceil(frame / 2), budgetMs: 0 });
    expect([...reds]).toEqual(expect.arrayContaining([1, 2]));
  },
);

test('while the map is dragged an edit shows, and animated ground waits until the hand rests', async () => {
  const { reds, world, paint } = await pondAndWall();
  const redsPainted = () => {
    reds.clear();
    for (let frame = 0; frame < 20; frame++) paint({ time: 100 });
    return [...reds];
  };
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  keepMapBusy();
  transact(world, (tx) => tx.setCell(0, TERRAIN, 1, 0, Terrain.Wall));
  const during = redsPainted();
  clock.mockReturnValue(1000);
  const after = redsPainted();
  clock.mockRestore();
  expect([during, after]).toEqual([[2], [1]]);
});

test('a stroke shows whole in the next frame, though that has no time for anything else', async () => {
  const { reds, world, paint } = await pondAndWall();
  const pieces = vi.spyOn(reds, 'add');
  transact(world, (tx) => {
    for (const x of [5, 21, 53, 69]) tx.setCell(0, TERRAIN, x, 0, Terrain.Wall);
  });
  expect(paint({ budgetMs: 0, editBudgetMs: Infinity }).complete).toBe(true);
  expect(pieces).toHaveBeenCalledTimes(4);
});
