import { getOrCreate } from '../collections';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { FACING_DOWN } from '../math/angle';
import { cellOf, type Point } from '../math/geometry';
import { cellIndex, cellReader, CHUNK_CELLS, chunkArea, chunkKeyAt } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { allKinds, findHeroStart, HERO_START } from '../world/kinds';
import { terrainAt } from '../world/source';
import { isFooting, terrainTable } from '../world/terrain';

/** Ground beyond this is not searched: any of it is room enough. */
const MOST_CELLS = 2 ** 18;
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The stretches of ground that can be walked, each as its cells. */
function* openAreas(world: Project, z: number): Generator<Point[]> {
  const { at } = terrainTable(world.settings);
  const grid = world.grid(z, TERRAIN);
  const terrainAt = cellReader(grid);
  const seen = new Map<number, Uint8Array>();
  let count = 0;
  const visit = (area: Point[], x: number, y: number): void => {
    if (count >= MOST_CELLS || !isFooting(at(terrainAt(x, y)))) return;
    const marks = getOrCreate(seen, chunkKeyAt(x, y), () => new Uint8Array(CHUNK_CELLS));
    if (marks[cellIndex(x, y)]) return;
    marks[cellIndex(x, y)] = 1;
    count++;
    area.push({ x, y });
  };
  for (const key of [...grid.keys()].sort((a, b) => a - b)) {
    const { x, y } = chunkArea(key);
    for (let i = 0; i < CHUNK_CELLS && count < MOST_CELLS; i++) {
      const area: Point[] = [];
      visit(area, x + (i & 15), y + (i >> 4));
      for (const cell of area) for (const [dx, dy] of STEPS) visit(area, cell.x + dx, cell.y + dy);
      if (area.length > 0) yield area;
    }
  }
}

function middleOfLargest(world: Project, z: number): Point | undefined {
  let largest: Point[] = [];
  for (const area of openAreas(world, z)) if (area.length > largest.length) largest = area;
  const mean = (axis: 'x' | 'y'): number =>
    largest.reduce((sum, cell) => sum + cell[axis], 0) / largest.length;
  const [x, y] = [mean('x'), mean('y')];
  const away = (cell: Point): number => Math.hypot(cell.x - x, cell.y - y);
  return largest.reduce<Point | undefined>(
    (best, cell) => (best && away(best) <= away(cell) ? best : cell),
    undefined,
  );
}

/** Unless the map has one: at `near` if one can stand there, and else amid the most open ground. */
export function addHeroStart(tx: Transaction, z: number, near?: Point): void {
  const { project } = tx;
  const kind = allKinds(project.settings).find(({ plays }) => plays === HERO_START);
  if (!kind || findHeroStart(project)) return;
  const isOpen = ({ x, y }: Point): boolean =>
    isFooting(terrainTable(project.settings).at(terrainAt(project, x, y, z)));
  const cell = near && isOpen(cellOf(near)) ? cellOf(near) : middleOfLargest(project, z);
  if (!cell) return;
  const place = { x: cell.x + 0.5, y: cell.y + 0.5, z };
  tx.put('entities', { id: newId(), kind: kind.name, ...place, facing: FACING_DOWN, fields: {} });
}
