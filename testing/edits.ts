import fc from 'fast-check';
import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import { eraseInk, fillRegion, paintInk, stampClip, type Brush } from '@shared/edit/brush';
import { takeClip } from '@shared/edit/clip';
import { pasteClip } from '@shared/edit/paste';
import { rectRegion } from '@shared/edit/region';
import { corridorClip, roomClip } from '@shared/edit/rooms';
import { deleteSelection, reshapeSelection } from '@shared/edit/selection';
import { ellipseRegion, lineRegion } from '@shared/edit/shapes';
import { placeStairs, removeStairs } from '@shared/edit/stairs';
import { stampOf } from '@shared/edit/stamps';
import { shiftClip, turnClip } from '@shared/edit/transform';
import { grow, spanning } from '@shared/math/geometry';
import { cellAt } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { entity } from './world';

/** A brush of one row of tiles, by asset id. */
export function tileBrush(...ids: string[]): Brush & { kind: 'stamp' } {
  const layers = [{ name: '', cells: ids.map((_, i) => tileCell(i + 1)) }];
  return {
    kind: 'stamp',
    stamp: {
      id: 'tiles',
      name: '',
      width: ids.length,
      height: 1,
      palette: ['', ...ids],
      layers,
      entities: [],
    },
  };
}

/** A floor's terrain as text-map rows, from cell (0, 0). */
export function rowsOf(project: Project, z: number, width: number, height: number): string[] {
  const symbol = (x: number, y: number): string => ' .#<>'[cellAt(project.grid(z, TERRAIN), x, y)]!;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbol(x, y)).join(''),
  );
}

/** Small enough that edits often meet, and across chunk borders on both sides of zero. */
const cell = fc.record({ x: fc.integer({ min: -5, max: 5 }), y: fc.integer({ min: -5, max: 5 }) });

const choices = fc.record({
  a: cell,
  b: cell,
  by: cell,
  z: fc.integer({ min: -1, max: 1 }),
  otherZ: fc.integer({ min: -1, max: 1 }),
  flag: fc.boolean(),
  turn: fc.constantFrom('flipX', 'flipY', 'clockwise', 'anticlockwise'),
  brush: fc.constantFrom<Brush>(
    { kind: 'terrain', terrain: Terrain.Floor },
    { kind: 'terrain', terrain: Terrain.Wall },
    { kind: 'theme', theme: 'cave' },
    { kind: 'theme', theme: undefined },
    tileBrush('aaaaaaaaaaaa', 'bbbbbbbbbbbb'),
  ),
});

type Choices = typeof choices extends fc.Arbitrary<infer T> ? T : never;

function selectionOf({ a, b, z }: Choices) {
  return { z, region: rectRegion(spanning(a, b)), entities: [] };
}

const EDITS = {
  line: (tx, c) => paintInk(tx, c, lineRegion(c.a, c.b, c.flag ? 1 : 3), c.a),
  ellipse: (tx, c) =>
    paintInk(tx, c, ellipseRegion(spanning(c.a, c.b), c.flag ? 1 : undefined), c.a),
  wholeChunks: (tx, c) => paintInk(tx, c, rectRegion(grow(spanning(c.a, c.a), 20)), c.a),
  erase: (tx, c) => eraseInk(tx, c, lineRegion(c.a, c.b, 2)),
  fill(tx, c) {
    const region = fillRegion(tx.project, c, c.a);
    if (typeof region !== 'string') paintInk(tx, c, region, c.a);
  },
  room: (tx, { a, b, z, flag }) =>
    pasteClip(
      tx,
      z,
      roomClip(
        terrainTable(tx.project.settings),
        tx.project.grid(z, TERRAIN),
        grow(spanning(a, b), 1),
        flag,
      ),
    ),
  corridor: (tx, { a, b, z, flag }) =>
    pasteClip(tx, z, corridorClip(tx.project.grid(z, TERRAIN), a, b, 1, flag)),
  stairs(tx, { a, b, z, flag }) {
    placeStairs(tx, { ...a, z, terrain: flag ? Terrain.StairsUp : Terrain.StairsDown });
    placeStairs(tx, { ...b, z, terrain: Terrain.StairsUp });
  },
  removeStairs: (tx, { a, z }) => removeStairs(tx, { ...a, z }),
  entity(tx, { a, z }) {
    tx.ensureFloor(z);
    tx.put('entities', entity('patroller', a.x, a.y, z));
  },
  moveAndTurn(tx, c) {
    const moved = reshapeSelection(tx, selectionOf(c), (clip) => shiftClip(clip, c.by), c.otherZ);
    if (c.flag) reshapeSelection(tx, moved, (clip, settings) => turnClip(settings, clip, c.turn));
  },
  copy: (tx, c) =>
    pasteClip(tx, c.otherZ, shiftClip(takeClip(tx.project, c.z, selectionOf(c).region), c.by)),
  stamp(tx, c) {
    const stamp = stampOf(tx.project, takeClip(tx.project, c.z, selectionOf(c).region), 'Stamp');
    tx.put('stamps', stamp);
    pasteClip(tx, c.otherZ, shiftClip(stampClip(tx.project, stamp, { ...c, z: c.otherZ }), c.by));
  },
  delete: (tx, c) => deleteSelection(tx, selectionOf(c)),
} satisfies Record<string, (tx: Transaction, choices: Choices) => unknown>;

const names = Object.keys(EDITS) as (keyof typeof EDITS)[];

/** Runs of every edit that the painter can make. Some are refused, with an `InputError`. */
export const editRuns = fc.array(
  fc.tuple(fc.constantFrom(...names, 'stairs', 'stairs', 'moveAndTurn'), choices),
  { minLength: 4, maxLength: 20, size: 'max' },
);

export function applyEdit(tx: Transaction, name: keyof typeof EDITS, chosen: Choices): void {
  EDITS[name](tx, chosen);
}
