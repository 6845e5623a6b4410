// Most orders of play need not be tried, since they come to the same. This finds which.
//
// The core is where the hero can come and go for ever with nothing happening. What lies off it falls
// into pockets, and any play is a row of trips into them. Two trips can swap places if neither writes
// what the other reads, or if it only raises a variable that the other can only gain by.
import { getOrCreate } from '../collections';
import type { Link } from './chart';
import { isInert, PLAIN, type Footprint, type Footprints } from './footprints';
import { Graph, type Edge } from './graph';
import { Fate } from './ledger';
import { rootOf } from './regions';
import { shapeOf, type Shape } from './shapes';

/** A pocket with more edges than this is not compared with others. */
const MOST_COMPARED = 40;

interface Pocket {
  readonly edges: Edge[];
  readonly reads: Set<number>;
  readonly raises: Set<number>;
  readonly alters: Set<number>;
  /** It holds an exit, or the way back from a trip that is being followed. */
  isGoal: boolean;
  /** Something can happen in it, or the hero may be unable to leave. */
  matters: boolean;
}

/** How the pockets use one slot. */
interface Use {
  readonly readers: Set<Pocket>;
  /** Those that more of it could harm, or that the hero could be trapped in for want of it. */
  readonly minders: Set<Pocket>;
  readonly writers: Set<Pocket>;
}

/** Some pockets that nothing else sways, and that sway the rest only by raising its `outputs`. */
export interface Outing {
  readonly edges: readonly Edge[];
  /** The slots that it reads or writes, and of those that it writes, which concern nothing else. */
  readonly slots: readonly number[];
  readonly own: readonly number[];
  readonly outputs: readonly number[];
  /** A player may be better or worse off for putting it off. */
  readonly isMinded: boolean;
  /** How many things raise its outputs, counting one that can do so again and again as two. */
  readonly givers: number;
  /** Node 0 is the core. `nodes` gives each node's number in the whole. */
  graph(): { graph: Graph; nodes: number[] };
}

export class Pockets {
  readonly core: Uint8Array;
  private readonly pockets = new Map<number, Pocket>();
  private readonly uses = new Map<number, Use>();
  private readonly parents: Int32Array;

  /** `outputs` is given within an outing: the slots that are read outside it. */
  constructor(
    private readonly graph: Graph,
    node: number,
    private readonly prints: Footprints,
    risky: ReadonlySet<Link>,
    private readonly outputs?: readonly number[],
  ) {
    const all: Footprint[] = [];
    for (const { link, index } of graph.edges) all[index] = prints.of(link);
    const isPossible = ({ index }: Edge): boolean => all[index]!.fate !== Fate.Never;
    const isOpen = ({ index }: Edge): boolean => all[index]!.fate === Fate.Always;
    const core = (this.core = graph.roundTrips(
      node,
      (edge) => isOpen(edge) && isInert(all[edge.index]!),
    ));
    const ahead = graph.flood([node], isPossible);
    const edges = graph.edges.filter((edge) => ahead[edge.from] && isPossible(edge));
    const [sure, zones] = [graph.flood([node], isOpen, true), graph.components(isOpen)];
    const brinks = edges.filter(
      ({ link, from, to }) => !sure[to] && zones[from] !== zones[to] && risky.has(link),
    );
    const unsure = graph.flood(
      brinks.map(({ to }) => to),
      (edge) => !sure[edge.to] && isPossible(edge),
    );

    const parents = (this.parents = new Int32Array(graph.size).map((_, each) => each));
    for (const { from, to } of edges)
      if (!core[from] && !core[to]) parents[rootOf(parents, from)] = rootOf(parents, to);
    for (const edge of edges) {
      const { from, to } = edge;
      const print = all[edge.index]!;
      if (core[from] && core[to] && isOpen(edge) && isInert(print)) continue;
      const pocket = this.pocketOf(edge);
      pocket.edges.push(edge);
      pocket.isGoal ||=
        (outputs !== undefined && to === 0 && !core[0]) || print.fires.some(({ wins }) => wins);
      pocket.matters ||= unsure[to] === 1 || !isInert(print);
      if (print === PLAIN) continue;
      for (const slot of print.wants) pocket.reads.add(slot);
      for (const slot of print.minds) pocket.reads.add(slot);
      for (const slot of print.raises) pocket.raises.add(slot);
      for (const slot of print.alters) pocket.alters.add(slot);
      for (const slot of unsure[from] ? [...print.wants, ...print.minds] : print.minds)
        this.useOf(slot).minders.add(pocket);
    }
    for (const pocket of this.pockets.values()) {
      for (const slot of pocket.reads) this.useOf(slot).readers.add(pocket);
      for (const slot of [...pocket.raises, ...pocket.alters]) this.useOf(slot).writers.add(pocket);
    }
  }

  /** Whether an edge from the core is sure to take one thing that can only help, with the way back open. */
  onlyHelps({ from, to, link }: Edge): boolean {
    const { core, prints } = this;
    const { fate, fires, wants, minds, raises, alters } = prints.of(link);
    const [gift] = fires;
    if (
      !core[from] ||
      fate !== Fate.Always ||
      fires.length !== 1 ||
      wants.length + minds.length + alters.length !== 1
    )
      return false;
    if (
      !gift!.once ||
      gift!.wins ||
      gift!.bars === 'until-done' ||
      (link.deed.verb === 'use' && link.deed.fires.length > 1)
    )
      return false;
    const leadsBack = (back: Edge): boolean =>
      core[back.to] === 1 &&
      prints.of(back.link).fate === Fate.Always &&
      isInert(prints.of(back.link));
    const helps = (slot: number): boolean =>
      slot === gift!.slot || (prints.commutes(slot) && this.useOf(slot).minders.size === 0);
    return (core[to] === 1 || this.graph.from[to]!.some(leadsBack)) && raises.every(helps);
  }

