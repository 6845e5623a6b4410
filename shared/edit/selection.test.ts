import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf, tileBrush } from '../../testing/edits';
import { entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { memorySource, readProject } from '../formats/project/read';
import { canonicalFiles } from '../formats/project/write';
import type { Point } from '../math/geometry';
import { cellAt, gridBounds } from '../world/chunk';
import { Flip, tileCell, tileFlip } from '../world/tiles';
import { paintInk } from './brush';
import { contentRegion, takeClip } from './clip';
import { entityIndexOf } from './entityIndex';
import { addLayer } from './layers';
import { pasteClip } from './paste';
import { rectRegion, type Region } from './region';
import {
  deleteSelection,
  liftSelection,
  reshapeSelection,
  selectJoined,
  selectRect,
  type Selection,
} from './selection';
import { clipOfStamp, stampOf } from './stamps';
import { shiftClip, turnClip, type Turn } from './transform';

const ROOM = ['####', '#@<#', '####'];
const ABOVE = ['.........', '..>......', '.........'];

function selection(width = 4, height = 3): Selection {
  return { z: 0, region: rectRegion({ x: 0, y: 0, width, height }), entities: [] };
}

function move(project: Project, selected: Selection, by: Point, z?: number): Selection {
  return transact(project, (tx) =>
    reshapeSelection(tx, selected, (clip) => shiftClip(clip, by), z),
  );
}

function turn(project: Project, selected: Selection, how: Turn): Selection {
  return transact(project, (tx) =>
    reshapeSelection(tx, selected, (clip, settings) => turnClip(settings, clip, how)),
  );
}

function withTiles(project: Project): string {
  transact(project, (tx) =>
    paintInk(tx, { brush: tileBrush('a', 'b'), z: 0 }, selection(2, 1).region!, { x: 0, y: 0 }),
  );
  return project.floor(0)!.layers[0]!.id;
}

/** A lever in the room that opens a gate in it, and one outside that does too. */
function withLevers() {
  const gate = entity('door', 0, 1);
  const [inner, outer] = [
    entity('lever', 1, 0, 0, { opens: gate.id }),
    entity('lever', 8, 0, 1, { opens: gate.id }),
  ];
  const project = projectOf([ROOM, ABOVE], [gate, inner, outer]);
  const lever = {
    name: 'lever',
    fields: [{ name: 'opens', type: 'reference', default: null }],
  } as const;
  transact(project, (tx) => tx.updateSettings({ kinds: [lever] }));
  return { project, gate, inner, outer };
}

describe('a move', () => {
  test('takes terrain, tiles, entities and both ends of a stair', () => {
    const project = projectOf([ROOM, ABOVE]);
    const layer = withTiles(project);
    const [hero] = project.entities.values();
    move(project, selection(), { x: 3, y: 0 });
    expect(rowsOf(project, 0, 7, 2)).toEqual(['   ####', '   #.<#']);
    expect(rowsOf(project, 1, 7, 2)[1]).toBe('.....>.');
    expect(gridBounds(project.grid(0, layer))).toEqual({ x: 3, y: 0, width: 2, height: 1 });
    expect([...project.entities.values()]).toEqual([{ ...hero, x: 4.5 }]);
  });

  test('is refused whole where the new landing holds another stair', () => {
    const project = projectOf([ROOM, ['', '..>..<'], ['', '.....>']]);
    const before = canonicalFiles(project);
    expect(() => move(project, selection(), { x: 3, y: 0 })).toThrow(/holds another stair/);
    expect(canonicalFiles(project)).toEqual(before);
  });

  test('leaves a locked layer where it is', () => {
    const project = projectOf([ROOM, ABOVE]);
    const layer = withTiles(project);
    const floor = project.floor(0)!;
    transact(project, (tx) =>
      tx.put('floors', { ...floor, layers: [{ ...floor.layers[0]!, locked: true }] }),
    );
    move(project, selection(), { x: 3, y: 0 });
    expect(gridBounds(project.grid(0, layer))?.x).toBe(0);
  });

  test('in several steps gives back what it passed over', () => {
    const project = projectOf([['.<  ###'], ['.>']]);
    let selected = selection(2, 1);
    for (const x of [4, 4, 4]) selected = move(project, selected, { x, y: 0 });
    expect(rowsOf(project, 0, 14, 1)).toEqual(['    ###     .<']);
    expect(rowsOf(project, 1, 14, 1)).toEqual(['..         #.>']);
  });
});

describe('turning', () => {
  test('clockwise turns cells, tiles, facings and paths alike', () => {
    const guard = entity('patroller', 2, 0);
    const project = projectOf([['#..', '#.#', '###']], [guard]);
    const layer = withTiles(project);
    turn(project, selection(3, 3), 'clockwise');
    expect(rowsOf(project, 0, 3, 3)).toEqual(['###', '#..', '##.']);
    expect(tileFlip(cellAt(project.grid(0, layer), 2, 0))).toBe(Flip.Diagonal | Flip.X);
    expect(project.entities.get(guard.id)).toMatchObject({
      x: 2.5,
      y: 2.5,
      facing: 180,
      fields: { path: [{ x: 0, y: 4 }] },
    });
  });

  test('and turning back gives the same files, whatever the shape', () => {
    const side = fc.integer({ min: 4, max: 9 });
    const rounds = fc.constantFrom<Turn[]>(
      ['flipX', 'flipX'],
      ['clockwise', 'anticlockwise'],
      ['clockwise', 'clockwise', 'flipX', 'flipY'],
      ['anticlockwise', 'anticlockwise', 'anticlockwise', 'anticlockwise'],
    );
    fc.assert(
      fc.property(side, side, rounds, (width, height, round) => {
        const project = projectOf([ROOM, ABOVE]);
        withTiles(project);
        const before = canonicalFiles(project);
        round.reduce((selected, how) => turn(project, selected, how), selection(width, height));
        expect(canonicalFiles(project)).toEqual(before);
      }),
      { numRuns: 40 },
    );
  });
});

describe('entities', () => {
  test('in a copy get new ids and refer to each other, and the hero start is not copied', () => {
    const { project, gate, inner } = withLevers();
    const copies = transact(project, (tx) =>
      pasteClip(tx, 2, takeClip(project, 0, selection().region!)),
    );
    const [newGate, newLever] = ['door', 'lever'].map((kind) =>
      copies.find((copy) => copy.kind === kind)!,
    );
    expect(copies).toHaveLength(2);
    expect(newGate!.id).not.toBe(gate.id);
    expect(newLever).toMatchObject({ z: 2, fields: { opens: newGate!.id } });
    expect(project.entities.get(inner.id)).toEqual({ ...inner, floor: project.floor(0)!.id });
    expect(rowsOf(project, 3, 3, 2)[1]).toBe('#.>');
  });

  test('that were cut keep their ids for one paste, so references to them hold', () => {
    const { project, gate } = withLevers();
    const clip = transact(project, (tx) => liftSelection(tx, selection()));
    const paste = (z: number): string[] =>
      transact(project, (tx) => pasteClip(tx, z, clip, true)).map(({ id }) => id);
    expect(paste(2)).toContain(gate.id);
    expect(paste(4)).not.toContain(gate.id);
  });

  test('that are deleted leave no broken reference', () => {
    const { project, outer } = withLevers();
    transact(project, (tx) => deleteSelection(tx, selection()));
    expect([...project.entities.values()]).toEqual([
      { ...outer, floor: project.floor(1)!.id, fields: { opens: null } },
    ]);
  });

  test('are found by the index where they are now', () => {
    const { project, gate } = withLevers();
    const index = entityIndexOf(project);
    move(project, { z: 0, entities: [gate.id] }, { x: 5, y: 5 }, 1);
    expect(index.pick(project.floor(0), gate)).toEqual([]);
    expect(index.pick(project.floor(1), { x: 5.2, y: 6.9 })[0]?.id).toBe(gate.id);
  });
});

test('the wand takes a room through its stairs, with or without its walls', () => {
  const project = projectOf([['#########', '#.<.#...#', '#########']]);
  const bounds = (withWalls: boolean): unknown =>
    gridBounds(selectJoined(project, 0, { x: 1, y: 1 }, withWalls) as Region);
  expect(bounds(false)).toEqual({ x: 1, y: 1, width: 3, height: 1 });
  expect(bounds(true)).toEqual({ x: 0, y: 0, width: 5, height: 3 });
});

test('a selection of two rooms a million cells apart holds only their chunks, and can be turned', () => {
  const project = projectOf([['###', '#.#', '###']]);
  transact(project, (tx) =>
    pasteClip(tx, 0, shiftClip(takeClip(project, 0, selection().region!), { x: 1e6, y: 1e6 })),
  );
  expect(selectRect(project, 0, { x: -5, y: -5, width: 2e6, height: 2e6 }).size).toBe(2);
  const turned = turn(
    project,
    { z: 0, region: contentRegion(project, 0), entities: [] },
    'clockwise',
  );
  expect(turned.region!.size).toBe(2);
  expect(() => stampOf(project, turned.placed!.clip)).toThrow(/at most 65,536 cells/);
});

test('a stamp carries its own palette into another project', () => {
  const [source, target] = [projectOf([ROOM, ABOVE]), projectOf()];
  withTiles(source);
  target.palette.intern('unrelated');
  const stamp = stampOf(source, takeClip(source, 0, selection().region!), 'Cell');
  expect(stamp.palette).toEqual(['', 'a', 'b']);
  expect(stampOf(target, clipOfStamp(target, stamp), 'Cell', stamp.id)).toEqual(stamp);
});

test('a layer that a paste or a saved stamp makes is drawn as the one that it came from', () => {
  const style = {
    visible: false,
    depth: 'sorted',
    tint: '#80c040',
    group: 'Wood',
    opacity: 0.5,
    offset: { x: 0, y: 4 },
  } as const;
  const project = projectOf([['.']]);
  transact(project, (tx) =>
    tx.setCell(
      0,
      addLayer(tx, 0, 'Guide', style).id,
      0,
      0,
      tileCell(project.palette.intern('tree')),
    ),
  );
  const clip = takeClip(project, 0, rectRegion({ x: 0, y: 0, width: 1, height: 1 }));
  transact(project, (tx) => tx.put('stamps', stampOf(project, clip, 'Grove', 'grove')));
  const saved = readProject(memorySource(canonicalFiles(project))).project.stamps.get('grove')!;
  transact(project, (tx) =>
    [clip, clipOfStamp(project, saved)].forEach((each, i) => pasteClip(tx, i + 1, each)),
  );
  for (const z of [1, 2])
    expect(project.floor(z)!.layers).toMatchObject([{ name: 'Guide', shown: true, ...style }]);
});
