import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gameOf, play } from '../../testing/game';
import { SaveSlot } from './saves';

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
    removeItem: (key: string) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

const open = (path: string, rules = 'easy', game = 'bell') => new SaveSlot({ game, rules }, path);

/** Returns where the hero was saved. */
async function playIn(slot: SaveSlot, ticks: number): Promise<number> {
  const { sim } = await gameOf([['@........']]);
  play(sim, `right:${ticks}`);
  expect(slot.keep(sim)).toBe(true);
  return sim.hero.x;
}

test.each(['easy', 'hard'])('a copy with %s rules leaves the other its save', async (rules) => {
  const x = await playIn(open('/bell/'), 10);
  const other = await playIn(open('/hard/', rules), 30);
  expect(open('/bell/index.html').found?.x).toBe(x);
  open('/bell/').clear();
  expect(open('/hard/', rules).found?.x).toBe(other);
  await playIn(open('/hard/', rules), 40);
  expect([open('/bell/').found, open('/bell/').stale]).toEqual([undefined, undefined]);
});

test('a save follows its game to a new path, until the game is won', async () => {
  const x = await playIn(open('/1/'), 10);
  await playIn(open('/hard/', 'hard'), 30);
  expect(open('/2/').found?.x).toBe(x);
  open('/2/').clear();
  expect(open('/3/').found).toBeUndefined();
  expect(open('/2/', 'next').stale).toBeUndefined();
});

test('a change is told of, even one of the start floor', async () => {
  await playIn(open('/1/'), 10);
  const slots = [open('/1/', 'next', 'moved'), open('/2/', 'next'), open('/2/', 'next', 'other')];
  expect(slots.map(({ stale }) => stale)).toEqual(['here', 'elsewhere', undefined]);
  expect(slots.filter(({ found }) => found)).toEqual([]);
});
