import type { ProjectAsset } from '@shared/assets/asset';
import { seededIds } from '@shared/ids';
import { randomInt, seededRandom, type Random } from '@shared/math/random';
import type { TagValues } from '@shared/assets/tags';
import { spriteName, spriteSize } from './sprites';

export function randomTags(random: Random): TagValues {
  return {
    facing: randomInt(random, 0, 3599) / 10,
    state: ['idle', 'walk', 'attack'][randomInt(random, 0, 2)]!,
    color: ['red', 'blue', 'green', 'gold'][randomInt(random, 0, 3)]!,
  };
}

/** Heads with a random facing, state and colour each. */
export function taggedAssets(count: number): ProjectAsset[] {
  const random = seededRandom(1);
  const nextId = seededIds(random);
  return Array.from({ length: count }, (_, index) => ({
    id: nextId(),
    name: `head${index}`,
    type: 'head',
    tags: randomTags(random),
    frames: [
      {
        file: `art/${spriteName(index)}`,
        ...spriteSize(index),
        pivot: { x: 8, y: 16 },
        duration: 100,
      },
    ],
  }));
}
