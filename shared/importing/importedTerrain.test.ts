import { expect, test } from 'vitest';
import { randomInt, seededRandom } from '../math/random';
import { CHUNK_CELLS, chunkKey } from '../world/chunk';
import { readRuns, writeRuns } from './importedTerrain';

test('runs give back any terrain, up to what a line can hold', () => {
  const random = seededRandom(1);
  const chunk = (change: number, value = 1) =>
    Uint8Array.from({ length: CHUNK_CELLS }, () =>
      random() < change ? (value = randomInt(random, 0, 92)) : value,
    );
  const grid = new Map([0, 0.1, 1].map((change, at) => [chunkKey(at - 1, 1 - at), chunk(change)]));
  expect(readRuns(writeRuns(grid)!)).toEqual(grid);
  const noise = chunk(1);
  expect(writeRuns(new Map(Array.from({ length: 600 }, (_, key) => [key, noise])))).toBeUndefined();
});
