// Most orders of play need not be tried, since they come to the same. This finds which.
//
// The core is where the hero can come and go for ever with nothing happening. What lies off it falls
// into pockets, and any play is a row of trips into them. Two trips can swap places if neither writes
// what the other reads, or if it only raises a variable that the other can only gain by.
import { getOrCreate } from '../collections';
import { isDone, type Guard } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import type { Test } from '../logic/slots';
import type { Link } from './chart';
import { Graph, type Edge } from './graph';
import { Fate, type Ledger, type Outlook } from './ledger';
import { rootOf } from './regions';

/** What a link can still read and write. */
interface Footprint {
  readonly fate: number;
  /** The slots that it reads: those of which more can only open it, and the others. */
  readonly wants: number[];
  readonly minds: number[];
  /** The slots that it writes: those that it can only raise, and the others. */
  readonly raises: number[];
  readonly alters: number[];
  /** The things that it may yet set off. */
  readonly fires: Thing[];
}

interface Pocket {
  readonly edges: Edge[];
  /** It holds an exit, or the way back from a trip that is being followed. */
  isGoal: boolean;
  matters: boolean;
}

/** How the pockets use one slot. */
interface Use {
  readonly readers: Set<Pocket>;
  /** Those that more of it could harm, or that the hero could be trapped in for want of it. */
  readonly minders: Set<Pocket>;
  readonly writers: Set<Pocket>;
}

/** Some pockets that nothing else sways, and that can only help the rest. Node 0 of its graph is the core. */
export interface Outing {
  readonly edges: ReadonlySet<Edge>;
  /** The slots that it reads or writes, and of those that it writes, which concern nothing else. */
  readonly slots: readonly number[];
  readonly own: readonly number[];
  readonly outputs: ReadonlySet<number>;
  graph(): { graph: Graph; nodes: number[] };
}

const PLAIN: Footprint = {
  fate: Fate.Always,
  wants: [],
  minds: [],
  raises: [],
  alters: [],
  fires: [],
};

function isInert({ raises, alters, fires }: Footprint): boolean {
  return raises.length + alters.length + fires.length === 0;
}

/** What the links can still do, from one tally on. */
export class Footprints {
  /** The slots whose writes give the same in any order. */
  readonly uneven = new Set<number>();
  private readonly known = new Map<Link, Footprint>();
  private readonly setUp = new Set<number>();
  private readonly spent = new Set<number>();

  constructor(
    private readonly ledger: Ledger,
    private readonly outlook: Outlook,
  ) {}

  of(link: Link): Footprint {
    return link.isPlain ? PLAIN : getOrCreate(this.known, link, () => this.find(link));
  }

  /** Whether raising a slot earlier leaves it no lower at any later time, and the same in the end. */
  commutes(slot: number): boolean {
    return !this.uneven.has(slot) && !(this.setUp.has(slot) && this.spent.has(slot));
  }

  private find({ deed }: Link): Footprint {
    const { outlook, ledger } = this;
    const print: Footprint = {
      fate: outlook.ofDeed(deed),
      wants: [],
      minds: [],
      raises: [],
      alters: [],
      fires: [],
    };
    if (print.fate === Fate.Never) return print;
    const read = (tests: readonly Test[], minded: boolean): void => {
      for (const test of tests) {
        if (outlook.ofTest(test) === Fate.Varies)
          (minded || test.most < Infinity ? print.minds : print.wants).push(test.slot);
      }
    };
    const readGuard = ({ needs, barriers, blocks }: Guard, minded: boolean): void => {
      read(needs, minded);
      for (const barrier of barriers) {
        if (isDone(outlook.tally, barrier)) continue;
        if (barrier.once) (minded ? print.minds : print.wants).push(barrier.slot);
        if (!barrier.once || minded) read(barrier.needs, minded);
      }
      for (const { slot } of blocks) print.minds.push(slot);
    };
    const alter = (slot: number): void => {
      print.alters.push(slot);
      this.uneven.add(slot);
    };
    readGuard(deed, false);
    if (deed.unless) readGuard(deed.unless, true);
    for (const { slot } of [
      ...deed.writes,
      ...deed.plates,
      ...deed.plates.flatMap(({ does }) => does),
    ])
      alter(slot);

    for (const thing of deed.fires) {
      if (isDone(outlook.tally, thing) || outlook.ofTests(thing.needs) === Fate.Never) continue;
      // What he cannot help setting off, he may wish that he could not.
      read(thing.needs, deed.verb === 'step' || deed.fires.length > 1);
      const does = thing.does.filter(({ slot }) => outlook.low[slot]! < outlook.high[slot]!);
      if (thing.once || does.length > 0) print.fires.push(thing);
      if (thing.once) {
        print.minds.push(thing.slot);
        print.raises.push(thing.slot);
      }
      for (const write of does) {
        const { slot, op, amount } = write;
        const isPaid =
          op === 'add' &&
          thing.does.length === new Set(thing.does.map((each) => each.slot)).size &&
          thing.needs.some((test) => test.slot === slot && test.least >= -amount);
        if (ledger.raises(write)) {
          print.raises.push(slot);
          if (op === 'set') this.setUp.add(slot);
        } else if (isPaid) {
          print.alters.push(slot);
          this.spent.add(slot);
        } else alter(slot);
      }
    }
    return print;
  }
}

