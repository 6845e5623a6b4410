import { getOrCreate } from '../collections';
import { REFUSED, type Case, type Term } from './cases';
import { Graph } from './graph';
import type { Position } from './ledger';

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

/** The values of a level's slots. */
interface Holding {
  readonly values: readonly number[];
  /** By node: the same for those among which the hero can walk and change nothing. */
  zones?: Int32Array;
  /** The local state of each zone, and of `ELSEWHERE`. */
  readonly locals: Map<number, number>;
}

interface LocalState {
  readonly holding: Holding;
  readonly zone: number;
  arcs?: Arc[];
}

/** A few nodes and slots that lie together, such as a block puzzle. Its states are found as they are met. */
export class Level {
  /** Those that concern no level above. */
  readonly moves: Move[] = [];
  readonly locals: LocalState[] = [];
  private readonly holdings = new Map<string, Holding>();
  private walks?: Graph<Step>;

  /** `caps` is by slot of the whole. */
  constructor(
    readonly depth: number,
    readonly nodes: readonly number[],
    readonly slots: readonly number[],
    private readonly caps: Int32Array,
    private readonly meter: { spent: number },
  ) {}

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
    const values = this.valuesAfter(holding.values, step);
    if (!values) return REFUSED;
    return this.localAt(values === holding.values ? holding : this.holdingOf(values), step.to);
  }

  arcsFrom(from: number): readonly Arc[] {
    const local = this.locals[from]!;
    if (local.arcs) return local.arcs;
    this.meter.spent += 100 + this.moves.length;
    const arcs: Arc[] = (local.arcs = []);
    for (const move of this.moves) {
      const { next } = move.step;
      const to = this.after(from, move.step);
      if (to === REFUSED) continue;
      const same = arcs.find((arc) => arc.to === to && arc.next === next);
      if (same) same.moves.push(move);
      else arcs.push({ from, to, next, moves: [move] });
    }
    return arcs;
  }

  /** The same object if none changes. */
  private valuesAfter(before: readonly number[], step: Step): readonly number[] | undefined {
    let values = before;
    for (const [place, terms] of step.terms) {
      let value = before[place]!;
      for (const term of terms) if ((value = term.apply(value)) === REFUSED) return undefined;
      value = Math.min(value, this.caps[this.slots[place]!]!);
      if (value !== before[place]) values = values.with(place, value);
    }
    return values;
  }

  private holdingOf(values: readonly number[]): Holding {
    return getOrCreate(this.holdings, String.fromCharCode(...values), () => ({
      values,
      locals: new Map(),
    }));
  }

  private localAt(holding: Holding, node: number): number {
    const zone = node === ELSEWHERE ? ELSEWHERE : (holding.zones ??= this.zonesOf(holding))[node]!;
    return getOrCreate(holding.locals, zone, () => this.locals.push({ holding, zone }) - 1);
  }

  private zonesOf({ values }: Holding): Int32Array {
    const isWalk = ({ from, to, next }: Step): boolean =>
      !next && from !== to && from !== ELSEWHERE && to !== ELSEWHERE;
    this.walks ??= new Graph(this.moves.map(({ step }) => step).filter(isWalk), this.nodes.length);
    this.meter.spent += 2 * this.walks.edges.length;
    return this.walks.components((step) => this.valuesAfter(values, step) === values);
  }
}
