// The floor of a room that is not a box.
import { grow, type Point } from '../math/geometry';
import { randomInt, type Random } from '../math/random';
import { Terrain } from '../world/terrain';
import { pick } from './chance';
import { cellsIn, ringOf, type Plot } from './plot';

/** Whether a cell is floor, by how far it is from the hub, and how far from the box's sides. */
type Outline = (out: Point, spare: Point) => boolean;

const OCTAGON: Outline = (_, spare) => spare.x + spare.y >= 2;

const OUTLINES: readonly Outline[] = [
  () => true,
  OCTAGON,
  // An oval, a cross, alcoves, two chambers, a nave with aisles, and a walk round a core.
  (out, spare) => Math.hypot(out.x / (out.x + spare.x + 0.6), out.y / (out.y + spare.y + 0.6)) < 1,
  (out, spare) => spare.x >= out.x / 2 || spare.y >= out.y / 2 + 0.5,
  (out, spare) => spare.y > 0 || out.x % 4 !== 2,
  (out, spare) => out.x > 1 || out.y <= 1 || spare.x < 3,
  (out, spare) => spare.x !== 2 || out.y <= 1 || out.x < 3,
  (out, spare) => (spare.x < 4 || spare.y < 2 || out.x + spare.x < 5) && spare.x + spare.y > 0,
];

/** Returns how far the floor could reach from the hub. */
function fullReach({ area }: Plot): Point {
  return { x: (area.width - 3) >> 1, y: (area.height - 3) >> 1 };
}

/** Pockets that the outline cut off are filled in again. */
function keepJoined(plot: Plot, to: Point): void {
  const reached = plot.reach(to);
  for (const cell of plot.openCells())
    if (!reached.has(plot.indexOf(cell))) plot.set(cell, Terrain.Void);
}

/** An arena is as large as it can be, and has nothing in its middle. */
export function carveHall(plot: Plot, random: Random, isArena: boolean): void {
  const { hub } = plot.shape;
  const full = fullReach(plot);
  const some = (most: number, share: number): number =>
    isArena ? most : randomInt(random, Math.max(2, Math.ceil(most * share)), most);
  const reach = { x: some(full.x, 0.6), y: some(full.y, 0.7) };
  const outline = isArena ? OCTAGON : pick(random, OUTLINES);
  const [width, height] = [2 * reach.x + 1, 2 * reach.y + 1];
  const inside = { x: hub.x - reach.x, y: hub.y - reach.y, width, height };
  for (const cell of cellsIn(inside)) {
    const out = { x: Math.abs(cell.x - hub.x), y: Math.abs(cell.y - hub.y) };
    if (outline(out, { x: reach.x - out.x, y: reach.y - out.y })) plot.set(cell, Terrain.Floor);
    else if (reach.x - out.x > 1 && reach.y - out.y > 1) plot.set(cell, Terrain.Wall);
  }
  Object.assign(plot, { style: 'hall', shape: { hub, inside } });
  keepJoined(plot, { x: inside.x + 1, y: hub.y });
}

/** Hollows strung from side to side, with their rims worn smooth. */
export function carveCave(plot: Plot, random: Random): void {
  const { hub } = plot.shape;
  const full = fullReach(plot);
  const inside = grow(plot.area, -1);
  const hollows = [-0.65, -0.3, 0, 0.3, 0.65].map((along) => ({
    x: hub.x + full.x * (along + 0.3 * (random() - 0.5)),
    y: hub.y + full.y * (random() - 0.5) * 1.1,
    width: full.x * (0.25 + 0.25 * random()) + 0.7,
    height: full.y * (0.4 + 0.45 * random()) + 0.7,
  }));
  for (const cell of cellsIn(inside)) {
    const depths = hollows.map(({ x, y, width, height }) =>
      Math.hypot((cell.x - x) / width, (cell.y - y) / height),
    );
    if (Math.min(...depths) < 0.85 + 0.3 * random()) plot.set(cell, Terrain.Floor);
  }
  const worn = cellsIn(inside).filter(
    (cell) =>
      ringOf(cell).filter((each) => plot.isOpen(each)).length >= (plot.isOpen(cell) ? 4 : 6),
  );
  plot.cells.fill(Terrain.Void);
  for (const cell of [...worn, ...ringOf(hub)]) plot.set(cell, Terrain.Floor);
  Object.assign(plot, { style: 'cave', shape: { hub, inside } });
  keepJoined(plot, hub);
}
