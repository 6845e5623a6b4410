import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit, editRuns, tileBrush } from '../../testing/edits';
import { asset, projectOf } from '../../testing/world';
import { neighbourTags, normalizeMask } from '../assets/neighbours';
import { History } from '../document/history';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { forEachTerrainArt } from '../draw/terrainArt';
import { InputError } from '../errors';
import { canonicalFiles } from '../formats/project/write';
import { cellAt, forEachCell } from '../world/chunk';
import { createLayer, THEME } from '../world/floor';
import { HERO_START } from '../world/kinds';
import { stairDestination } from '../world/source';
import { Terrain } from '../world/terrain';
import { tileIndex } from '../world/tiles';
import { eraseInk, fillRegion, paintInk, scatterRegion, type Ink } from './brush';
import { rectRegion, type Region } from './region';
import { footprint } from './shapes';
import { stairsOn } from './stairs';

const ROOM = ['#####', '#@..#', '#...#', '#####'];
const ORIGIN = { x: 0, y: 0 };

function filesOf(project: Project): Record<string, string> {
  const decoder = new TextDecoder();
  return Object.fromEntries(
    Array.from(canonicalFiles(project), ([name, bytes]) => [name, decoder.decode(bytes)]),
  );
}

function runUnlessRefused(history: History, edit: Parameters<History['run']>[1]): void {
  try {
    history.run('Edit', edit);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function countCells(region: Region): number {
  let count = 0;
  forEachCell(region, () => count++);
  return count;
}

function tilesOf(project: Project, width: number, y = 0): string[] {
  const grid = project.grid(0, project.floor(0)!.layers[0]!.id);
  return Array.from(
    { length: width },
    (_, x) => project.palette.entries[tileIndex(cellAt(grid, x, y))]!,
  );
}

describe('any run of edits', () => {
  test('undoes to the same bytes and redoes to the same again, step by step', () => {
    fc.assert(
      fc.property(editRuns, (run) => {
        const project = projectOf([ROOM]);
        const history = new History(project);
        const states = new Map([[history.revision, filesOf(project)]]);
        for (const [name, chosen] of run) {
          runUnlessRefused(history, (tx) => applyEdit(tx, name, chosen));
          // A refused edit leaves the revision, and so must leave the bytes.
          if (!states.has(history.revision)) states.set(history.revision, filesOf(project));
          expect(filesOf(project)).toEqual(states.get(history.revision));
        }
        for (const step of ['undo', 'redo'] as const) {
          while (history[`${step}Label`]) {
            history[step]();
            expect(filesOf(project)).toEqual(states.get(history.revision));
          }
        }
      }),
      { numRuns: 60 },
    );
  });

  test('keeps every stair paired, every entity on a floor, and at most one hero start', () => {
    fc.assert(
      fc.property(editRuns, (run) => {
        const project = projectOf([ROOM]);
        const history = new History(project);
        for (const [name, chosen] of run) {
          runUnlessRefused(history, (tx) => applyEdit(tx, name, chosen));
          const stairs = project.floors.flatMap(({ z }) => stairsOn(project, z));
          expect(
            stairs.filter(({ x, y, z }) => stairDestination(project, x, y, z) === undefined),
          ).toEqual([]);
          const entities = [...project.entities.values()];
          expect(entities.filter(({ z }) => !project.floor(z))).toEqual([]);
          expect(entities.filter(({ kind }) => kind === HERO_START).length).toBeLessThan(2);
        }
      }),
      { numRuns: 200 },
    );
  });
});

test('the picture does not depend on the order of painting', () => {
  const masks = [...new Set(Array.from({ length: 256 }, (_, mask) => normalizeMask(mask)))];
  const art = [
    ...masks.map((mask) => asset(`wall_${mask}`, 'wall', neighbourTags(mask))),
    ...['a', 'b', 'c'].map((variant) => asset(`floor_${variant}`, 'floor')),
  ];
  const coordinate = fc.integer({ min: -3, max: 3 });
  const dab = fc.record({
    x: coordinate,
    y: coordinate,
    terrain: fc.constantFrom(Terrain.Floor, Terrain.Wall),
  });
  const dabs = fc.uniqueArray(dab, {
    selector: ({ x, y }) => `${x} ${y}`,
    minLength: 15,
    maxLength: 40,
  });
  const twoOrders = dabs.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(twoOrders, (orders) => {
      const [first, second] = orders.map((order) => {
        const project = projectOf([], art);
        for (const { terrain, ...cell } of order) {
          transact(project, (tx) =>
            paintInk(
              tx,
              { brush: { kind: 'terrain', terrain }, z: 0 },
              rectRegion(footprint(cell, 1)),
              cell,
            ),
          );
        }
        const picture: unknown[] = [];
        forEachTerrainArt(project, 0, footprint(ORIGIN, 7), (x, y, shown) =>
          picture.push([x, y, shown!.name]),
        );
        return picture;
      });
      expect(first).toHaveLength(orders[0].length);
      expect(second).toEqual(first);
    }),
    { numRuns: 30 },
  );
});

describe('a tile brush', () => {
  const ink: Ink = { brush: tileBrush('a', 'b'), z: 0 };
  const row = rectRegion({ x: 0, y: 0, width: 5, height: 1 });

  test('makes a layer where there is none, and repeats its pattern from the origin', () => {
    const project = projectOf();
    transact(project, (tx) => paintInk(tx, ink, row, { x: 1, y: 0 }));
    transact(project, (tx) => paintInk(tx, ink, row, { x: 1, y: 0 }));
    expect(project.floor(0)!.layers.map(({ name }) => name)).toEqual(['Tiles']);
    expect(tilesOf(project, 6)).toEqual(['b', 'a', 'b', 'a', 'b', '']);
  });

  test('picks among its cells at random, the same way for the same seed', () => {
    const paint = (randomSeed: number): string[] => {
      const project = projectOf();
      transact(project, (tx) =>
        paintInk(
          tx,
          { ...ink, randomSeed },
          rectRegion({ x: 0, y: 0, width: 40, height: 1 }),
          ORIGIN,
        ),
      );
      return tilesOf(project, 40);
    };
    expect(new Set(paint(1))).toEqual(new Set(['a', 'b']));
    expect(paint(1)).toEqual(paint(1));
    expect(paint(2)).not.toEqual(paint(1));
  });

  test.each([
    [{ locked: true }, /“Decor” is locked/],
    [{ visible: false }, /“Decor” is hidden/],
  ])('neither paints nor erases on a layer with %o', (state, reason) => {
    const project = projectOf([ROOM]);
    transact(project, (tx) =>
      tx.put('floors', { ...project.floor(0)!, layers: [{ ...createLayer('Decor'), ...state }] }),
    );
    expect(() => transact(project, (tx) => paintInk(tx, ink, row, ORIGIN))).toThrow(reason);
    expect(() => transact(project, (tx) => eraseInk(tx, ink, row))).toThrow(reason);
  });
});

describe('a fill', () => {
  test('of tiles on an empty layer stops at the walls', () => {
    const region = fillRegion(projectOf([ROOM]), { brush: tileBrush('a'), z: 0 }, { x: 1, y: 1 });
    expect(countCells(region as Region)).toBe(6);
  });

  test('of a theme takes the room with its walls', () => {
    const project = projectOf([ROOM]);
    const ink: Ink = { brush: { kind: 'theme', theme: 'cave' }, z: 0 };
    transact(project, (tx) =>
      paintInk(tx, ink, fillRegion(project, ink, { x: 1, y: 1 }) as Region, ORIGIN),
    );
    expect(countCells(project.grid(0, THEME))).toBe(20);
  });

  test('of open void is held in by a selection', () => {
    const ink: Ink = { brush: { kind: 'terrain', terrain: Terrain.Floor }, z: 0 };
    const [project, start] = [projectOf([ROOM]), { x: -1, y: -1 }];
    expect(fillRegion(project, ink, start)).toBe('unbounded');
    expect(
      countCells(fillRegion(project, ink, start, rectRegion(footprint(ORIGIN, 3))) as Region),
    ).toBe(5);
  });
});

test('scatter takes about its share of the cells', () => {
  const taken = countCells(scatterRegion(rectRegion(footprint(ORIGIN, 100)), 0.2, 7));
  expect(taken / 10_000).toBeCloseTo(0.2, 1);
});
