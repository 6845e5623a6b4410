import { looksToFloor } from '../assets/sets';
import type { Project } from '../document/project';
import { samePoint, type Point } from '../math/geometry';
import { randomInt, type Random } from '../math/random';
import { isStarterDrawing } from '../tagging/slots';
import {
  isBaseTerrain,
  isVoid,
  Terrain,
  terrainRows,
  terrainTable,
  type TerrainRow,
} from '../world/terrain';
import { pick, shuffled } from './chance';
import { ringOf, sidesOf, type Plot } from './plot';

/** What a project has to decorate with. Props are named by their variant. */
export interface Decor {
  readonly columns: readonly string[];
  /** Whether one cell of wall makes a good column. In a set that is drawn round rooms it does not. */
  readonly hasMasonry: boolean;
  readonly clutter: readonly string[];
  readonly growths: readonly string[];
  /** Terrain that is walked round. */
  readonly pools: readonly TerrainRow[];
}

const COLUMNS = ['pillar', 'brazier', 'statue', 'tomb'];
const GROWTHS = ['stalagmite', 'mushrooms'];
/** Of a room's floor, decoration leaves at least this share open. */
const LEAST_OPEN = 0.62;
/** A smaller room needs all its floor for stairs, keys and monsters. */
const LEAST_CELLS = 24;

/** The project's own props count as clutter. */
export function decorOf({ library, settings }: Project): Decor {
  const tag = settings.tags.find(({ name }) => name === 'variant');
  const props = library.ofType('prop');
  const owned = props.filter((prop) => !isStarterDrawing(prop));
  const drawn = (owned.length > 0 ? owned : props).map(({ tags }) => tags.variant);
  const all = (tag?.kind === 'choice' ? tag.values : []).filter((value) => drawn.includes(value));
  const pools = terrainRows(settings).filter(
    ({ value, blocksWalking, blocksSight, drops, hurts, invisible }) =>
      !isBaseTerrain(value) && !invisible && !blocksSight && (blocksWalking || drops || hurts),
  );
  return {
    hasMasonry: !looksToFloor(
      library,
      terrainTable(settings).at(Terrain.Wall).type ?? '',
      undefined,
    ),
    columns: all.filter((variant) => COLUMNS.includes(variant)),
    growths: all.filter((variant) => GROWTHS.includes(variant)),
    clutter: all.filter((variant) => ![...COLUMNS, ...GROWTHS].includes(variant)),
    // Harmless ones are the likelier.
    pools: [...pools, ...pools.filter(({ blocksWalking }) => blocksWalking)],
  };
}

class Decorator {
  private readonly least: number;

  constructor(
    private readonly plot: Plot,
    private readonly random: Random,
  ) {
    this.least = Math.max(LEAST_CELLS, LEAST_OPEN * plot.openCells().length);
  }

  /** Puts a terrain or a prop on all the cells, or on none if that would cut the room in two. */
  put(cells: readonly Point[], what: number | string | undefined): boolean {
    const { plot } = this;
    if (what === undefined || !cells.every((cell) => plot.isOpen(cell))) return false;
    const before = plot.clone();
    for (const cell of cells) {
      if (typeof what === 'number') plot.set(cell, what);
      else plot.props.set(plot.indexOf(cell), what);
    }
    const open = plot.openCells();
    if (open.length >= this.least && plot.reach(open[0]!).size === open.length) return true;
    Object.assign(plot, before);
    return false;
  }

  /** Open cells by how far they lie from the hub, so that halls are symmetrical. */
  where(test: (out: Point, cell: Point) => boolean): Point[] {
    const { hub } = this.plot.shape;
    return this.plot
      .openCells()
      .filter((cell) => test({ x: Math.abs(cell.x - hub.x), y: Math.abs(cell.y - hub.y) }, cell));
  }

  /** One in the middle, one on each side of the way through, or one in each quarter. */
  basins(terrain: number): void {
    const { width, height } = this.plot.shape.inside;
    const [x, y] = [width >> 1, height >> 1];
    const patterns: ((out: Point) => boolean)[] = [
      (out) => out.x <= x - 4 && out.y <= y - 2,
      (out) => out.x >= 2 && out.x <= x - 3 && out.y <= y - 2,
      (out) => out.x >= x - 2 && out.y >= y - 1,
      (out) => out.x >= 2 && out.y >= y - 1 && out.y > 1,
    ];
    shuffled(this.random, patterns).some((pattern) => {
      const cells = this.where(pattern);
      return cells.length >= 6 && this.put(cells, terrain);
    });
  }

  pond(terrain: number): void {
    const open = this.plot.openCells();
    for (const { x, y } of shuffled(this.random, open).slice(0, 6)) {
      const size = Math.sqrt(open.length) * (0.22 + 0.1 * this.random());
      const cells = open.filter((cell) => Math.hypot((cell.x - x) / 1.4, cell.y - y) < size);
      if (cells.length >= 6 && this.put(cells, terrain)) return;
    }
  }

  /** Of masonry, where the project has no prop for them. */
  columns(variants: readonly string[]): void {
    const { width, height } = this.plot.shape.inside;
    const row = Math.max(1, (height >> 1) - 1);
    const patterns = [[2, 5, 8, 11], [3], [(width >> 1) - 2], [2, 4]];
    const variant = variants.length > 0 ? pick(this.random, variants) : Terrain.Wall;
    shuffled(this.random, patterns).some((along) => {
      const cells = this.where((out) => out.y === row && out.x > 0 && along.includes(out.x));
      return cells.length >= 4 && this.put(cells, variant);
    });
  }

  /** Heaps against the walls, off the lines of the doorways. */
  heaps(variants: readonly string[], count: number): void {
    const walls = (cell: Point): number =>
      sidesOf(cell).filter((each) => isVoid(this.plot.at(each))).length;
    const rim = this.where((out, cell) => out.x > 1 && out.y > 0 && walls(cell) > 0);
    const corners = shuffled(this.random, rim).sort((a, b) => walls(b) - walls(a));
    for (const corner of corners.slice(0, count)) {
      const variant = pick(this.random, variants);
      const near = ringOf(corner).filter((cell) => rim.some((each) => samePoint(each, cell)));
      for (const cell of [corner, ...near.filter(() => this.random() < 0.3)])
        this.put([cell], variant);
    }
  }
}

export function decorate(plot: Plot, decor: Decor, random: Random): void {
  const decorator = new Decorator(plot, random);
  const pool = random() < 0.5 ? pick(random, decor.pools)?.value : undefined;
  if (plot.style === 'cave') {
    if (pool !== undefined) decorator.pond(pool);
    if (decor.growths.length > 0) decorator.heaps(decor.growths, randomInt(random, 2, 4));
    return decorator.heaps(decor.clutter, randomInt(random, 0, 1));
  }
  if (pool !== undefined) decorator.basins(pool);
  const hasColumns = decor.hasMasonry || decor.columns.length > 0;
  if (hasColumns && (pool === undefined || random() < 0.4)) decorator.columns(decor.columns);
  decorator.heaps(decor.clutter, randomInt(random, 0, 2));
}
