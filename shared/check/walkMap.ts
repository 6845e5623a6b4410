import { getOrCreate } from '../collections';
import { barsHero, isWall, needsOf, overpowers } from '../logic/footing';
import { topSpeed } from '../logic/rules';
import { cellOf, type Place, type Point } from '../math/geometry';
import { cellIndex, CHUNK_CELLS, chunkArea, chunkKeyAt } from '../world/chunk';
import { keyName, type Condition, type Term } from '../world/condition';
import { stairDestination, type WorldSource } from '../world/source';
import {
  stairStep,
  Terrain,
  terrainTable,
  type TerrainRow,
  type TerrainTable,
} from '../world/terrain';
import { Mark } from './patches';
import { findRegions, NOWHERE, type Marks, type Regions } from './regions';
import { onceEvery, type Steps } from './steps';
import { paintedCells, placeKey, type Survey, type Thing } from './survey';

/** The hero is too wide to slip between two cells that meet at a corner. */
export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const NONE: readonly never[] = [];

/** The hero enters a cell, and stands on it or where its stair or its pit takes him. */
export interface Step {
  readonly entered: Place;
  readonly landing: Place;
  /** The node of the landing. */
  readonly to: number;
  readonly needs: Condition;
}

export interface Link extends Step {
  readonly from: number;
  /** The cell of that node which he steps off. */
  readonly left: Place;
}

/** The names of which some terrain asks that the hero have none. */
function shunnedNames({ rows }: TerrainTable): Set<string> {
  return new Set(rows.flatMap(needsOf).flatMap(({ name, most }) => (most === 0 ? [name] : [])));
}

/** A stair, a door and a shunned item are each a node of one cell, so that a way round them shows. */
function* markCells(world: WorldSource, survey: Survey): Steps<Marks> {
  const marks: Marks = new Map();
  const due = onceEvery(512);
  const marksAt = ({ x, y, z }: Place): Uint8Array => {
    const chunks = getOrCreate(marks, z, () => new Map<number, Uint8Array>());
    return getOrCreate(chunks, chunkKeyAt(x, y), () => new Uint8Array(CHUNK_CELLS));
  };
  const shunned = shunnedNames(terrainTable(world.settings));
  for (const [things, mark] of [
    [survey.solids, Mark.Filled],
    [survey.obstacles, Mark.Blocked],
    [survey.doors, Mark.Single | Mark.Door],
    [survey.items.filter(({ name }) => shunned.has(name)), Mark.Single],
  ] as const) {
    for (const thing of things) {
      for (const cell of paintedCells(world, thing)) {
        marksAt(cell)[cellIndex(cell.x, cell.y)]! |= mark;
        if (due()) yield;
      }
    }
  }
  for (const { x, y, z } of survey.stairs) {
    const partner = marksAt({ x, y, z: stairDestination(world, x, y, z)! })[cellIndex(x, y)]!;
    marksAt({ x, y, z })[cellIndex(x, y)]! |= Mark.Single | Mark.Stair | (partner & Mark.Blocked);
    if (due()) yield;
  }
  return marks;
}

/**
 * Where the hero can stand in one map, as a graph whose nodes are regions and whose links may lead one
 * way. It holds no reference to the world, so later edits leave it as it was.
 */
export class WalkMap {
  /** The first cell of each terrain that is neither plain nor a wall. */
  readonly terrains = new Map<TerrainRow, Place>();
  /** The nodes of conveyors that are too strong, and those of them beside a pit with nowhere to land. */
  readonly rapids = new Set<number>();
  readonly brinks = new Set<number>();
  /** For each item and exit, a cell of it in each node that it lies in. */
  readonly spots = new Map<Thing, Map<number, Place>>();
  private readonly linksFrom = new Map<number, Link[]>();
  private readonly linksTo = new Map<number, Link[]>();
  private readonly neighbours = new Map<number, Set<number>>();
  private readonly locks = new Map<string, Term[]>();

  private constructor(
    readonly regions: Regions,
    readonly survey: Survey,
    private readonly table: TerrainTable,
    private readonly top: number,
  ) {}

  static *of(world: WorldSource, survey: Survey): Steps<WalkMap> {
    const regions = yield* findRegions(world, yield* markCells(world, survey));
    const map = new WalkMap(
      regions,
      survey,
      terrainTable(world.settings),
      topSpeed(world.settings.game),
    );
    for (const door of survey.doors) {
      const lock = { name: keyName(door.color), least: 1, most: Infinity };
      for (const cell of paintedCells(world, door))
        getOrCreate(map.locks, placeKey(cell), (): Term[] => []).push(lock);
    }
    const due = onceEvery(64);
    for (const thing of [...survey.items, ...survey.exits]) {
      const spots = getOrCreate(map.spots, thing, () => new Map<number, Place>());
      for (const cell of paintedCells(world, thing)) {
        if (!spots.has(map.nodeAt(cell))) spots.set(map.nodeAt(cell), cell);
        if (due()) yield;
      }
      spots.delete(NOWHERE);
    }
    yield* map.linkAll();
    return map;
  }

