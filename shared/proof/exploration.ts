import { allows, perform, weigh, type Deed, type Guard } from '../logic/deeds';
import { covers, type Spot, type Thing } from '../logic/rulebook';
import { arrival } from '../logic/ways';
import { contains, grow } from '../math/geometry';
import type { Chart, Link } from './chart';
import { Ledger, type Tally } from './ledger';
import { paintedCells } from './plan';
import { NOWHERE } from './regions';
import { riskyLinks } from './risks';
import { isFree, Search, Visit, type Quest } from './search';
import { leadingTo, nearest, type State } from './states';
import type { Steps } from './steps';

/** Where a play has got to. */
export interface Position {
  readonly tally: Tally;
  readonly node: number;
}

export interface ExplorationOptions {
  readonly budget: number;
  /** Slots that begin at 1. */
  readonly given?: readonly number[];
  /** Play goes on past an exit. */
  readonly endless?: boolean;
  /** One from before an edit. Most edits change no link, and then its search serves again. */
  readonly earlier?: Exploration;
}

/** The deed by which a hero begins on a cell, if he can. */
export function beginning(chart: Chart, start: Spot): Deed | undefined {
  const deed = arrival(chart.book, start);
  return deed && chart.nodeAt(deed.to) !== NOWHERE && allows([], deed) ? deed : undefined;
}

/** The same for two charts that play alike, node for node and link for link, wherever their cells lie. */
function outlineOf({ links, things, isSingle }: Chart, { tally, node }: Position): string {
  const plays = things
    .filter(({ bars, on }) => on ?? bars !== 'always')
    .map(({ entity, home, cells, ...play }) => [entity.id, play]);
  const idsOf = (list: readonly Thing[]): string[] => list.map(({ entity }) => entity.id);
  const guardOf = ({ needs, barriers, blocks, cells, fires }: Guard): unknown => [
    needs,
    [barriers, blocks, fires].map(idsOf),
    blocks.length > 0 && [cells, [...barriers, ...blocks].map((each) => each.cells)],
  ];
  const ways = links.map(({ id, from, to, entered, deed, isPlain }) => [
    id,
    from,
    to,
    entered,
    isPlain || [
      deed.verb,
      deed.writes,
      deed.plates.map((plate) => [plate.slot, plate.cells, covers(plate, deed.to)]),
      guardOf(deed),
      deed.unless && guardOf(deed.unless),
    ],
  ]);
  return JSON.stringify([plays, ways, isSingle, node, tally.join()]);
}

/** All the plays of a chart from one beginning. */
export class Exploration {
  readonly ledger: Ledger;
  readonly start: Position;
  /** He begins on an exit. */
  readonly winsAtOnce: boolean;
  private readonly quest: Quest;
  private readonly search: Search;
  private readonly outline: string;
  private first!: State;

  static *of(chart: Chart, begin: Deed, options: ExplorationOptions): Steps<Exploration> {
    const exploration = new Exploration(chart, begin, options);
    yield;
    exploration.first = yield* exploration.search.run(
      exploration.start.tally,
      exploration.start.node,
    );
    const { visits, twins } = exploration.quest;
    for (const node of twins.keys()) {
      const alike = new Set([node]);
      for (const each of alike) for (const twin of twins.get(each) ?? []) alike.add(twin);
      for (const each of alike) visits[node] = Math.max(visits[node]!, visits[each]!);
    }
    return exploration;
  }

