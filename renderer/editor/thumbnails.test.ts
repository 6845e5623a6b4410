import { ArtBudget } from '@shared/assets/artBudget';
import type { ProjectAsset, SourceFrame } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import { thumbnailOf } from '@shared/assets/thumbnail';
import { DrawList, pixelRect } from '@shared/draw/drawList';
import { copyPixels, createImage } from '@shared/image/image';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { asset, projectOf } from '../../testing/world';
import { Thumbnails } from './thumbnails';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const aWhile = () => vi.advanceTimersByTimeAsync(1000);

function art(file: string, frame: Partial<SourceFrame> = {}): ProjectAsset {
  const whole = { file, width: 640, height: 640, pivot: { x: 320, y: 640 }, duration: 100 };
  return { ...asset(file, 'tile'), frames: [{ ...whole, ...frame }] };
}

/** Every file is 640² pixels, with a square of 320² in its bottom right corner. */
function setUp() {
  const disk = { shade: 200, decoded: [] as string[], reduced: [] as string[] };
  const picture = (file: string) => {
    if (file === 'bad') throw new Error('damaged');
    const [image, square] = [createImage(640, 640), createImage(320, 320)];
    square.data.fill(disk.shade);
    copyPixels(square, { x: 0, y: 0, ...square }, image, 320, 320);
    return image;
  };
  const sprites = new FileSprites(
    async (file) => {
      disk.decoded.push(file);
      return [picture(file)];
    },
    new ArtBudget(2 ** 20),
  );
  const thumbnails = new Thumbnails(sprites, async (frames) => {
    disk.reduced.push(frames[0].file);
    return frames.map(({ file }) => thumbnailOf(picture(file)));
  });
  /** Draws as a mounted thumbnail does, and returns the view. */
  const show = (shown: ProjectAsset) => {
    const view = { shade: undefined as number | undefined };
    const paint = () =>
      (view.shade = sprites.budget.showing(view, () => thumbnails.sprite(shown, 0))?.image.data[0]);
    thumbnails.changed.subscribe((file) => file === shown.frames[0].file && paint());
    paint();
    return view;
  };
  return { disk, sprites, thumbnails, show };
}

test('a large picture is never decoded in the page, and its thumbnail lies where it would', async () => {
  const { disk, thumbnails, show } = setUp();
  const sky = art('sky');
  const view = show(sky);
  expect(thumbnails.isLoading(sky.frames[0])).toBe(true);
  await aWhile();
  expect([view.shade, disk.decoded, disk.reduced]).toEqual([200, [], ['sky']]);
  const list = new DrawList({ world: projectOf(), sprites: thumbnails });
  list.addAtPivot(sky, { x: 0, y: 0 });
  expect(list.items[0].sprite.image.width).toBe(160);
  expect(pixelRect(list.items[0])).toEqual({ x: 0, y: -320, width: 320, height: 320 });
});

test('what scrolls out of sight before its turn is not decoded', async () => {
  const { disk, sprites, show } = setUp();
  const views = ['a', 'b', 'c'].map((file) => show(art(file)));
  sprites.budget.release(views[1]);
  await aWhile();
  expect(disk.reduced).toEqual(['a', 'c']);
});

test('a tile on show outlives its sheet', async () => {
  const { sprites, thumbnails, show } = setUp();
  const size = { width: 16, height: 16 };
  const tiles = ['a', 'b', 'c'].map((file) =>
    art(file, { ...size, rect: { x: 400, y: 400, ...size } }),
  );
  for (const tile of tiles) await Promise.all([show(tile), aWhile()]);
  expect(tiles.map((tile) => thumbnails.sprite(tile, 0)?.image.data[0])).toEqual([200, 200, 200]);
  expect(sprites.pages('a')).toBeUndefined();
});

test('follows its file, and is never blank meanwhile', async () => {
  const { disk, sprites, show } = setUp();
  const view = show(art('sky'));
  await aWhile();
  disk.shade = 100;
  sprites.reload('sky');
  expect(view.shade).toBe(200);
  await aWhile();
  expect(view.shade).toBe(100);
});

test('a bad file ends as the placeholder, with its reason known', async () => {
  const { sprites, thumbnails, show } = setUp();
  const bad = art('bad');
  const view = show(bad);
  await aWhile();
  expect([view.shade, thumbnails.isLoading(bad.frames[0])]).toEqual([undefined, false]);
  expect(sprites.errorOf('bad')?.reason).toContain('damaged');
});
