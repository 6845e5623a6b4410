import { expect, test } from 'vitest';
import { asset } from '../../testing/world';
import { lacksJoint } from './bones';
import type { Part } from './characters';

test('a head lacks a joint until it hangs from a point that the body has', () => {
  const plain = asset('torso', 'torso');
  const body = { ...plain, frames: [{ ...plain.frames[0], points: { neck: { x: 3, y: -9 } } }] };
  const torso = { type: 'torso', tags: {} };
  const lacking = (head: Partial<Part>) => {
    const parts = [torso, { type: 'head', tags: {}, ...head }];
    return [0, 1].map((index) => lacksJoint({ parts, assets: [body, body] }, index));
  };
  expect(lacking({})).toEqual([true, true]);
  expect(lacking({ parent: 'torso', point: 'hand' })).toEqual([false, true]);
  expect(lacking({ parent: 'torso', point: 'neck' })).toEqual([false, false]);
  expect(lacksJoint({ parts: [torso], assets: [body] }, 0)).toBe(false);
});