  /** One more than the highest node. */
  get size(): number {
    return this.regions.sizes.length;
  }

  /** Whether its terrain may keep the hero from going back the way that he came. */
  get isOneWay(): boolean {
    const shuts = (row: TerrainRow): boolean => needsOf(row).some(({ most }) => most === 0);
    return (
      this.rapids.size > 0 ||
      [...this.terrains.keys()].some((row) => row.drops || row.oneWay || shuts(row))
    );
  }

  /** `NOWHERE` for a blocked cell or a pit. */
  nodeAt({ x, y, z }: Place): number {
    return this.regions.at(Math.floor(x), Math.floor(y), z);
  }

  rowAt(cell: Place): TerrainRow {
    return this.table.at(
      this.regions.chunkAt(cell)?.terrain[cellIndex(cell.x, cell.y)] ?? Terrain.Void,
    );
  }

  from(node: number): readonly Link[] {
    return this.linksFrom.get(node) ?? NONE;
  }

  into(node: number): readonly Link[] {
    return this.linksTo.get(node) ?? NONE;
  }

  /** The nodes that touch one on its own floor. */
  beside(node: number): Iterable<number> {
    return this.neighbours.get(node) ?? NONE;
  }

  /** What comes of a step from a cell. Undefined where it is blocked, or a pit puts the hero back. */
  step(from: Place, way: Point): Step | undefined {
    const entered = { x: from.x + way.x, y: from.y + way.y, z: from.z };
    const row = this.rowAt(entered);
    if (barsHero(this.rowAt(from), row, way, this.top)) return undefined;
    if (!(this.markAt(entered) & Mark.Stair)) return this.arrive(entered);
    const step = this.arrive({ ...entered, z: from.z + stairStep(row.value) });
    return step && { ...step, entered, needs: [...this.needsAt(entered), ...step.needs] };
  }

  /** The same for a hero who is set down on a cell, which takes him down no stair. */
  arrive(place: Place): Step | undefined {
    const entered = { ...cellOf(place), z: place.z };
    if (isWall(this.rowAt(entered)) || this.markAt(entered) & Mark.Blocked) return undefined;
    let [landing, needs] = [entered, this.needsAt(entered)];
    while (this.rowAt(landing).drops) {
      landing = { ...landing, z: landing.z - 1 };
      if (isWall(this.rowAt(landing)) || this.markAt(landing) & Mark.Filled) return undefined;
      needs = [...needs, ...this.needsAt(landing)];
    }
    const to = this.nodeAt(landing);
    return to === NOWHERE ? undefined : { entered, landing, to, needs };
  }

  private markAt(cell: Place): number {
    return this.regions.chunkAt(cell)?.marks?.[cellIndex(cell.x, cell.y)] ?? 0;
  }

  private needsAt(cell: Place): Condition {
    const needs = needsOf(this.rowAt(cell));
    return this.markAt(cell) & Mark.Door ? [...needs, ...this.locks.get(placeKey(cell))!] : needs;
  }

  /** Two nodes meet only at the rim of something that is not plain. */
  private *linkAll(): Steps<void> {
    const known = new Set<string>();
    const due = onceEvery(64);
    for (const [z, chunks] of this.regions.floors) {
      for (const [key, { patches }] of chunks) {
        for (const index of patches.rims) {
          const corner = chunkArea(key);
          const cell = { x: corner.x + (index & 15), y: corner.y + (index >> 4), z };
          getOrCreate(this.terrains, this.rowAt(cell), () => cell);
          for (const way of DIRECTIONS) {
            this.link(cell, way, known);
            this.link({ x: cell.x - way.x, y: cell.y - way.y, z }, way, known);
          }
          if (due()) yield;
        }
      }
    }
  }

  private link(cell: Place, way: Point, known: Set<string>): void {
    const next = { x: cell.x + way.x, y: cell.y + way.y, z: cell.z };
    const [from, neighbour] = [this.nodeAt(cell), this.nodeAt(next)];
    if (from === NOWHERE || from === neighbour) return;
    if (neighbour !== NOWHERE)
      getOrCreate(this.neighbours, from, () => new Set<number>()).add(neighbour);
    const step = this.step(cell, way);
    if (overpowers(this.rowAt(cell), this.top)) {
      this.rapids.add(from);
      const [here, pit] = [this.rowAt(cell), this.rowAt(next)];
      if (!step && pit.drops && !barsHero(here, pit, way, this.top)) this.brinks.add(from);
    }
    if (!step) return;
    const name = JSON.stringify([from, neighbour, step.to, step.needs]);
    if (known.has(name)) return;
    known.add(name);
    const link = { ...step, from, left: cell };
    getOrCreate(this.linksFrom, from, (): Link[] => []).push(link);
    getOrCreate(this.linksTo, link.to, (): Link[] => []).push(link);
  }
}
