import type { Transaction } from '../document/transaction';
import { contains, grow, samePoint, type Place, type Point } from '../math/geometry';
import { TERRAIN } from '../world/floor';
import { entitiesOf, terrainAt, type WorldSource } from '../world/source';
import { isFloor, isStairs, isVoid, Terrain, terrainTable } from '../world/terrain';

/** From the stair to the walls of a room that is dug for it. */
const REACH = 2;
const SIDE = 2 * REACH + 1;
const MIDDLE = (SIDE * SIDE) >> 1;

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** Whether the hero can step off a stair onto a cell, and stay there. */
export function isFreeCell(world: WorldSource, { x, y, z }: Place): boolean {
  const { value, blocksWalking, drops } = terrainTable(world.settings).at(
    terrainAt(world, x, y, z),
  );
  return !blocksWalking && !drops && !isStairs(value);
}

export function freeCellsBeside(world: WorldSource, { x, y, z }: Place): Place[] {
  return STEPS.map((step) => ({ x: x + step.x, y: y + step.y, z })).filter((cell) =>
    isFreeCell(world, cell),
  );
}

/** The cells of a landing's room, row by row. */
function roomAbout(stair: Point): Point[] {
  return Array.from({ length: SIDE * SIDE }, (_, i) => ({
    x: stair.x + (i % SIDE) - REACH,
    y: stair.y + Math.floor(i / SIDE) - REACH,
  }));
}

/** What digging a landing makes of one of its cells. */
function dug(world: WorldSource, stair: Point, cell: Point, held: number): number {
  const ring = Math.max(Math.abs(cell.x - stair.x), Math.abs(cell.y - stair.y));
  const { blocksWalking, drops } = terrainTable(world.settings).at(held);
  if (ring === 1 && (blocksWalking || drops)) return Terrain.Floor;
  return ring === REACH && isVoid(held) ? Terrain.Wall : held;
}

/** What a landing needs round it: nothing if a free cell lies beside it, or else a small room. */
export function landingCells(world: WorldSource, landing: Place): (Point & { terrain: number })[] {
  if (freeCellsBeside(world, landing).length > 0) return [];
  return roomAbout(landing).flatMap((cell) => {
    const held = terrainAt(world, cell.x, cell.y, landing.z);
    const terrain = dug(world, landing, cell, held);
    return terrain === held ? [] : { ...cell, terrain };
  });
}

function coveredAt(world: WorldSource, place: Place): readonly number[] | undefined {
  return world.floor(place.z)?.covered?.find((each) => samePoint(each, place))?.was;
}

/** Notes what a stair covers. With no terrain, forgets it. */
export function noteCovered(tx: Transaction, place: Place, was?: readonly number[]): void {
  if (!was && !coveredAt(tx.project, place)) return;
  const { covered = [], ...floor } = tx.project.floor(place.z)!;
  const all = covered.filter((each) => !samePoint(each, place));
  if (was) all.push({ x: place.x, y: place.y, was });
  all.sort((a, b) => a.y - b.y || a.x - b.x);
  tx.put('floors', all.length > 0 ? { ...floor, covered: all } : floor);
}

/** Writes one end of a stair. */
export function coverCell(tx: Transaction, place: Place, stairs: number): void {
  const held = terrainAt(tx.project, place.x, place.y, place.z);
  if (!isStairs(held)) noteCovered(tx, place, isFloor(held) ? undefined : [held]);
  tx.setCell(place.z, TERRAIN, place.x, place.y, stairs);
}

export function digLanding(tx: Transaction, landing: Place): void {
  const { project } = tx;
  const cells = landingCells(project, landing);
  if (cells.length === 0) return;
  const was = roomAbout(landing).map(({ x, y }) => terrainAt(project, x, y, landing.z));
  const before = coveredAt(project, landing) ?? [Terrain.Floor];
  noteCovered(tx, landing, was.with(MIDDLE, before[before.length >> 1]!));
  for (const { x, y, terrain } of cells) tx.setCell(landing.z, TERRAIN, x, y, terrain);
}

/** Takes one end of a stair away, and puts back what it covered. A landing that was built on stays. */
export function uncoverCell(tx: Transaction, place: Place): void {
  const { project } = tx;
  const { x, y, z } = place;
  const was = coveredAt(project, place) ?? [Terrain.Floor];
  noteCovered(tx, place);
  tx.setCell(z, TERRAIN, x, y, was.length === 1 ? was[0]! : Terrain.Floor);
  if (was.length !== SIDE * SIDE) return;
  // Other stairs that lay in the room look after their own cells.
  const room = roomAbout(place)
    .map((cell, i) => ({ ...cell, was: was[i]! }))
    .filter((cell) => !isStairs(cell.was));
  const isAsDug = (cell: (typeof room)[number]): boolean =>
    samePoint(cell, place) ||
    terrainAt(project, cell.x, cell.y, z) === dug(project, place, cell, cell.was);
  const inside = grow({ x, y, width: 1, height: 1 }, 1);
  const isLivedIn = entitiesOf(project, z).some((entity) => contains(inside, entity.x, entity.y));
  if (isLivedIn || !room.every(isAsDug)) return;
  for (const cell of room) tx.setCell(z, TERRAIN, cell.x, cell.y, cell.was);
}