  /** Of the small pocket that an edge from the core leads into, such as a closet behind a locked door. */
  shapeOf(first: Edge): Shape | undefined {
    const { core, prints } = this;
    if (!core[first.from] || isInert(prints.of(first.link))) return undefined;
    const group = new Set([this.pocketOf(first)]);
    const things = new Set<number>();
    for (const { edges, isGoal } of group) {
      if (isGoal || edges.length > MOST_COMPARED || group.size > MOST_COMPARED) return undefined;
      for (const { once, slot } of edges.flatMap(({ link }) => prints.of(link).fires)) {
        // Outside this outing, it is no longer like another.
        if (this.outputs?.includes(slot)) return undefined;
        if (once) things.add(slot);
        for (const pocket of once ? this.useOf(slot).readers : []) group.add(pocket);
      }
    }
    const edges = [...group].flatMap((pocket) => pocket.edges);
    return shapeOf(first, edges, core, things, prints);
  }

  /** Those that some edges lie in, from the smallest up. None holds a goal, and none is all that there is. */
  outings(edges: readonly Edge[]): Outing[] {
    const found: Outing[] = [];
    const tried = new Set<Pocket>();
    const bound = new Map<Pocket, boolean>();
    const isBound = (pocket: Pocket): boolean =>
      getOrCreate(bound, pocket, () => !this.groupRound(pocket, () => true));
    for (const seed of edges.map((edge) => this.pockets.get(this.keyOf(edge)))) {
      const group = seed?.matters && !tried.has(seed) && this.groupRound(seed, isBound);
      for (const pocket of group || (seed ? [seed] : [])) tried.add(pocket);
      if (group && group.size < this.pockets.size) found.push(this.outingOf(group));
    }
    return found.sort(
      (a, b) => Number(a.isMinded) - Number(b.isMinded) || a.edges.length - b.edges.length,
    );
  }

  private keyOf({ from, to, link }: Edge): number {
    const { core, parents } = this;
    return core[from] && core[to] ? -link.id : rootOf(parents, core[from] ? to : from);
  }

  private pocketOf(edge: Edge): Pocket {
    return getOrCreate(this.pockets, this.keyOf(edge), () => ({
      edges: [],
      reads: new Set(),
      raises: new Set(),
      alters: new Set(),
      isGoal: false,
      matters: false,
    }));
  }

  private useOf(slot: number): Use {
    return getOrCreate(this.uses, slot, () => ({
      readers: new Set(),
      minders: new Set(),
      writers: new Set(),
    }));
  }

  /** All that a pocket sways or is swayed by, but for the minders that are left out. Undefined if that takes in a goal. */
  private groupRound(
    seed: Pocket,
    leavesOut: (minder: Pocket) => boolean,
  ): Set<Pocket> | undefined {
    const group = new Set([seed]);
    const add = (pockets: Iterable<Pocket>): void => {
      for (const pocket of pockets) group.add(pocket);
    };
    for (const { reads, raises, alters, isGoal } of group) {
      if (isGoal) return undefined;
      for (const slot of reads) add(this.useOf(slot).writers);
      for (const slot of raises)
        add([...this.useOf(slot).minders].filter((minder) => !leavesOut(minder)));
      for (const slot of [
        ...alters,
        ...[...raises].filter((each) => !this.prints.commutes(each)),
      ]) {
        add(this.useOf(slot).readers);
        add(this.useOf(slot).writers);
      }
    }
    return group;
  }

  private outingOf(group: ReadonlySet<Pocket>): Outing {
    const edges = [...group].flatMap((pocket) => pocket.edges);
    const written = [
      ...new Set([...group].flatMap(({ raises, alters }) => [...raises, ...alters])),
    ];
    const liesOutside = (pockets: ReadonlySet<Pocket>): boolean =>
      [...pockets].some((pocket) => !group.has(pocket));
    const outputs = written.filter(
      (slot) => this.outputs?.includes(slot) || liesOutside(this.useOf(slot).readers),
    );
    const fired = outputs.length > 0 ? edges.flatMap(({ link }) => this.prints.of(link).fires) : [];
    const givers = new Set(
      fired.filter((thing) => [thing, ...thing.does].some(({ slot }) => outputs.includes(slot))),
    );
    return {
      edges,
      givers: givers.size + [...givers].filter(({ once }) => !once).length,
      slots: [...new Set([...written, ...[...group].flatMap(({ reads }) => [...reads])])],
      own: written.filter((slot) => !outputs.includes(slot)),
      outputs,
      isMinded: written.some((slot) => liesOutside(this.useOf(slot).minders)),
      graph: () => {
        const nodes = [this.core.indexOf(1)];
        const numbers = new Map<number, number>();
        const number = (node: number): number =>
          this.core[node] ? 0 : getOrCreate(numbers, node, () => nodes.push(node) - 1);
        const renumbered = edges.map(({ from, to, link }, index) => ({
          from: number(from),
          to: number(to),
          link,
          index,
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
