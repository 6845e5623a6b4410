import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { asset } from '../../testing/world';
import { createImage } from '../image/image';
import { ArtBudget } from './artBudget';
import { FileSprites } from './fileSprites';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A file's name starts with its size in kilobytes. The budget is 80 of them. */
function files() {
  const reads: string[] = [];
  const budget = new ArtBudget(80_000);
  const sprites = new FileSprites(async (file) => {
    reads.push(file);
    return [createImage(250, parseInt(file))];
  }, budget);
  const visit = async (...names: string[]) => {
    for (const file of names) {
      await sprites.loadPages(file);
      vi.advanceTimersByTime(1000);
    }
  };
  const held = (...names: string[]) => names.filter((file) => sprites.pages(file));
  return { budget, sprites, reads, visit, held };
}

test('drops what is large and long unused, and reads it again when it is asked for', async () => {
  const { visit, held, reads } = files();
  await visit('1 icon', '40 a', '40 b', '30 c', '1 d');
  expect(held('1 icon', '40 a', '40 b', '30 c')).toEqual(['1 icon', '40 b', '30 c']);
  await visit('40 a');
  expect([held('40 a'), reads.filter((file) => file === '40 a').length]).toEqual([['40 a'], 2]);
});

test('large art in passing does not sweep out the small', async () => {
  const { visit, held } = files();
  await visit('1 icon', '500 a', '500 b', '500 c');
  expect(held('1 icon', '500 a')).toEqual(['1 icon']);
});

test('keeps what a view shows, whatever it costs, until every view has let go', async () => {
  const { budget, sprites, visit, held } = files();
  const [map, preview] = [{}, {}];
  for (const view of [map, preview]) budget.showing(view, () => sprites.pages('500 sky'));
  await visit('500 sky', '60 a', '60 b');
  budget.showing(map, () => undefined);
  await visit('60 c', '60 d');
  expect(held('500 sky')).toEqual(['500 sky']);
  budget.release(preview);
  await visit('60 e', '60 f', '60 g');
  expect(held('500 sky')).toEqual([]);
});

test('a drawing that needs more than the budget still gets all of it at once', async () => {
  const { visit, held } = files();
  const needed = ['90 a', '90 b', '90 c'];
  for (const [index, file] of needed.entries()) {
    await visit(file);
    expect(held(...needed.slice(0, index + 1))).toHaveLength(index + 1);
    vi.advanceTimersByTime(5000);
  }
});

test('a file that comes back is not told as replaced, and one that changes while dropped is', async () => {
  const { sprites, visit } = files();
  const replaced: string[] = [];
  sprites.replaced.subscribe((file) => replaced.push(file));
  await visit('90 a', '90 b', '90 c', '90 a');
  expect(replaced).toEqual([]);
  sprites.reload('90 b');
  sprites.reload('90 a');
  await visit('90 a');
  expect(replaced).toEqual(['90 b', '90 a']);
});

test('says when dropped art is on its way back', async () => {
  const { sprites, visit } = files();
  const plain = asset('a', 'tile');
  const art = { ...plain, frames: [{ ...plain.frames[0], file: '90 a' }] };
  await visit('90 a', '90 b', '90 c');
  expect([sprites.sprite(art, 0), sprites.isOnItsWay(art)]).toEqual([undefined, true]);
  await sprites.load(art);
  expect([sprites.sprite(art, 0)?.height, sprites.isOnItsWay(art)]).toEqual([90, false]);
});
