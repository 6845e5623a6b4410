import { getOrCreate, groupBy } from '../collections';
import { allows, canFire } from '../logic/deeds';
import { MOST_AMOUNT } from '../world/condition';
import type { Link } from './chart';
import { Footprints } from './footprints';
import { Graph, type Edge } from './graph';
import type { Ledger, Tally } from './ledger';
import { Pockets, type Outing } from './pockets';
import { NOWHERE } from './regions';
import {
  holdsNode,
  keyOf,
  leadingTo,
  nearest,
  tallyOf,
  type Arc,
  type Scope,
  type State,
} from './states';
import type { Steps } from './steps';

/** How far the hero gets with a node. A stair can be entered without his ever standing on it. */
export const Visit = { None: 0, Entered: 1, Stood: 2 } as const;

/** How many cores of one state are looked at for orders that need not be tried. */
const MOST_CORES = 4;

/** What all the searches of one proof share. */
export interface Quest {
  readonly ledger: Ledger;
  readonly risky: ReadonlySet<Link>;
  /** A `Visit` for each node of the chart. */
  readonly visits: Uint8Array;
  /** What is left to spend, counted in links looked at and slots copied. That bounds memory too. */
  budget: number;
  /** Play goes on past an exit. */
  readonly endless?: boolean;
  /** How outings were found to end, by all that bears on them. */
  readonly endings: Map<string, Ending>;
  /** Nodes that were not tried, each with those that are the same and were. */
  readonly twins: Map<number, Set<number>>;
}

/** What comes of an outing. */
interface Ending {
  /** A way to each end that the rest of the game could tell from another. None if it is at its end. */
  readonly plays: readonly (readonly Link[])[];
  /** It has one end, and raises its outputs all at once or not at all. */
  readonly isOneStep: boolean;
}

function wins(tally: Tally, { deed }: Link): boolean {
  return deed.fires.some((thing) => thing.wins && canFire(tally, thing));
}

/** Whether the hero can take a link and change nothing. */
export function isFree(ledger: Ledger, tally: Tally, link: Link): boolean {
  return link.isPlain || (allows(tally, link.deed) && ledger.isIdle(tally, link));
}

/**
 * Explores the states of a graph. It leaves out orders of play that cannot end otherwise, so a win can
 * be reached from one of its states just if it can be in the game, and it has a stuck state if the game has.
 */
export class Search {
  readonly states: State[] = [];
  private readonly byKey = new Map<string, State[]>();
  private readonly pending: State[] = [];
  /** From nearer the goal, more of the game lies behind the hero, where it can be played out apart. */
  private readonly places: readonly number[];
  private readonly whole: Scope;

  /** `outputs` is given for the graph of an outing. */
  constructor(
    private readonly quest: Quest,
    graph: Graph,
    private readonly outputs?: readonly number[],
  ) {
    this.whole = { graph, forgotten: [] };
    const exits = graph.edges.filter(({ link }) => link.deed.fires.some((thing) => thing.wins));
    this.places = graph
      .nearestFirst(outputs ? [0] : exits.map(({ from }) => from))
      .filter((node) => graph.isRoomy[node]);
  }

  get isComplete(): boolean {
    return this.pending.length === 0;
  }

  /** Explores all that follows from a tally and a node, while the budget lasts. Returns their state. */
  *run(tally: Tally, node: number): Steps<State> {
    const first = this.stateOf(tally, node, this.whole);
    while (this.pending.length > 0 && this.quest.budget > 0) {
      const state = this.pending.pop()!;
      state.arcs = yield* this.arcsOf(state);
      if (!state.arcs) this.pending.push(state);
      yield;
    }
    return first;
  }

  private stateOf(tally: Tally, node: number, scope: Scope, followsPush = false): State {
    const { quest } = this;
    const { graph, forgotten } = scope;
    const alike = getOrCreate(this.byKey, keyOf(tally, forgotten), (): State[] => []);
    quest.budget -= tally.length;
    const known = alike.find((state) => holdsNode(state, node));
    if (known) return known;

    quest.budget -= graph.edges.length + 500;
    const nodes = new Uint8Array((graph.size + 7) >> 3);
    graph
      .roundTrips(node, ({ link }) => isFree(quest.ledger, tally, link))
      .forEach((isIn, each) => (nodes[each >> 3]! |= isIn << (each & 7)));
    const state = { key: keyOf(tally), node, nodes, scope, followsPush };
    for (const list of [alike, this.states, this.pending]) list.push(state);
    return state;
  }

  private arcAlong(tally: Tally, { link, to }: Edge, scope: Scope): Arc {
    return {
      to: this.stateOf(this.quest.ledger.after(tally, link), to, scope, link.deed.verb === 'push'),
      links: [link],
    };
  }

  /** The edges that change something, or cannot be walked back. */
  private optionsOf(state: State, tally: Tally): Edge[] {
    const { ledger, visits } = this.quest;
    return state.scope.graph.edges.filter(({ from, to, link }) => {
      if (!holdsNode(state, from) || !(link.isPlain || allows(tally, link.deed))) return false;
      visits[link.to] = Visit.Stood;
      if (link.entered !== NOWHERE) visits[link.entered] ||= Visit.Entered;
      if (link.isPlain) return !holdsNode(state, to);
      if (this.quest.endless || !wins(tally, link))
        return !holdsNode(state, to) || !ledger.isIdle(tally, link);
      state.win ??= link;
      return false;
    });
  }

