import { createImage } from '@shared/image/image';
import { expect, test } from 'vitest';
import { encodePng } from './png';
import { serveImages, serveThumbnails } from './serve';

const png = encodePng(createImage(1024, 1024));

test('a reply stops short once it is large, and a bad file spoils only its own', async () => {
  const replies = await serveImages(['bad', 'a', 'b', 'c'], (file) =>
    file === 'bad' ? png.subarray(0, 40) : png,
  );
  expect(replies.map((reply) => 'pages' in reply)).toEqual([false, true, true]);
});

test('thumbnails are cut as their frames are, and a page that is not there has none', async () => {
  const frame = { file: 'a', width: 800, height: 400, pivot: { x: 0, y: 0 }, duration: 100 };
  const rect = { x: 0, y: 0, width: 800, height: 400 };
  const sprites = await serveThumbnails(
    [
      { ...frame, rect },
      { ...frame, page: 1 },
    ],
    () => png,
  );
  expect(sprites).toMatchObject([{ width: 160, height: 80, reduction: 5 }, undefined]);
});

test('an image that is decoded on a thread arrives whole', async () => {
  const image = createImage(1025, 1024);
  image.data.set([1, 2, 3, 255], image.data.length - 4);
  const [reply] = await serveImages(['a'], () => encodePng(image));
  const [page] = 'pages' in reply ? reply.pages : [];
  expect(page).toMatchObject({ width: 1025, height: 1024 });
  expect(Buffer.compare(page.data, image.data)).toBe(0);
});
