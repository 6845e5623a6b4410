import { allows, perform, weigh, type Deed } from '../logic/deeds';
import type { Spot, Thing } from '../logic/rulebook';
import { arrival } from '../logic/ways';
import { contains, grow, samePoint } from '../math/geometry';
import type { Chart, Link } from './chart';
import { Ledger, type Position } from './ledger';
import type { Move } from './level';
import { outlineOf } from './outline';
import { paintedCells } from './plan';
import { NOWHERE } from './regions';
import { Search, type SearchOptions } from './search';
import type { Steps } from './steps';

/** How far the hero gets with a node. A stair can be entered without his ever standing on it. */
export const Visit = { None: 0, Entered: 1, Stood: 2 } as const;

export interface ExplorationOptions extends SearchOptions {
  /** Slots that begin at 1. */
  readonly given?: readonly number[];
  /** One from before an edit. Most edits change no link, and then its search serves again. */
  readonly earlier?: Exploration;
}

/** The deed by which a hero begins on a cell, if he can. */
export function beginning(chart: Chart, start: Spot): Deed | undefined {
  const deed = arrival(chart.book, start);
  return deed && chart.nodeAt(deed.to) !== NOWHERE && allows([], deed) ? deed : undefined;
}

/** All the plays of a chart from one beginning. */
export class Exploration {
  readonly ledger: Ledger;
  readonly start: Position;
  /** He begins on an exit. */
  readonly winsAtOnce: boolean;
  /** A `Visit` for each node. */
  readonly visits: Uint8Array;
  search!: Search;
  private readonly outline: string;

  static *of(chart: Chart, begin: Deed, options: ExplorationOptions): Steps<Exploration> {
    const { given = [], earlier } = options;
    const exploration = new Exploration(chart, begin, given);
    const { ledger, start, outline, visits } = exploration;
    yield;
    exploration.search =
      earlier?.outline === outline
        ? earlier.search
        : yield* Search.of(chart, ledger, start, options);
    visits[start.node] = Visit.Stood;
    for (const { link } of exploration.search.made) {
      visits[link.to] = Visit.Stood;
      if (link.entered !== NOWHERE) visits[link.entered] ||= Visit.Entered;
    }
    return exploration;
  }

  private constructor(
    readonly chart: Chart,
    readonly begin: Deed,
    given: readonly number[],
  ) {
    const { caps } = (this.ledger = new Ledger(chart));
    const [tally, node] = [new Uint16Array(caps.length), chart.nodeAt(begin.to)];
    for (const slot of given) tally[slot] = 1;
    for (const plate of chart.things.filter(({ on }) => on === 'weight'))
      weigh(tally, plate, begin.to, chart.book.thingsOn(plate.home).blocks);
    this.winsAtOnce = perform(tally, begin).some((thing) => thing.wins);
    this.start = { tally: tally.map((value, slot) => Math.min(value, caps[slot]!)), node };
    this.visits = new Uint8Array(chart.size);
    this.outline = outlineOf(chart, this.start);
  }

  /** False where the budget ran out. */
  get isComplete(): boolean {
    return this.search.isComplete;
  }

  get canWin(): boolean {
    return this.winsAtOnce || this.search.canWin;
  }

  /** Whether the hero gets to where a thing acts. */
  reaches(thing: Pick<Thing, 'on' | 'home' | 'cells'>): boolean {
    const { chart, visits } = this;
    const cells = thing.on === 'use' || thing.on === 'touch' ? grow(thing.cells, 1) : thing.cells;
    const isBeside = ({ x, y }: Spot): boolean =>
      contains(thing.cells, x, thing.home.y) || contains(thing.cells, thing.home.x, y);
    for (const cell of paintedCells(chart.book, { ...thing, cells }))
      if (visits[chart.nodeAt(cell)] && isBeside(cell)) return true;
    return false;
  }

  /** The links that change something on a way to an exit, the last of which wins. */
  *findWin(from = this.start): Steps<Link[] | undefined> {
    if (!this.canWin || this.winsAtOnce) return this.canWin ? [] : undefined;
    return this.ledger.deedsOf(from, this.linksOf(from, yield* this.search.wayToWin(from)));
  }

  /** The same for a way to a state from which no exit can be reached. */
  *findTrap(): Steps<Link[] | undefined> {
    if (this.winsAtOnce || !this.search.hasTrap) return undefined;
    return this.linksOf(this.start, yield* this.search.wayToTrap(this.start));
  }

  /** A search that serves again holds the links of another chart, and takes one block for its like. */
  private linksOf(from: Position, moves: readonly Move[]): Link[] {
    const { ledger } = this;
    let { tally } = from;
    return moves.map(({ link: { id, from, deed } }) => {
      const isSame = (link: Link): boolean =>
        link.id === id ||
        (link.deed.verb === 'push' &&
          deed.verb === 'push' &&
          samePoint(link.deed.toward, deed.toward) &&
          // One region may lie on two sides of a block.
          samePoint(link.deed.to, deed.to));
      const link = ledger.graph.from[from]!.find(
        (each) => isSame(each) && ledger.after(tally, each),
      )!;
      tally = ledger.after(tally, link)!;
      return link;
    });
  }
}
