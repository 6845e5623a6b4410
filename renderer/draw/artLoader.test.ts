import { FileSprites } from '@shared/assets/fileSprites';
import { createImage } from '@shared/image/image';
import { expect, test } from 'vitest';
import { asset } from '../../testing/world';
import { ArtLoader } from './artLoader';

test.each([
  ['waits again for art that was dropped', async () => [createImage(16, 16)], true],
  [
    'does not wait again for art that cannot be read',
    () => Promise.reject(new Error('bad')),
    false,
  ],
])('%s', async (_, read, waits) => {
  const sprites = new FileSprites(read);
  const art = asset('a', 'tile');
  let loader!: ArtLoader;
  await new Promise<void>((resolve) => {
    loader = new ArtLoader(sprites, resolve);
    expect(loader.shouldWaitFor(new Set([art]))).toBe(true);
  });
  if (waits) sprites.forget(art.frames[0].file);
  expect(sprites.sprite(art, 0)).toBeUndefined();
  expect(loader.shouldWaitFor(new Set([art]))).toBe(waits);
});
