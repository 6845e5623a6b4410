import TinyQueue from 'tinyqueue';
import { compareText, getOrCreate } from '../collections';
import { allows, canFire } from '../logic/deeds';
import type { Link } from './chart';
import type { Edge, Graph } from './graph';
import type { Ledger, Tally } from './ledger';
import { Footprints, Pockets, type Outing } from './pockets';
import { NOWHERE } from './regions';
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
  /** Outings that were found to lead nowhere new. */
  readonly idle: Set<string>;
}

/** A tally, with the nodes among which the hero can walk and change nothing. */
export interface State {
  readonly key: string;
  readonly node: number;
  /** One bit for each node. */
  readonly nodes: Uint8Array;
  /** Undefined until it is explored. */
  arcs?: Arc[];
  win?: Link;
  /** A push seldom frees any order from being tried, and there are many pushes. */
  readonly followsPush: boolean;
}

export interface Arc {
  readonly to: State;
  readonly links: readonly Link[];
}

function keyOf(tally: Tally): string {
  return String.fromCharCode.apply(null, tally as unknown as number[]);
}

export function tallyOf({ key }: State): Tally {
  const tally = new Uint16Array(key.length);
  for (let slot = 0; slot < key.length; slot++) tally[slot] = key.charCodeAt(slot);
  return tally;
}

export function holdsNode({ nodes }: State, node: number): boolean {
  return (nodes[node >> 3]! & (1 << (node & 7))) !== 0;
}

export function wins(tally: Tally, { deed }: Link): boolean {
  return deed.fires.some((thing) => thing.wins && canFire(tally, thing));
}

/** Whether the hero can take a link and change nothing. */
export function isFree(ledger: Ledger, tally: Tally, link: Link): boolean {
  return link.isPlain || (allows(tally, link.deed) && ledger.isIdle(tally, link));
}

/** The states that lead to one of some others, those included. */
export function leadingTo(states: readonly State[], goals: Iterable<State>): Set<State> {
  const before = new Map<State, State[]>();
  for (const state of states)
    for (const { to } of state.arcs ?? []) getOrCreate(before, to, (): State[] => []).push(state);
  const found = new Set(goals);
  for (const state of found) for (const earlier of before.get(state) ?? []) found.add(earlier);
  return found;
}

/** The fewest links from a state to the nearest that passes a test. */
export function nearest(from: State, isGoal: (state: State) => boolean): Arc | undefined {
  interface Trail extends Arc {
    readonly length: number;
    readonly before?: Trail;
  }
  const seen = new Set<State>();
  const queue = new TinyQueue<Trail>(
    [{ to: from, links: [], length: 0 }],
    (a, b) => a.length - b.length,
  );
  for (let trail = queue.pop(); trail; trail = queue.pop()) {
    if (seen.size === seen.add(trail.to).size) continue;
    if (isGoal(trail.to)) {
      const legs: (readonly Link[])[] = [];
      for (let leg: Trail | undefined = trail; leg; leg = leg.before) legs.push(leg.links);
      return { to: trail.to, links: legs.reverse().flat() };
    }
    for (const arc of trail.to.arcs ?? [])
      if (!seen.has(arc.to))
        queue.push({ ...arc, length: trail.length + arc.links.length, before: trail });
  }
  return undefined;
}

/**
 * Explores the states of a graph. It leaves out orders of play that cannot end otherwise, so a win can
 * be reached from one of its states just if it can be in the game, and it has a stuck state if the game has.
 */
export class Search {
  readonly states: State[] = [];
  private readonly byKey = new Map<string, State[]>();
  private readonly pending: State[] = [];

  /** `outputs` is given for the graph of an outing. */
  constructor(
    private readonly quest: Quest,
    private readonly graph: Graph,
    private readonly outputs?: ReadonlySet<number>,
  ) {}

  get isComplete(): boolean {
    return this.pending.length === 0;
  }

  /** Explores all that follows from a tally and a node, while the budget lasts. Returns their state. */
  *run(tally: Tally, node: number): Steps<State> {
    const first = this.stateOf(tally, node, false);
    while (this.pending.length > 0 && this.quest.budget > 0) {
      const state = this.pending.pop()!;
      state.arcs = yield* this.arcsOf(state);
      if (!state.arcs) this.pending.push(state);
      yield;
    }
    return first;
  }

  private stateOf(tally: Tally, node: number, followsPush: boolean): State {
    const { graph, quest } = this;
    const key = keyOf(tally);
    const alike = getOrCreate(this.byKey, key, (): State[] => []);
    quest.budget -= tally.length;
    const known = alike.find((state) => holdsNode(state, node));
    if (known) return known;

    quest.budget -= graph.edges.length + 500;
    const nodes = new Uint8Array((graph.size + 7) >> 3);
    graph
      .roundTrips(node, ({ link }) => isFree(quest.ledger, tally, link))
      .forEach((isIn, each) => (nodes[each >> 3]! |= isIn << (each & 7)));
    const state = { key, node, nodes, followsPush };
    for (const list of [alike, this.states, this.pending]) list.push(state);
    return state;
  }

