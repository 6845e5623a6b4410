import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyFeature } from '../../../testing/everyFeature';
import { contentOf } from '../../../testing/storage';
import { asset, projectOf } from '../../../testing/world';
import { applyDelta } from '../../document/delta';
import { Project } from '../../document/project';
import { transact } from '../../document/transaction';
import { cellAt } from '../../world/chunk';
import { createFloor, createLayer, TERRAIN, THEME } from '../../world/floor';
import { defaultSettings } from '../../world/settings';
import { tileCell, tileFlip, tileIndex } from '../../world/tiles';
import { changedFiles, deltaBetween } from './diff';
import { assignKeys } from './keys';
import { memorySource, readProject } from './read';
import { canonicalFiles } from './write';

const ENTRIES = ['a', 'b', 'wet cave', '"', '__proto__'];
const FLOOR_FILE = 'floors/f.floor';

interface Stroke {
  plane: string;
  x: number;
  y: number;
  length: number;
  pick: number;
  flip: number;
}

const place = fc.integer({ min: -20, max: 20 });
const strokes = fc.array(
  fc.record({
    plane: fc.constantFrom(TERRAIN, THEME, 'l'),
    x: place,
    y: place,
    length: fc.integer({ min: 1, max: 40 }),
    pick: fc.nat(4),
    flip: fc.nat(7),
  }),
  { maxLength: 30 },
);

function paint(project: Project, list: Stroke[]): Project {
  transact(project, (tx) => {
    for (const { plane, x, y, length, pick, flip } of list) {
      const tile = pick && tileCell(project.palette.intern(ENTRIES[pick]), flip);
      for (let i = 0; i < length; i++)
        tx.setCell(0, plane, x + i, y, plane === TERRAIN ? pick : tile);
    }
  });
  return project;
}

function blank(palette: string[] = []): Project {
  const project = new Project(defaultSettings('Test'));
  for (const entry of palette) project.palette.intern(entry);
  project.writeRecord('floors', 'f', { ...createFloor(0, 'f'), layers: [createLayer('L', 'l')] });
  return project;
}

function meaningAt(project: Project, plane: string, x: number, y: number) {
  const cell = cellAt(project.grid(0, plane), x, y);
  return plane === TERRAIN ? cell : `${project.palette.entries[tileIndex(cell)]} ${tileFlip(cell)}`;
}

const reread = (project: Project) => readProject(memorySource(canonicalFiles(project)));

test('chunks that repeat are read as one, and an edit to one leaves the others', () => {
  const rows = (plane: string): Stroke[] =>
    Array.from({ length: 16 }, (_, y) => ({ plane, x: -32, y, length: 96, pick: 2, flip: 0 }));
  const odd = { plane: 'l', x: 31, y: 15, length: 1, pick: 1, flip: 0 };
  const project = paint(blank(), [...rows(TERRAIN), ...rows('l'), odd]);
  const back = reread(project).project;
  const distinct = (plane: string) => new Set(back.grid(0, plane).values()).size;
  expect([distinct(TERRAIN), distinct('l')]).toEqual([1, 3]);
  for (const each of [project, back]) paint(each, [{ ...odd, plane: TERRAIN }]);
  expect(canonicalFiles(back)).toEqual(canonicalFiles(project));
});

test('every cell reads back as it was written', () => {
  fc.assert(
    fc.property(strokes, (list) => {
      const project = paint(blank(), list);
      const { project: back, damaged } = reread(project);
      expect(damaged).toEqual([]);
      expect(changedFiles(project, back).size).toBe(0);
      for (const { plane, x, y } of list)
        expect(meaningAt(back, plane, x, y)).toBe(meaningAt(project, plane, x, y));
    }),
  );
});

test('equal content gives equal bytes, whatever the history and the palette order', () => {
  fc.assert(
    fc.property(
      strokes,
      strokes,
      fc.shuffledSubarray([...ENTRIES, 'unused']),
      (list, detour, order) => {
        const erased = detour.map((stroke) => ({ ...stroke, pick: 0 }));
        const roundabout = paint(paint(blank(order), [...detour, ...erased]), list);
        expect(contentOf(roundabout)).toEqual(contentOf(paint(blank(), list)));
      },
    ),
  );
});

test('the order of keys in memory does not reach the file', () => {
  const { frames, ...rest } = asset('a', 'tile', { x: 1, b: 2 });
  const reordered = { frames, ...rest, tags: { b: 2, x: 1 }, starter: undefined };
  expect(contentOf(projectOf([], [reordered]))).toEqual(
    contentOf(projectOf([], [{ ...rest, frames }])),
  );
});

test('painting one cell adds or drops at most two lines, besides the key that it frees', () => {
  fc.assert(
    fc.property(strokes, strokes, (list, [stroke]) => {
      fc.pre(stroke !== undefined);
      const project = paint(blank(), list);
      const linesOf = () => contentOf(project)[FLOOR_FILE].split('\n');
      const before = linesOf();
      paint(project, [{ ...stroke, length: 1 }]);
      const after = linesOf();
      expect(after.filter((line) => !before.includes(line)).length).toBeLessThanOrEqual(2);
      expect(before.filter((line) => !after.includes(line)).length).toBeLessThanOrEqual(2);
    }),
  );
});

test('a growing palette keeps its keys', () => {
  const ids = Array.from({ length: 1000 }, (_, n) => `id${n}`);
  const grown = assignKeys(ids);
  for (const [key, id] of assignKeys(ids.slice(500))) expect(grown.get(key)).toBe(id);
});

test('entries that hash alike still get a key each, in any order', () => {
  const ids = Array.from({ length: 20_000 }, (_, n) => `id${n}`);
  const keys = assignKeys(ids);
  const rehashed = [...keys].filter(([key, id]) => !assignKeys([id]).has(key));
  expect(rehashed.length).toBeGreaterThan(0);
  expect(keys.size).toBe(ids.length);
  expect([...assignKeys(ids.toReversed())]).toEqual([...keys]);
});

test('a floor that spans many blocks reads back from pieces of any size', () => {
  const project = blank();
  transact(project, (tx) => {
    for (let i = 0; i < 300 * 300; i++)
      tx.setCell(
        0,
        'l',
        i % 300,
        Math.floor(i / 300),
        tileCell(project.palette.intern(`t${i % 97}`), i % 8),
      );
  });
  const files = canonicalFiles(project);
  const bytes = files.get(FLOOR_FILE)!;
  for (const size of [333, 4096]) {
    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const back = readProject({ ...memorySource(files), stream: () => () => pieces }).project;
    expect(changedFiles(project, back).size).toBe(0);
  }
});

test('the delta between two projects turns one into the other', () => {
  fc.assert(
    fc.property(strokes, strokes, (ours, theirs) => {
      const to = paint(blank(['b', 'a']), theirs);
      for (const from of [paint(blank(), ours), everyFeature()]) {
        transact(from, (tx) => applyDelta(tx, deltaBetween(from, to)));
        expect(contentOf(from)).toEqual(contentOf(to));
      }
    }),
    { numRuns: 40 },
  );
});

test('a record that could not be read back is not written', () => {
  const broken = asset('a', 'tile', { facing: NaN }, { id: 'a' });
  expect(() => canonicalFiles(projectOf([], [broken]))).toThrow('assets/a.json: tags.facing');
  const escaping = asset('a', 'tile', {}, { id: '../../a' });
  expect(() => canonicalFiles(projectOf([], [escaping]))).toThrow('is not named by an id');
});
