import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../math/geometry';
import { hashCell, randomInt, seededRandom } from '../math/random';
import { layOutPages, type Box } from './layout';

function sprites(count: number, square = false): Box[] {
  const random = seededRandom(7);
  return Array.from({ length: count }, (_, i) => {
    const width = randomInt(random, 18, 130);
    return { width, height: square ? width : randomInt(random, 18, 130), rank: hashCell(1, i, 0) };
  });
}

const area = (all: { width: number; height: number }[]) =>
  all.reduce((sum, { width, height }) => sum + width * height, 0);

test('each box is placed once, inside its page and clear of the others', () => {
  const side = fc.oneof(fc.integer({ min: 3, max: 60 }), fc.integer({ min: 3, max: 1100 }));
  const box = fc.record({ width: side, height: side, rank: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(box, { maxLength: 60, size: 'max' }), (boxes) => {
      const pages = [...layOutPages(boxes)];
      const placed = pages.flatMap((page) => page.placed.map(({ box }) => boxes.indexOf(box)));
      expect(placed.sort((a, b) => a - b)).toEqual([...boxes.keys()]);
      for (const { width, height, placed } of pages) {
        if (Math.max(width, height) > 1024) expect(placed).toHaveLength(1);
        const rects = placed.map(({ box, x, y }) => ({ ...box, x, y }));
        expect(
          rects.every((r) => r.x >= 0 && r.x + r.width <= width && r.y + r.height <= height),
        ).toBe(true);
        expect(rects.some((a, i) => rects.slice(0, i).some((b) => overlaps(a, b)))).toBe(false);
      }
    }),
  );
});

test.each([false, true])('5,000 sprites fill their pages to 90%% (square: %s)', (square) => {
  const boxes = sprites(5000, square);
  expect(area(boxes) / area([...layOutPages(boxes)])).toBeGreaterThan(0.9);
});

test('resizing a sprite changes three pages at most', () => {
  const boxes = sprites(2000);
  const pagesOf = (all: Box[]) => [...layOutPages(all)].map((page) => JSON.stringify(page));
  const before = new Set(pagesOf(boxes));
  for (let at = 0; at < boxes.length; at += 97) {
    const changed = pagesOf(boxes.with(at, { ...boxes[at], width: 131, height: 77 }));
    expect(changed.filter((page) => !before.has(page)).length).toBeLessThanOrEqual(3);
  }
});
