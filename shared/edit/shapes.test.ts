import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../testing/edits';
import { projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { InputError } from '../errors';
import { grow, spanning, type Point, type Rect } from '../math/geometry';
import { cellAt, forEachCell, gridBounds, type Grid } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { Terrain, terrainTable } from '../world/terrain';
import { flood } from './flood';
import { pasteClip } from './paste';
import { dilate, GridWriter, inside, outside, rectRegion, unite, type Region } from './region';
import { corridorClip, roomClip } from './rooms';
import { ellipseRegion, footprint, frameRegion, lineCells } from './shapes';

const coordinate = fc.integer({ min: -20, max: 20 });
const cell = fc.record({ x: coordinate, y: coordinate });
const box = fc.tuple(cell, cell).map(([a, b]) => spanning(a, b));

function listed(grid: Grid): string[] {
  const cells: string[] = [];
  forEachCell(grid, (x, y) => cells.push(`${x} ${y}`));
  return cells.sort();
}

function build(project: Project, area: Rect, merge = true): void {
  transact(project, (tx) =>
    pasteClip(
      tx,
      0,
      roomClip(terrainTable(project.settings), project.grid(0, TERRAIN), area, merge),
    ),
  );
}

test('a line joins its ends with no gap', () => {
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const cells = [...lineCells(from, to)];
      expect([cells[0], cells.at(-1)]).toEqual([from, to].map(({ x, y }) => ({ x, y })));
      cells
        .slice(1)
        .forEach(({ x, y }, i) =>
          expect(Math.max(Math.abs(x - cells[i]!.x), Math.abs(y - cells[i]!.y))).toBe(1),
        );
    }),
  );
});

test('an ellipse fills its box, and its outline lets nothing out, even diagonally', () => {
  fc.assert(
    fc.property(box, fc.integer({ min: 1, max: 3 }), (area, thickness) => {
      const whole = ellipseRegion(area);
      const hollow = outside(whole, ellipseRegion(area, thickness));
      expect(gridBounds(whole)).toEqual(area);
      expect(listed(outside(dilate(hollow), whole))).toEqual([]);
    }),
  );
});

test('regions unite, meet and part as sets do', () => {
  fc.assert(
    fc.property(box, box, (first, second) => {
      const [a, b] = [rectRegion(first), rectRegion(second)];
      const inB = new Set(listed(b));
      expect(listed(unite([a, b]))).toEqual([...new Set([...listed(a), ...inB])].sort());
      expect(listed(inside(a, b))).toEqual(listed(a).filter((at) => inB.has(at)));
      expect(listed(outside(a, b))).toEqual(listed(a).filter((at) => !inB.has(at)));
    }),
    { numRuns: 30 },
  );
});

test('a shape beyond the limit is refused before it takes memory', () => {
  expect(() => rectRegion({ x: 0, y: 0, width: 1e6, height: 1e6 })).toThrow(InputError);
  expect(() => frameRegion({ x: 0, y: 0, width: 1e8, height: 1e8 }, 1)).toThrow(InputError);
});

describe('flood', () => {
  function plainFlood(grid: Grid, start: Point): string[] | 'unbounded' {
    const reached = new Map([[`${start.x} ${start.y}`, start]]);
    for (const { x, y } of reached.values()) {
      if (Math.max(Math.abs(x), Math.abs(y)) > 21) return 'unbounded';
      for (const next of [
        { x: x + 1, y },
        { x: x - 1, y },
        { x, y: y + 1 },
        { x, y: y - 1 },
      ]) {
        if (cellAt(grid, next.x, next.y) === cellAt(grid, start.x, start.y))
          reached.set(`${next.x} ${next.y}`, next);
      }
    }
    return [...reached.keys()].sort();
  }

  test('agrees with a plain search', () => {
    fc.assert(
      fc.property(fc.array(box, { maxLength: 8 }), cell, (frames, start) => {
        const writer = new GridWriter(Uint8Array);
        frames.forEach((frame, i) =>
          forEachCell(frameRegion(frame, 1), (x, y) => writer.set(x, y, 1 + (i % 2))),
        );
        const found = flood([writer.grid], start);
        expect(typeof found === 'string' ? found : listed(found)).toEqual(
          plainFlood(writer.grid, start),
        );
      }),
      { numRuns: 200 },
    );
  });

  test('fills void that is enclosed, however many empty chunks it spans', () => {
    const ring = { x: -500, y: -500, width: 1002, height: 1002 };
    expect(gridBounds(flood([frameRegion(ring, 1)], { x: 0, y: 0 }) as Region)).toEqual(
      grow(ring, -1),
    );
    expect(flood([frameRegion(ring, 1)], { x: 0, y: 0 }, { maxCells: 1000 })).toBe('too large');
  });

  test('knows the void between far rooms to be open without walking it', () => {
    const far = [
      [-1e6, 0],
      [1e6, 0],
      [0, -1e6],
      [0, 1e6],
    ] as const;
    const rooms = unite(far.map(([x, y]) => frameRegion(footprint({ x, y }, 9), 1)));
    expect(flood([rooms], { x: 0, y: 0 }, { maxCells: 10_000 })).toBe('unbounded');
  });
});

describe('a room', () => {
  const first = { x: 0, y: 0, width: 5, height: 4 };

  test('merges with one that it overlaps', () => {
    const project = projectOf();
    build(project, first);
    build(project, { x: 2, y: 1, width: 5, height: 5 });
    expect(rowsOf(project, 0, 7, 6)).toEqual([
      '#####  ',
      '#...###',
      '#.....#',
      '###...#',
      '  #...#',
      '  #####',
    ]);
  });

  test.each([
    [true, '#.......#'],
    [false, '#...#...#'],
  ])('that shares a wall, with merging %s, gives %s', (merge, row) => {
    const project = projectOf();
    build(project, first);
    build(project, { ...first, x: 4 }, merge);
    expect(rowsOf(project, 0, 9, 4)).toEqual(['#########', row, row, '#########']);
  });

  test('leaves the stairs in it', () => {
    const project = projectOf([
      ['', ' <'],
      ['', ' >'],
    ]);
    build(project, first);
    expect([rowsOf(project, 0, 5, 2)[1], rowsOf(project, 1, 2, 2)[1]]).toEqual(['#<..#', ' >']);
  });

  test('and a corridor never leave floor open to the void', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(cell, cell, fc.boolean(), fc.boolean()), { minLength: 2 }),
        (steps) => {
          const project = projectOf();
          for (const [from, to, isRoom, flag] of steps) {
            if (isRoom) build(project, grow(spanning(from, to), 1), flag);
            else
              transact(project, (tx) =>
                pasteClip(tx, 0, corridorClip(project.grid(0, TERRAIN), from, to, 2, flag)),
              );
          }
          const terrain = project.grid(0, TERRAIN);
          const floor = new GridWriter(Uint8Array);
          forEachCell(terrain, (x, y, value) => floor.set(x, y, Number(value === Terrain.Floor)));
          expect(listed(outside(dilate(floor.grid), terrain))).toEqual([]);
        },
      ),
      { numRuns: 50 },
    );
  });
});
