import { wholeSprite } from '@shared/assets/sprite';
import { afterEach, expect, test, vi } from 'vitest';
import { solidImage } from '../../testing/world';
import { paintReduced, type Context2D } from './canvas';

afterEach(() => vi.unstubAllGlobals());

test('a reduced picture lies where the scale and the origin put it', () => {
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(readonly data: Uint8ClampedArray) {}
    },
  );
  let reds: number[] = [];
  const putImageData = ({ data }: ImageData) => (reds = [...data].filter((_, at) => at % 4 === 0));
  const context = { canvas: { width: 4, height: 3 }, putImageData } as unknown as Context2D;
  const sprite = wholeSprite(solidImage(20, 10, [7, 0, 0, 255]));
  const item = { sprite, x: -10, y: 0, flip: 0, opacity: 1, scale: 1 };
  paintReduced(context, [item], 0.1, { x: 2, y: 1 });
  expect(reds).toEqual([0, 0, 0, 0, 0, 7, 7, 0, 0, 0, 0, 0]);
});
