import { getOrCreate, groupBy } from '../collections';
import type { Deed } from '../logic/deeds';
import { overpowers } from '../logic/footing';
import { covers, spotKey, type Rulebook, type Spot, type Thing } from '../logic/rulebook';
import { setting, type Write } from '../logic/slots';
import {
  beside,
  DIRECTIONS,
  isBarred,
  kill,
  push,
  steps,
  touch,
  UNGUARDED,
  uses,
} from '../logic/ways';
import { grow, type Point } from '../math/geometry';
import { chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { TerrainRow } from '../world/terrain';
import { paintedCells, planOf, type Plan } from './plan';
import { NOWHERE } from './regions';
import { onceEvery, type Steps } from './steps';

/** A deed, between the regions that it is done from and leads to. */
export interface Link {
  readonly id: number;
  readonly from: number;
  readonly to: number;
  /** The region of the cell that he steps into, where he could step into any cell of it as well. */
  readonly entered: number;
  /** A cell that it is done from. */
  readonly at: Spot;
  readonly deed: Deed;
  /** Nothing can stop it, and nothing comes of it. */
  readonly isPlain: boolean;
}

export interface ChartedMap extends Plan {
  /** The node of each region. */
  readonly nodes: Int32Array;
  /** The first cell of each terrain that is neither plain nor a wall. */
  readonly terrains: Map<TerrainRow, Spot>;
}

export function idsOf(things: readonly Thing[]): string {
  return things.map(({ entity }) => entity.id).join();
}

/** A map and all that its portals lead to, as a graph: regions are its nodes, and deeds its links. */
export class Chart {
  readonly maps = new Map<string, ChartedMap>();
  links: Link[] = [];
  /** By node: its size in cells. */
  readonly sizes: number[] = [];

  /** The nodes that touch each node on its own floor. */
  readonly neighbours = new Map<number, Set<number>>();
  private lastId = 0;
  private readonly known = new Set<string>();
  /** The cells that are taken as blocked, by `spotKey`. */
  readonly walls: ReadonlyMap<string, Spot>;
  /** Steps off a strong conveyor into a pit. */
  private readonly brinks: { at: Spot; way: Point }[] = [];

  private constructor(
    readonly book: Rulebook,
    walls: readonly Spot[],
  ) {
    this.walls = new Map(walls.map((cell) => [spotKey(cell), cell]));
  }

  /** `walls` are cells to take as blocked. */
  static *of(book: Rulebook, first: string, walls: readonly Spot[] = []): Steps<Chart> {
    const chart = new Chart(book, walls);
    const wanted = new Set([first]);
    for (const map of wanted) {
      const plan = yield* planOf(book, map, walls);
      yield* chart.addNodes(map, plan);
      for (const thing of plan.things) wanted.add(book.destinationOf(thing)?.map ?? map);
    }
    for (const [map, charted] of chart.maps) {
      yield* chart.linkRims(map, charted);
      yield* chart.linkThings(charted);
    }
    chart.linkBrinks();

    return chart;
  }

  get size(): number {
    return this.sizes.length;
  }

  get things(): Thing[] {
    return [...this.maps.values()].flatMap(({ things }) => things);
  }

  /** `NOWHERE` for a blocked cell, a pit, or a map that is not charted. */
  nodeAt({ map, x, y, z }: Spot): number {
    const charted = this.maps.get(map);
    return charted?.nodes[charted.regions.at(x, y, z)] ?? NOWHERE;
  }

  /** Lets the hero win by standing on a cell. */
  addExit(home: Spot, entity: Entity): void {
    const [cells, slot] = [{ ...home, width: 1, height: 1 }, this.book.slots.of('#exit')];
    const exit: Thing = {
      entity,
      behaviour: 'exit',
      home,
      cells,
      needs: [],
      does: [],
      once: true,
      wins: true,
      slot,
    };
    this.add(home, { ...kill(exit), verb: 'step', cells: [home] });
  }

  private *addNodes(map: string, plan: Plan): Steps<void> {
    const { regions } = plan;
    const nodes = new Int32Array(regions.sizes.length).fill(NOWHERE);
    this.maps.set(map, { ...plan, nodes, terrains: new Map() });
    for (const z of regions.floors.keys()) {
      yield* regions.forEach(z, (region) => {
        nodes[region] = this.sizes.push(regions.sizes[region]!) - 1;
      });
    }
  }

  /** Two regions meet only at the rim of something that is not plain. */
  private *linkRims(map: string, { regions, terrains }: ChartedMap): Steps<void> {
    const due = onceEvery(16);
    for (const [z, chunks] of regions.floors) {
      for (const [key, { patches }] of chunks) {
        for (const index of patches.rims) {
          const corner = chunkArea(key);
          const cell = { map, x: corner.x + (index & 15), y: corner.y + (index >> 4), z };
          getOrCreate(terrains, this.book.rowAt(cell), () => cell);
          for (const way of DIRECTIONS) {
            this.linkStep(cell, way);
            this.linkStep(beside(cell, { x: -way.x, y: -way.y }), way);
          }
          if (due()) yield;
        }
      }
    }
  }

  private linkStep(at: Spot, way: Point): void {
    const { book, known } = this;
    const [from, entered] = [this.nodeAt(at), this.nodeAt(beside(at, way))];
    if (from === NOWHERE || from === entered) return;
    const pair = `${from} ${entered}`;
    if (entered !== NOWHERE) {
      getOrCreate(this.neighbours, from, () => new Set<number>()).add(entered);
      if (known.has(pair) || isBarred(book, at, way)) return;
      known.add(pair);
    } else if (!book.rowAt(beside(at, way)).drops) return;
    else if (overpowers(book.rowAt(at), book.top) && !isBarred(book, at, way))
      this.brinks.push({ at, way });
    for (const deed of steps(book, at, way)) this.add(at, deed, entered);
  }

  private *linkThings({ things, yards }: ChartedMap): Steps<void> {
    const { book } = this;
    const due = onceEvery(32);
    for (const thing of things) {
      if (thing.on === 'death') this.add(thing.home, kill(thing));
      const isUsed = thing.on === 'use' && thing.does.length > 0;
      if (!isUsed && thing.on !== 'touch') continue;
      for (const at of paintedCells(book, { ...thing, cells: grow(thing.cells, 1) })) {
        const deeds = isUsed ? uses(book, at) : DIRECTIONS.map((way) => touch(book, at, way));
        for (const deed of deeds)
          if (deed?.fires.includes(thing) && (isUsed || !covers(thing, at))) this.add(at, deed);
        if (due()) yield;
      }
    }
    for (const [block, yard] of yards) {
      for (const cell of yard.values()) {
        for (const way of DIRECTIONS) {
          const deed = push(book, block, cell, way);
          if (deed) this.add(deed.to, deed);
        }
        if (due()) yield;
      }
    }
  }

  private add(at: Spot, whole: Deed, entered = NOWHERE): void {
    const [from, to] = [this.nodeAt(at), this.nodeAt(whole.to)];
    if (from === NOWHERE || to === NOWHERE) return;
    if (this.walls.size > 0 && whole.cells.some((cell) => this.walls.has(spotKey(cell)))) return;
    const { verb, toward, needs, barriers, cells, fires, writes, plates, unless } = whole;
    const blocks = this.nearBlocks(whole);
    const deed = {
      verb,
      toward,
      to: whole.to,
      needs,
      barriers,
      cells,
      blocks,
      fires,
      writes,
      plates,
      unless,
    };
    if (entered === NOWHERE) {
      const name = JSON.stringify([
        from,
        to,
        verb,
        needs,
        writes,
        !unless,
        [barriers, blocks, fires, plates].map(idsOf),
        blocks.length > 0 && deed.cells,
      ]);
      if (this.known.has(name)) return;
      this.known.add(name);
    }
    const isPlain =
      !unless &&
      [needs, barriers, blocks, fires, writes, plates].every(({ length }) => length === 0);
    this.links.push({ id: ++this.lastId, from, to, entered, at, deed, isPlain });
  }

  /** Leaves out the blocks that can never come to bear on a deed. */
  private nearBlocks(deed: Deed): readonly Thing[] {
    if (deed.blocks.length === 0) return deed.blocks;
    const under = [...deed.barriers, ...deed.plates].flatMap((thing) => [
      ...paintedCells(this.book, thing),
    ]);
    const keys = [...deed.cells, ...under].map(spotKey);
    const isNear = (block: Thing): boolean => {
      const yard = this.maps.get(block.home.map)!.yards.get(block)!;
      return keys.some((key) => yard.has(key));
    };
    return deed.blocks.filter(isNear);
  }

  /**
   * A pit that has nowhere to land puts the hero back where he boarded the conveyor that fed it. A slot
   * of its own remembers where that was.
   */
  private linkBrinks(): void {
    const { book } = this;
    const slot = book.slots.of('#');
    const isRapid = (spot: Spot): boolean => overpowers(book.rowAt(spot), book.top);
    const feeding = new Set(this.brinks.map(({ at }) => this.nodeAt(at)));
    const rides =
      feeding.size > 0
        ? groupBy(
            this.links.filter(({ at, deed }) => isRapid(at) && isRapid(deed.to)),
            ({ to }) => to,
          )
        : undefined;
    for (const node of feeding) for (const { from } of rides!.get(node) ?? []) feeding.add(from);
    const boardings = this.links.filter(({ at, to }) => feeding.has(to) && !isRapid(at));
    const remember = (amount: number): Write[] => [setting(slot, amount)];
    this.links = this.links.map((link) => {
      const amount = boardings.indexOf(link) + 1;
      if (amount === 0 && (!feeding.has(link.from) || feeding.has(link.to))) return link;
      const deed = { ...link.deed, writes: [...link.deed.writes, ...remember(amount)] };
      return { ...link, deed, isPlain: false };
    });
    for (const { at, way } of this.brinks) {
      const [fall] = steps(book, at, way);
      boardings.forEach((boarding, index) => {
        const needs = [{ name: '', slot, least: index + 1, most: index + 1 }];
        const plates = book.thingsAt(boarding.at).filter(({ on }) => on === 'weight');
        const back = {
          ...UNGUARDED,
          verb: 'step',
          toward: beside(at, way),
          to: boarding.at,
        } as const;
        this.add(at, { ...back, needs, unless: fall, writes: remember(0), plates });
      });
    }
  }
}
