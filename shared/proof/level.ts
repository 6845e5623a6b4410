import { getOrCreate, groupBy } from '../collections';
import { REFUSED, type Case, type Term } from './cases';
import type { Part } from './layout';
import type { Position } from './ledger';
import { rootOf } from './regions';

export const ELSEWHERE = -1;

/** What a case asks of one level and does to it. Cases that end alike share their steps. */
export interface Step {
  readonly id: number;
  readonly level: Level;
  /** Places among the level's nodes, or `ELSEWHERE`. */
  readonly from: number;
  readonly to: number;
  /** Each with a place among the level's slots. */
  readonly terms: readonly (readonly [place: number, terms: readonly Term[]])[];
  /** The next level down that it concerns. */
  readonly next?: Step;
}

/** A case, with the step of the highest level that it concerns. */
export interface Move extends Case {
  readonly step: Step;
}

/** The moves that lead from one local state to another, and do the same below. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly next?: Step;
  readonly moves: Move[];
  isTaken?: boolean;
}

/** How a move fares with a value. That of all a level's values is their bitwise and. */
const Fare = { Refused: 0, Changes: 1, Idle: 3 } as const;

/** The values of a level's slots. */
interface Holding {
  readonly values: readonly number[];
  /** By node: the same for those among which the hero can walk and change nothing. */
  zones?: Int32Array;
  /** The local state of each zone, and of `ELSEWHERE`. */
  readonly locals: Record<number, number>;
}

interface LocalState {
  readonly holding: Holding;
  readonly zone: number;
  arcs?: Arc[];
}

function isWithin({ from, to, next }: Step): boolean {
  return !next && from !== ELSEWHERE && to !== ELSEWHERE;
}

/** Two nodes, and the places of a move between them each way. */
interface Walk {
  readonly from: number;
  readonly to: number;
  readonly there: number;
  readonly back: number;
}

function walksAmong(moves: readonly Move[]): Walk[] {
  const within = [...moves.keys()].filter((index) => isWithin(moves[index]!.step));
  const between = groupBy(within, (index) => `${moves[index]!.step.from} ${moves[index]!.step.to}`);
  return within.flatMap((there) => {
    const { from, to } = moves[there]!.step;
    return ((from < to && between.get(`${to} ${from}`)) || []).map((back) => ({
      from,
      to,
      there,
      back,
    }));
  });
}

/** A few nodes and slots that lie together, such as a block puzzle. Its states are found as they are met. */
export class Level {
  /** Those that concern no level above. */
  readonly moves: Move[] = [];
  /** Those of them that have been found to lead nowhere new, and so are in no arc. */
  readonly walked = new Set<Move>();
  readonly locals: LocalState[] = [];
  readonly nodes: readonly number[];
  readonly slots: readonly number[];
  private readonly holdings = new Map<string, Holding>();
  /** By place and value: a `Fare` for each move. */
  private readonly fares: Uint8Array[][];
  private walks?: readonly Walk[];

  /** `caps` is by slot of the whole. */
  constructor(
    readonly depth: number,
    private readonly part: Part,
    private readonly caps: Int32Array,
    private readonly meter: { spent: number },
  ) {
    ({ nodes: this.nodes, slots: this.slots } = part);
    this.fares = part.slots.map(() => []);
  }

  localOf({ tally, node }: Position): number {
    const holding = this.holdingOf(this.slots.map((slot) => tally[slot]!));
    return this.localAt(holding, this.nodes.indexOf(node));
  }

  hasHero(local: number): boolean {
    return this.locals[local]!.zone !== ELSEWHERE;
  }

  /** The local state that a step leads to, or `REFUSED`. */
  after(local: number, step: Step): number {
    const { holding, zone } = this.locals[local]!;
    if (zone !== (step.from === ELSEWHERE ? ELSEWHERE : holding.zones?.[step.from])) return REFUSED;
    let { values } = holding;
    for (const [place, terms] of step.terms) {
      const value = this.valueAfter(place, values[place]!, terms);
      if (value === REFUSED) return REFUSED;
      if (value !== values[place]) values = values.with(place, value);
    }
    return this.localAt(values === holding.values ? holding : this.holdingOf(values), step.to);
  }

  arcsFrom(from: number): readonly Arc[] {
    const local = this.locals[from]!;
    if (local.arcs) return local.arcs;
    this.meter.spent += 300 + (this.moves.length >> 2);
    const arcs: Arc[] = (local.arcs = []);
    const { values, zones } = local.holding;
    const fares = this.faresOf(values);
    for (let index = 0; index < fares.length; index++) {
      if (fares[index] === Fare.Refused) continue;
      const move = this.moves[index]!;
      const { step } = move;
      const { next } = step;
      const isWalk = fares[index] === Fare.Idle && isWithin(step);
      if (isWalk && zones?.[step.from] === local.zone && zones[step.to] === local.zone) {
        this.walked.add(move);
        continue;
      }
      const to = this.after(from, step);
      if (to === REFUSED) continue;
      const same = arcs.find((arc) => arc.to === to && arc.next === next);
      if (same) same.moves.push(move);
      else arcs.push({ from, to, next, moves: [move] });
    }
    return arcs;
  }

  private valueAfter(place: number, before: number, terms: readonly Term[]): number {
    let value = before;
    for (const term of terms) if ((value = term.apply(value)) === REFUSED) return REFUSED;
    return Math.min(value, this.caps[this.slots[place]!]!);
  }

  private faresOf(values: readonly number[]): Uint8Array {
    const all = new Uint8Array(this.moves.length).fill(Fare.Idle);
    values.forEach((value, place) => {
      const fares = (this.fares[place]![value] ??= Uint8Array.from(this.moves, ({ step }) => {
        const terms = step.terms.find(([at]) => at === place)?.[1] ?? [];
        const after = this.valueAfter(place, value, terms);
        return after === REFUSED ? Fare.Refused : after === value ? Fare.Idle : Fare.Changes;
      }));
      for (let index = 0; index < all.length; index++) all[index]! &= fares[index]!;
    });
    return all;
  }

  private holdingOf(given: readonly number[]): Holding {
    const values = this.part.inOrder?.(given) ?? given;
    return getOrCreate(this.holdings, String.fromCharCode(...values), () => ({
      values,
      locals: {},
    }));
  }

  private localAt(holding: Holding, node: number): number {
    const zone = node === ELSEWHERE ? ELSEWHERE : (holding.zones ??= this.zonesOf(holding))[node]!;
    return (holding.locals[zone] ??= this.locals.push({ holding, zone }) - 1);
  }

  private zonesOf({ values }: Holding): Int32Array {
    this.walks ??= walksAmong(this.moves);
    this.meter.spent += this.walks.length >> 1;
    const fares = this.faresOf(values);
    const zones = new Int32Array(this.nodes.length);
    for (let node = 0; node < zones.length; node++) zones[node] = node;
    for (const { from, to, there, back } of this.walks)
      if ((fares[there]! & fares[back]!) === Fare.Idle)
        zones[rootOf(zones, to)] = rootOf(zones, from);
    for (let node = 0; node < zones.length; node++) zones[node] = rootOf(zones, node);
    return zones;
  }
}