  private constructor(
    readonly chart: Chart,
    readonly begin: Deed,
    { budget, given = [], endless, earlier }: ExplorationOptions,
  ) {
    const ledger = (this.ledger = new Ledger(chart));
    const [tally, node] = [new Uint16Array(ledger.size), chart.nodeAt(begin.to)];
    for (const slot of given) tally[slot] = 1;
    for (const plate of chart.things.filter(({ on }) => on === 'weight'))
      weigh(tally, plate, begin.to, chart.book.thingsOn(plate.home).blocks);
    this.winsAtOnce = perform(tally, begin).some((thing) => thing.wins);
    this.start = { tally: ledger.tidy(tally, node), node };
    const visits = new Uint8Array(chart.size);
    visits[node] = Visit.Stood;
    this.outline = outlineOf(chart, this.start);
    const same = earlier?.outline === this.outline && earlier.isComplete ? earlier : undefined;
    this.quest = same?.quest ?? {
      ledger,
      risky: riskyLinks(ledger, tally, node),
      visits,
      budget,
      endless,
      endings: new Map(),
      twins: new Map(),
    };
    this.search = same?.search ?? new Search(this.quest, ledger.graph);
  }

  /** False where the budget ran out. */
  get isComplete(): boolean {
    return this.search.isComplete;
  }

  /** A `Visit` for each node. */
  get visits(): Uint8Array {
    return this.quest.visits;
  }

  get states(): readonly State[] {
    return this.search.states;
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
  findWin(from = this.first): Link[] | undefined {
    if (this.winsAtOnce) return [];
    const found = nearest(from, ({ win }) => win !== undefined);
    return found && this.own([...found.links, found.to.win!]);
  }

  /** The same for a way to a state from which no exit can be reached. */
  findTrap(): readonly Link[] | undefined {
    const hopeful = leadingTo(
      this.states,
      this.states.filter(({ win, arcs }) => win ?? !arcs),
    );
    const found =
      !this.winsAtOnce &&
      hopeful.size < this.states.length &&
      nearest(this.first, (state) => !hopeful.has(state));
    return found ? this.own(found.links) : undefined;
  }

  /** Explores from a position too, with some more budget. */
  *stateAt({ tally, node }: Position, budget: number): Steps<State> {
    this.quest.budget = budget;
    return yield* this.search.run(tally, node);
  }

  /** The fewest links by which the hero walks to a node and changes nothing. */
  walk({ tally, node }: Position, goal: number): Link[] | undefined {
    const cameBy = new Map<number, Link | undefined>([[node, undefined]]);
    for (const from of cameBy.keys()) {
      if (cameBy.has(goal)) break;
      for (const { to, link } of this.ledger.graph.from[from]!)
        if (!cameBy.has(to) && isFree(this.ledger, tally, link)) cameBy.set(to, link);
    }
    const links: Link[] = [];
    for (let link = cameBy.get(goal); link; link = cameBy.get(link.from)) links.push(link);
    return cameBy.has(goal) ? links.reverse() : undefined;
  }

  /** Where a link takes a hero who walks to it, if he can and it is allowed. */
  take(position: Position, link: Link): Position | undefined {
    const { tally } = position;
    return allows(tally, link.deed) && this.walk(position, link.from)
      ? { tally: this.ledger.after(tally, link), node: link.to }
      : undefined;
  }

  /** The positions before each link and after the last, as far as they can be taken. */
  follow(links: readonly Link[], from = this.start): Position[] {
    const positions = [from];
    for (const link of links) {
      const next = this.take(positions.at(-1)!, link);
      if (!next) break;
      positions.push(next);
    }
    return positions;
  }

  /** Leaves out each link that a play can do without and still end as it should. The last one stays. */
  *shorten(
    links: readonly Link[],
    endsWell: (end: Position) => Steps<boolean> | boolean = () => true,
  ): Steps<Link[]> {
    const positions = this.follow(links);
    let rest = links.slice(-1);
    for (let index = links.length - 2; index >= 0; index--) {
      const without = this.follow(rest, positions[index]);
      const verdict = without.length > rest.length && endsWell(without.at(-1)!);
      if (!(typeof verdict === 'boolean' ? verdict : yield* verdict))
        rest = [links[index]!, ...rest];
      yield;
    }
    return rest;
  }

  /** A search that serves again holds the links of the chart that it was made for. */
  private own(links: readonly Link[]): Link[] {
    const byId = new Map(this.chart.links.map((link) => [link.id, link]));
    return links.map(({ id }) => byId.get(id)!);
  }
}
