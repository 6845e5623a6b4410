import { expect, test } from 'vitest';
import { frameEnds } from './composer';

const timed = (...durations: number[]) => ({
  frames: durations.map((duration) => ({ duration, width: 1, height: 1, pivot: { x: 0, y: 0 } })),
});

test('animations that play together loop when all of them do', () => {
  expect(frameEnds([timed(100, 100), timed(150, 150), timed(70)])).toEqual([
    100, 150, 200, 300, 400, 450, 500, 600,
  ]);
  expect(frameEnds([timed(33.3, 0, 33.3, 33.4)])).toEqual([33, 67, 100]);
});

test('those that seldom meet loop with the longest, and still art has one frame', () => {
  expect(frameEnds([timed(100, 101), timed(50, 50)])).toEqual([50, 100, 150, 200, 201]);
  expect([frameEnds([]), frameEnds([timed(0, 0)])]).toEqual([[1], [1]]);
});