export class Pockets {
  readonly core: Uint8Array;
  private readonly pockets = new Map<number, Pocket>();
  private readonly pocketOf = new Map<Edge, Pocket>();
  private readonly uses = new Map<number, Use>();

  /** `outputs` is given within an outing: the slots that are read outside it. */
  constructor(
    private readonly graph: Graph,
    node: number,
    private readonly prints: Footprints,
    risky: ReadonlySet<Link>,
    private readonly outputs?: ReadonlySet<number>,
  ) {
    const isPossible = ({ link }: Edge): boolean => prints.of(link).fate !== Fate.Never;
    const core = (this.core = graph.roundTrips(node, (edge) => this.isFree(edge)));
    const ahead = graph.flood([node], isPossible);
    const edges = graph.edges.filter((edge) => ahead[edge.from] && isPossible(edge));
    const sure = graph.flood([node], ({ link }) => prints.of(link).fate === Fate.Always, true);
    const brinks = edges.filter(({ link, to }) => !sure[to] && risky.has(link)).map(({ to }) => to);
    const unsure = graph.flood(brinks, (edge) => !sure[edge.to] && isPossible(edge));

    const parents = Int32Array.from(core.keys());
    for (const { from, to } of edges)
      if (!core[from] && !core[to]) parents[rootOf(parents, from)] = rootOf(parents, to);
    for (const edge of edges) {
      const { from, to, link } = edge;
      const print = prints.of(link);
      const isInside = core[from] && core[to];
      if (isInside && isInert(print)) continue;
      const key = isInside ? -1 - this.pockets.size : rootOf(parents, core[from] ? to : from);
      const pocket = getOrCreate(this.pockets, key, () => ({
        edges: [],
        isGoal: false,
        matters: false,
      }));
      pocket.edges.push(edge);
      this.pocketOf.set(edge, pocket);
      pocket.isGoal ||=
        print.fires.some(({ wins }) => wins) || (outputs !== undefined && to === 0 && !core[0]);
      pocket.matters ||= !isInert(print) || unsure[to] === 1;
      if (print === PLAIN) continue;
      for (const slot of [...print.wants, ...print.minds]) this.useOf(slot).readers.add(pocket);
      for (const slot of unsure[from] ? [...print.wants, ...print.minds] : print.minds)
        this.useOf(slot).minders.add(pocket);
      for (const slot of [...print.raises, ...print.alters]) this.useOf(slot).writers.add(pocket);
    }
  }

  /** Whether an edge takes something that can only help, with the way back open. */
  onlyHelps(edge: Edge): boolean {
    const gift = this.giftOf(edge);
    const helps = (slot: number): boolean =>
      slot === gift?.slot || (this.prints.commutes(slot) && this.useOf(slot).minders.size === 0);
    const { raises, alters } = this.prints.of(edge.link);
    return gift !== undefined && alters.length === 0 && raises.every(helps);
  }

