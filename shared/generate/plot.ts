import { contains, grow, type Place, type Point, type Rect } from '../math/geometry';
import { isFloor, isVoid, isWall, Terrain } from '../world/terrain';
import { SIDEWAYS } from './layout';
import type { Prefab } from './prefab';
import type { RoomShape } from './shapes';

export function cellsIn({ x, y, width, height }: Rect): Point[] {
  const cells: Point[] = [];
  for (let i = 0; i < width * height; i++)
    cells.push({ x: x + (i % width), y: y + Math.floor(i / width) });
  return cells;
}

/** A cell and the eight round it. */
export function ringOf({ x, y }: Point): Point[] {
  return cellsIn({ x: x - 1, y: y - 1, width: 3, height: 3 });
}

export function sidesOf({ x, y }: Point): Point[] {
  return SIDEWAYS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

/** The screen that one room takes. Outside a stamp, its open cells are always all joined. */
export class Plot {
  /** The variant of the prop on each cell that has one. */
  props = new Map<number, string>();
  cells: Uint8Array;
  style: 'box' | 'hall' | 'cave' = 'box';
  prefab?: Prefab;

  constructor(
    readonly place: Place,
    readonly area: Rect,
    public shape: RoomShape,
  ) {
    this.cells = new Uint8Array(area.width * area.height);
  }

  clone(): Plot {
    const { place, area, shape, style, prefab } = this;
    const content = { style, prefab, cells: this.cells.slice(), props: new Map(this.props) };
    return Object.assign(new Plot(place, area, shape), content);
  }

  indexOf({ x, y }: Point): number {
    return (y - this.area.y) * this.area.width + x - this.area.x;
  }

  cellAt(index: number): Point {
    const { x, y, width } = this.area;
    return { x: x + (index % width), y: y + Math.floor(index / width) };
  }

  at(cell: Point): number {
    return contains(this.area, cell.x, cell.y) ? this.cells[this.indexOf(cell)]! : Terrain.Void;
  }

  /** It takes the cell's prop away. */
  set(cell: Point, terrain: number): void {
    this.cells[this.indexOf(cell)] = terrain;
    this.props.delete(this.indexOf(cell));
  }

  isOpen(cell: Point): boolean {
    return isFloor(this.at(cell)) && !this.props.has(this.indexOf(cell));
  }

  /** Whether something solid can stand there and be walked round. */
  isClearRound(cell: Point): boolean {
    return ringOf(cell).every((each) => this.isOpen(each));
  }

  openCells(): Point[] {
    return cellsIn(this.area).filter((cell) => this.isOpen(cell));
  }

  /** The indexes of the cells that can be walked to from one. */
  reach(from: Point): Set<number> {
    const reached = new Set([this.indexOf(from)]);
    for (const index of reached)
      for (const next of sidesOf(this.cellAt(index)))
        if (this.isOpen(next)) reached.add(this.indexOf(next));
    return reached;
  }

  /** Makes floor of the shortest way from a cell to an open one. It keeps off the screen's edge. */
  dig(from: Point): void {
    const within = grow(this.area, -1);
    const trails = new Map<number, Point[]>([[this.indexOf(from), [from]]]);
    for (const trail of trails.values()) {
      if (this.isOpen(trail[0]!)) return trail.forEach((cell) => this.set(cell, Terrain.Floor));
      for (const next of sidesOf(trail[0]!))
        if (contains(within, next.x, next.y) && !trails.has(this.indexOf(next)))
          trails.set(this.indexOf(next), [next, ...trail]);
    }
  }

  /** Puts wall on each empty cell that touches anything but wall. */
  wallIn(): void {
    const { cells } = this;
    const { width, height } = this.area;
    cells.forEach((terrain, index) => {
      if (isVoid(terrain) || isWall(terrain)) return;
      const [x, y] = [index % width, Math.floor(index / width)];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
          cells[row * width + column] ||= Terrain.Wall;
    });
  }

  /** The cell of the screen's edge on one of `SIDEWAYS`, in line with a cell. */
  edge(side: number, inLine: Point): Point {
    const { x, y, width, height } = this.area;
    const step = SIDEWAYS[side]!;
    return {
      x: step.x === 0 ? inLine.x : step.x < 0 ? x : x + width - 1,
      y: step.y === 0 ? inLine.y : step.y < 0 ? y : y + height - 1,
    };
  }
}