  /** Undefined if the budget ran out on the way. */
  private *arcsOf(state: State): Steps<Arc[] | undefined> {
    const { quest } = this;
    const { ledger } = quest;
    let { scope } = state;
    const tally = tallyOf(state);
    const arcs: Arc[] = [];
    let options = this.optionsOf(state, tally);
    let places = state.followsPush ? [] : this.places.filter((node) => holdsNode(state, node));
    let prints: Footprints | undefined;

    for (let cores = 0; cores < MOST_CORES && places.length > 0 && options.length > 1; cores++) {
      quest.budget -= 20 * scope.graph.edges.length;
      prints ??= new Footprints(ledger, ledger.outlook(tally));
      const pockets = new Pockets(scope.graph, places[0]!, prints, quest.risky, this.outputs);
      const [home] = places as [number];

      const helpful = options.find((edge) => pockets.onlyHelps(edge));
      if (helpful) return [this.arcAlong(tally, helpful, scope), ...arcs];

      const gains = new Set<string>();
      for (const outing of pockets.outings(options)) {
        const edges = new Set(outing.edges);
        if (!options.some((edge) => edges.has(edge))) continue;
        const ending = yield* this.endingOf(outing, tally, arcs);
        if (!ending) return undefined;
        if (outing.isMinded && !ending.isOneStep) continue;
        const ends = ending.plays.map((links) => ({
          links,
          end: ledger.afterAll(tally, links),
        }));
        const arcTo = ({ links, end }: (typeof ends)[number]): Arc => ({
          to: this.stateOf(end, home, scope),
          links,
        });
        if (!outing.isMinded && ends.length > 0) return [...arcs, ...ends.map(arcTo)];
        // Of several outings that give the same, any one will do for the first.
        for (const each of ends) {
          const gain = outing.outputs.map((slot) => [slot, each.end[slot]]).join();
          if (gains.size < gains.add(gain).size) arcs.push(arcTo(each));
        }
        options = options.filter((edge) => !edges.has(edge));
        if (ends.length === 0) scope = this.narrowed(scope, edges, tally);
      }
      options = this.withoutTwins(pockets, options);
      places = places.filter((node) => !pockets.core[node] && scope.graph.from[node]!.length > 0);
    }
    // The last is explored first. Pushes are the least likely to lead on.
    const isPush = ({ link }: Edge): number => Number(link.deed.verb === 'push');
    options.sort((a, b) => isPush(b) - isPush(a));
    return [...arcs, ...options.map((edge) => this.arcAlong(tally, edge, scope))];
  }

  /** However they were left, plays that differ only in the edges that are taken out now meet. */
  private narrowed({ graph }: Scope, out: ReadonlySet<Edge>, tally: Tally): Scope {
    const edges = graph.edges.filter((edge) => !out.has(edge));
    const used = this.quest.ledger.slotsUsed(edges, tally);
    for (const slot of this.outputs ?? []) used[slot] = 1;
    return {
      graph: new Graph(edges, graph.isRoomy),
      forgotten: this.quest.ledger.blanks(used, MOST_AMOUNT),
    };
  }

  private withoutTwins(pockets: Pockets, options: readonly Edge[]): Edge[] {
    const firsts = new Map<string, readonly number[]>();
    const inChart = (node: number): number => this.whole.graph.into[node]![0]!.link.to;
    const effectOf = ({ link }: Edge): number | undefined => link.deed.fires[0]?.does[0]?.slot;
    const alike = groupBy(options, effectOf);
    return options.filter((edge) => {
      const shape = alike.get(effectOf(edge))!.length > 1 ? pockets.shapeOf(edge) : undefined;
      const first = shape && getOrCreate(firsts, shape.text, () => shape.nodes);
      if (first === shape?.nodes) return true;
      shape!.nodes.forEach((node, index) =>
        getOrCreate(this.quest.twins, inChart(node), () => new Set<number>()).add(
          inChart(first![index]!),
        ),
      );
      return false;
    });
  }

  /** Plays an outing out on its own. If it has a trap, the first time adds an arc to that. */
  private *endingOf(outing: Outing, tally: Tally, arcs: Arc[]): Steps<Ending | undefined> {
    const { quest } = this;
    const name = [
      outing.edges.map(({ link }) => link.id),
      outing.slots,
      outing.slots.map((slot) => tally[slot]),
      outing.outputs,
    ].join(' ');
    if (quest.endings.has(name)) return quest.endings.get(name);
    const { graph, nodes } = outing.graph();
    const search = new Search(quest, graph, outing.outputs);
    const first = yield* search.run(tally, 0);
    if (!search.isComplete) return undefined;

    const homes = search.states.filter((each) => holdsNode(each, 0));
    const returning = leadingTo(search.states, homes);
    const trap = nearest(first, (each) => !returning.has(each));
    if (trap)
      arcs.push({
        to: this.stateOf(tallyOf(trap.to), nodes[trap.to.node]!, this.whole),
        links: trap.links,
      });

    const own = outing.own.map((slot) => [slot, 0] as const);
    const results = new Map([...returning].map((each) => [each, keyOf(tallyOf(each), own)]));
    const gains = (each: State): boolean =>
      each.arcs!.some(({ to }) => returning.has(to) && results.get(to) !== results.get(each));
    const unfinished = leadingTo(search.states, [...returning].filter(gains));
    const ends = groupBy(
      homes.filter((each) => !unfinished.has(each)),
      (each) => results.get(each),
    );
    const plays = unfinished.has(first)
      ? [...ends.values()].map((alike) => nearest(first, (each) => alike.includes(each))!.links)
      : [];
    const ending = { plays, isOneStep: ends.size === 1 && outing.givers <= 1 };
    quest.endings.set(name, ending);
    return ending;
  }
}
