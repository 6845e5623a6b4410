import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asset } from '../../testing/world';
import { facingOf } from '../math/angle';
import { defaultSettings } from '../world/settings';
import type { Asset } from './asset';
import { matchParts } from './characters';
import { Library } from './library';
import type { TagDefinition } from './tags';

const TAGS: TagDefinition[] = [
  ...defaultSettings('').tags,
  { name: 'age', kind: 'number', min: 0, max: 10 },
];
const libraryOf = (...assets: Asset[]) => new Library(assets, TAGS);
const heads = (...angles: number[]) =>
  angles.map((facing) => asset(`head_${facing}`, 'head', { facing }));
const headAt = (library: Library, facing: number) =>
  library.match({ type: 'head', tags: { facing } })?.name;

describe('known answers', () => {
  test.each([
    [10, 0],
    [75, 80],
    [125, 160],
    [300, 0],
  ])('%d° picks the art at %d°', (wanted, drawn) => {
    expect(headAt(libraryOf(...heads(0, 80, 160)), wanted)).toBe(`head_${drawn}`);
  });

  test('facing is the angle of velocity, in [0, 360)', () => {
    expect([facingOf(1, 0), facingOf(0, -1), facingOf(-1, 0), facingOf(0, 1)]).toEqual([
      0, 90, 180, 270,
    ]);
    expect(facingOf(1, 1e-20)).toBe(0);
  });

  test('diagonal art is used as soon as it exists', () => {
    expect(headAt(libraryOf(...heads(0, 90)), 40)).toBe('head_0');
    expect(headAt(libraryOf(...heads(0, 45, 90)), 40)).toBe('head_45');
  });

  test('state weighs 60 degrees', () => {
    const library = libraryOf(
      asset('walk_0', 'torso', { state: 'walk', facing: 0 }),
      asset('idle_45', 'torso', { state: 'idle', facing: 45 }),
      asset('idle_180', 'torso', { state: 'idle', facing: 180 }),
    );
    const walking = (facing: number) =>
      matchParts(library, [{ type: 'torso', tags: {} }], { facing, state: 'walk' })[0].asset?.name;
    expect([walking(45), walking(180)]).toEqual(['walk_0', 'idle_180']);
  });

  test("a part's own tags outweigh facing, and the pose can override them", () => {
    const library = libraryOf(
      asset('red', 'cape', { color: 'red', facing: 180 }),
      asset('blue', 'cape', { color: 'blue', facing: 0 }),
    );
    const parts = [{ type: 'cape', tags: { color: 'red' } }];
    expect(matchParts(library, parts, { facing: 0, state: 'idle' })[0].asset?.name).toBe('red');
    const pose = { facing: 180, state: 'idle', partTags: { cape: { color: 'blue' } } };
    expect(matchParts(library, parts, pose)[0].asset?.name).toBe('blue');
  });
});

test('a type is a hard filter', () => {
  expect(
    libraryOf(asset('torso', 'torso', { facing: 0 })).match({ type: 'head', tags: { facing: 0 } }),
  ).toBeUndefined();
});

test('a missing tag costs half of its largest distance', () => {
  const silent = asset('silent', 'head');
  const query = {
    type: 'head',
    tags: { facing: 0, age: 3, state: 'idle' },
    weights: { state: 10 },
  };
  expect(libraryOf(silent).explain(query, silent)).toEqual([
    { tag: 'facing', score: 90 },
    { tag: 'age', score: 5 },
    { tag: 'state', score: 5 },
  ]);
});

test('ties go by name', () => {
  const library = libraryOf(
    asset('b', 'head', { facing: 10 }),
    asset('a', 'head', { facing: 350 }),
  );
  expect(headAt(library, 0)).toBe('a');
});

test('starter art stands aside once its type has other art', () => {
  const starter = asset('starter', 'head', { facing: 0 }, { starter: true });
  expect(headAt(libraryOf(starter, asset('torso', 'torso')), 0)).toBe('starter');
  expect(headAt(libraryOf(starter, ...heads(180)), 0)).toBe('head_180');
});

test('first and seeded random of a type', () => {
  const library = libraryOf(...heads(1, 2, 3));
  const picks = Array.from({ length: 30 }, (_, seed) => library.random('head', seed)?.name);
  expect(library.first('head')?.name).toBe('head_1');
  expect(new Set(picks).size).toBe(3);
  expect(library.random('head', 7)?.name).toBe(picks[7]);
  expect(library.random('cape', 7)).toBeUndefined();
});

test('a negative weight is refused', () => {
  expect(() =>
    libraryOf().match({ type: 'head', tags: { facing: 0 }, weights: { facing: -1 } }),
  ).toThrow(/weight/);
});

test('the index gives exactly the answers of a plain scan', () => {
  const angle = fc.oneof(
    fc.integer({ min: -8, max: 16 }).map((step) => step * 45),
    fc.double({ min: -400, max: 800, noNaN: true }),
  );
  const tags = fc.record(
    {
      facing: angle,
      age: fc.integer({ min: -2, max: 12 }),
      state: fc.constantFrom('idle', 'walk', 'attack'),
      color: fc.constantFrom('red', 'blue'),
    },
    { requiredKeys: [] },
  );
  const weights = fc.dictionary(
    fc.constantFrom('facing', 'age', 'state', 'color'),
    fc.constantFrom(0, 0.1, 1, 60, 1000),
  );
  const queries = fc.array(fc.record({ type: fc.constant('head'), tags, weights }), {
    minLength: 10,
    maxLength: 10,
  });
  fc.assert(
    fc.property(fc.array(tags, { maxLength: 200, size: 'max' }), queries, (held, asked) => {
      const library = libraryOf(...held.map((values, index) => asset(`a${index}`, 'head', values)));
      for (const query of asked) {
        const ranked = library.rank(query);
        const best = ranked.filter(({ score }) => score === ranked[0].score);
        expect(library.ties(query).map(({ name }) => name)).toEqual(
          best.map(({ asset }) => asset.name),
        );
      }
    }),
    { numRuns: 150 },
  );
});