  /** The same for two edges that take things which nothing could tell apart. */
  likenessOf(edge: Edge): string | undefined {
    const gift = this.giftOf(edge);
    const pocket = this.pocketOf.get(edge)!;
    const isShut = (other: Edge): boolean =>
      this.core[other.from]
        ? this.giftOf(other) === gift
        : this.core[other.to] === 1 && this.isFree(other);
    const isApart =
      gift &&
      pocket.edges.every(isShut) &&
      [...this.useOf(gift.slot).writers].every(({ edges }) => edges.every(isShut));
    return isApart ? JSON.stringify(gift.does) : undefined;
  }

  /** From the smallest up. None holds a goal, and none is all that there is. */
  outings(): Outing[] {
    const found: Set<Pocket>[] = [];
    for (const seed of this.pockets.values()) {
      if (!seed.matters || found.some((group) => group.has(seed))) continue;
      const group = this.groupRound(seed);
      if (group && group.size < this.pockets.size) found.push(group);
    }
    return found.map((group) => this.outingOf(group)).sort((a, b) => a.edges.size - b.edges.size);
  }

  private isFree({ link }: Edge): boolean {
    const print = this.prints.of(link);
    return print.fate === Fate.Always && isInert(print);
  }

  /** The one thing that an edge from the core is sure to take, if the hero can come straight back. */
  private giftOf({ from, to, link }: Edge): Thing | undefined {
    const { fate, fires, wants, minds } = this.prints.of(link);
    const [gift] = fires;
    const isSure = fate === Fate.Always && fires.length === 1 && wants.length + minds.length === 1;
    if (!this.core[from] || !isSure || !gift!.once || gift!.wins || gift!.bars === 'until-done')
      return undefined;
    if (
      link.deed.writes.length + link.deed.plates.length > 0 ||
      (link.deed.verb === 'use' && link.deed.fires.length > 1)
    )
      return undefined;
    return this.core[to] ||
      this.graph.from[to]!.some((back) => this.core[back.to] && this.isFree(back))
      ? gift
      : undefined;
  }

  private useOf(slot: number): Use {
    return getOrCreate(this.uses, slot, () => ({
      readers: new Set(),
      minders: new Set(),
      writers: new Set(),
    }));
  }

  private groupRound(seed: Pocket): Set<Pocket> | undefined {
    const group = new Set([seed]);
    const add = (pockets: Iterable<Pocket>): void => {
      for (const pocket of pockets) group.add(pocket);
    };
    for (const { edges, isGoal } of group) {
      if (isGoal) return undefined;
      for (const { link } of edges) {
        const { wants, minds, raises, alters } = this.prints.of(link);
        for (const slot of [...wants, ...minds]) add(this.useOf(slot).writers);
        for (const slot of raises) add(this.useOf(slot).minders);
        for (const slot of [...alters, ...raises.filter((each) => !this.prints.commutes(each))]) {
          add(this.useOf(slot).readers);
          add(this.useOf(slot).writers);
        }
      }
    }
    return group;
  }

  private outingOf(group: ReadonlySet<Pocket>): Outing {
    const edges = new Set([...group].flatMap((pocket) => pocket.edges));
    const prints = [...edges].map(({ link }) => this.prints.of(link));
    const written = new Set(prints.flatMap(({ raises, alters }) => [...raises, ...alters]));
    const isOutput = (slot: number): boolean =>
      this.outputs?.has(slot) === true ||
      [...this.useOf(slot).readers].some((pocket) => !group.has(pocket));
    return {
      edges,
      slots: [
        ...new Set([...written, ...prints.flatMap(({ wants, minds }) => [...wants, ...minds])]),
      ],
      own: [...written].filter((slot) => !isOutput(slot)),
      outputs: new Set([...written].filter(isOutput)),
      graph: () => {
        const nodes = [this.core.indexOf(1)];
        const numbers = new Map<number, number>();
        const number = (node: number): number =>
          this.core[node] ? 0 : getOrCreate(numbers, node, () => nodes.push(node) - 1);
        const renumbered = [...edges].map(({ from, to, link }) => ({
          from: number(from),
          to: number(to),
          link,
        }));
        return {
          graph: new Graph(
            renumbered,
            nodes.map((node, index) => index === 0 || this.graph.isRoomy[node]!),
          ),
          nodes,
        };
      },
    };
  }
}