  private arcAlong(tally: Tally, { link, to }: Edge): Arc {
    return {
      to: this.stateOf(this.quest.ledger.after(tally, link), to, link.deed.verb === 'push'),
      links: [link],
    };
  }

  /** The edges that change something, or cannot be walked back. */
  private optionsOf(state: State, tally: Tally): Edge[] {
    const { ledger, visits } = this.quest;
    return this.graph.edges.filter(({ from, to, link }) => {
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
    const { graph, quest } = this;
    const tally = tallyOf(state);
    const traps: Arc[] = [];
    let options = this.optionsOf(state, tally);
    const prints = new Footprints(quest.ledger, quest.ledger.outlook(tally));
    let places =
      state.followsPush || options.length < 2
        ? []
        : [...options.map(({ from }) => from), ...graph.isRoomy.keys()].filter(
            (node) => graph.isRoomy[node] && holdsNode(state, node),
          );

    for (let cores = 0; cores < MOST_CORES && places.length > 0 && options.length > 1; cores++) {
      quest.budget -= 10 * graph.edges.length;
      const pockets = new Pockets(graph, places[0]!, prints, quest.risky, this.outputs);
      places = places.filter((node) => !pockets.core[node]);
      const helpful = options.find((edge) => pockets.onlyHelps(edge));
      if (helpful) return [...traps, this.arcAlong(tally, helpful)];

      const likenesses = new Set<string>();
      options = options.filter((edge) => {
        const likeness = pockets.likenessOf(edge);
        return !likeness || likenesses.size < likenesses.add(likeness).size;
      });
      for (const outing of pockets.outings()) {
        if (!options.some((edge) => outing.edges.has(edge))) continue;
        const found = yield* this.playOut(outing, state, tally);
        if (!found) return undefined;
        traps.push(...found.traps);
        if (found.ends.length > 0) return [...traps, ...found.ends];
        options = options.filter((edge) => !outing.edges.has(edge));
      }
    }
    // The last is explored first. Pushes are the least likely to lead on.
    const isPush = ({ link }: Edge): number => Number(link.deed.verb === 'push');
    options.sort((a, b) => isPush(b) - isPush(a));
    return [...traps, ...options.map((edge) => this.arcAlong(tally, edge))];
  }

  /**
   * Plays an outing out on its own. Gives an arc to each way that it can end for the rest of the game,
   * with none if it changes nothing for the rest, and an arc to a trap if it has one.
   */
  private *playOut(
    outing: Outing,
    state: State,
    tally: Tally,
  ): Steps<{ ends: Arc[]; traps: Arc[] } | undefined> {
    const { quest } = this;
    const name = JSON.stringify([
      [...outing.edges].map(({ link }) => [link.from, link.to]),
      outing.slots.map((slot) => [slot, tally[slot]]),
      [...outing.outputs],
    ]);
    if (quest.idle.has(name)) return { ends: [], traps: [] };
    const { graph, nodes } = outing.graph();
    const search = new Search(quest, graph, outing.outputs);
    const first = yield* search.run(tally, 0);
    if (!search.isComplete) return undefined;

    const homes = search.states.filter((each) => holdsNode(each, 0));
    const returning = leadingTo(search.states, homes);
    const results = new Map<State, string>();
    for (const each of returning) {
      const result = tallyOf(each);
      for (const slot of outing.own) result[slot] = 0;
      results.set(each, keyOf(result));
    }
    const gains = (each: State): boolean =>
      each.arcs!.some(({ to }) => returning.has(to) && results.get(to) !== results.get(each));
    const unfinished = leadingTo(search.states, [...returning].filter(gains));
    // Of the ends that are the same for the rest, always taking the least lets other plays meet this one.
    const ends = new Map<string, State>();
    for (const end of homes
      .filter((each) => !unfinished.has(each))
      .sort((a, b) => compareText(a.key, b.key)))
      getOrCreate(ends, results.get(end)!, () => end);

    const arcsTo = (isGoal: (each: State) => boolean): Arc[] => {
      const { to, links = [] } = nearest(first, isGoal) ?? {};
      return to
        ? [{ to: this.stateOf(tallyOf(to), nodes[holdsNode(to, 0) ? 0 : to.node]!, false), links }]
        : [];
    };
    const onward = [...ends.values()].filter(({ key }) => unfinished.has(first) || key < state.key);
    if (onward.length === 0) quest.idle.add(name);
    return {
      ends: onward.flatMap((end) => arcsTo((each) => each === end)),
      traps: arcsTo((each) => !returning.has(each)),
    };
  }
}
