// A stamp as a room: where it can be entered, and how it lies in its screen.
import type { Stamp } from '../document/stamp';
import { playOf } from '../logic/plays';
import { cellOf, samePoint, spanning, type Point, type Size } from '../math/geometry';
import type { Entity } from '../world/entity';
import { behaviourOf, kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { isFooting, isStairs, isVoid, isWall, Terrain, terrainTable } from '../world/terrain';
import { SIDEWAYS } from './layout';
import { cellsIn, type Plot } from './plot';
import { roomScreen } from './shapes';

/** A side with more open cells than this has no wall, and is given one. */
const WIDEST_OPENING = 4;
const SMALLEST_ROOM = 5;
const MOST_SCREENS = 3;

/** Its points count from the stamp's top left corner. */
export interface Prefab {
  readonly stamp: Stamp;
  /** The screen that it needs. */
  readonly size: Size;
  /** The doorway on each of `SIDEWAYS`, where it has one. */
  readonly doors: readonly (Point | undefined)[];
  /** The gaps in its walls. Those that lead nowhere are walled up. */
  readonly gaps: readonly Point[];
}

/** Smaller stamps, and those of tiles alone, are brushes. */
export function isRoomStamp({ terrain, width, height }: Stamp): boolean {
  return terrain !== undefined && Math.min(width, height) >= SMALLEST_ROOM;
}

/** A stamp with gaps in its walls is entered by those alone. One with none has doorways cut. */
export function readPrefab(settings: Settings, stamp: Stamp): Prefab | string {
  const { width, height, terrain = [] } = stamp;
  if (terrain.some(isStairs)) return 'it has stairs, which would lead out of the room';
  const screen = roomScreen(settings.screen);
  if (width > MOST_SCREENS * screen.width || height > MOST_SCREENS * screen.height)
    return `it is more than ${MOST_SCREENS} screens wide or high, and every room would take as much space`;
  const at = ({ x, y }: Point): number => (x >= 0 && x < width && terrain[y * width + x]) || 0;
  const fixtures = stamp.entities
    .filter((entity) => playOf(kindOf(settings, entity.kind), entity)?.bars === 'always')
    .map(cellOf);
  const isFree = (cell: Point): boolean =>
    isFooting(terrainTable(settings).at(at(cell))) && !fixtures.some((at) => samePoint(at, cell));

  const sides = SIDEWAYS.map((step) => {
    const length = step.x === 0 ? width : height;
    const lines = Array.from({ length: length - 2 }, (_, i) => i + 1).sort(
      (a, b) => Math.abs(a - (length >> 1)) - Math.abs(b - (length >> 1)),
    );
    const rim = lines.flatMap((line) => {
      const cells = cellsIn(
        step.x === 0 ? { x: line, y: 0, width: 1, height } : { x: 0, y: line, width, height: 1 },
      );
      if (step.x + step.y > 0) cells.reverse();
      return cells.find((cell) => !isVoid(at(cell))) ?? [];
    });
    const isThin = (cell: Point): boolean =>
      isWall(at(cell)) && isFree({ x: cell.x - step.x, y: cell.y - step.y });
    const bare = rim.filter((cell) => !isWall(at(cell)));
    const isWalled = bare.length <= WIDEST_OPENING && bare.length < rim.length;
    return { bare, isWalled, open: rim.find(isFree), thin: rim.find(isThin) };
  });
  const hasOwn = sides.some(({ open }) => open);
  const doors = sides.map(({ open, thin }) => (hasOwn ? open : thin));
  if (!doors.some(Boolean)) return 'it has no floor behind any of its walls for a doorway';
  const margin = sides.every(({ isWalled }) => isWalled) ? 0 : 2;
  const gaps = sides.flatMap(({ bare, isWalled }) => (isWalled ? bare : []));
  return { stamp, size: { width: width + margin, height: height + margin }, doors, gaps };
}

/** Where a cell of a plot's stamp lies on the floor. */
export function onFloor({ area, prefab }: Plot, { x, y }: Point): Point {
  const { width, height } = prefab!.stamp;
  return {
    x: x + area.x + ((area.width - width) >> 1),
    y: y + area.y + ((area.height - height) >> 1),
  };
}

export function layPrefab(plot: Plot, prefab: Prefab): void {
  const { width, height, terrain } = prefab.stamp;
  plot.prefab = prefab;
  cellsIn({ x: 0, y: 0, width, height }).forEach((cell, i) =>
    plot.set(onFloor(plot, cell), terrain![i]!),
  );
  for (const gap of prefab.gaps) plot.set(onFloor(plot, gap), Terrain.Wall);
}

/** Opens a side's doorway, with a passage to the screen's edge. Returns the passage's last cell. */
export function openPrefab(plot: Plot, side: number): Point {
  const { doors, stamp } = plot.prefab!;
  const door = doors[side]!;
  const edge = plot.edge(side, onFloor(plot, door));
  for (const cell of cellsIn(spanning(onFloor(plot, door), edge))) plot.set(cell, Terrain.Floor);
  const own = stamp.terrain![door.y * stamp.width + door.x]!;
  if (!isWall(own)) plot.set(onFloor(plot, door), own);
  return edge;
}

/** The dungeon has its own start and exit, and what stood in a gap goes when that is walled up. */
export function isKept(settings: Settings, plot: Plot, entity: Entity): boolean {
  const plays = behaviourOf(settings, entity);
  const cell = cellOf(entity);
  const isBuried =
    !entity.size &&
    plot.prefab!.gaps.some((gap) => samePoint(gap, cell)) &&
    isWall(plot.at(onFloor(plot, cell)));
  return plays !== 'hero_start' && plays !== 'exit' && !isBuried;
}
