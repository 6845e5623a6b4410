// All of a game's progress is a row of whole numbers: one for each variable, and one for each thing.
import { getOrCreate } from '../collections';
import { changed, type Change, type Term } from '../world/condition';

export interface Values {
  /** A slot that was never written holds 0. */
  [slot: number]: number;
  readonly standIn?: StandIn;
}

/** The prover puts one in the place of the numbers, to learn what the rules ask and do. */
export interface StandIn {
  /** `question` is the same for the same `accepts`. */
  ask(slot: number, question: string, accepts: (value: number) => boolean): boolean;
  write(each: Write): void;
}

export interface Test extends Term {
  readonly slot: number;
}

export interface Write extends Change {
  readonly slot: number;
}

/** Gives each name a slot for good, so that progress outlives edits to the world. */
export class Slots {
  readonly names: string[] = [];
  private readonly byName = new Map<string, number>();

  of(name: string): number {
    return getOrCreate(this.byName, name, () => this.names.push(name) - 1);
  }
}

export function passes(values: Values, { slot, least, most }: Omit<Test, 'name'>): boolean {
  const accepts = (value: number): boolean => value >= least && value <= most;
  return values.standIn?.ask(slot, `${least} ${most}`, accepts) ?? accepts(values[slot] ?? 0);
}

export function isAt(values: Values, slot: number, value: number): boolean {
  return passes(values, { slot, least: value, most: value });
}

export function setting(slot: number, amount: number): Write {
  return { name: '', slot, op: 'set', amount };
}

export function holds(values: Values, tests: readonly Test[]): boolean {
  for (const test of tests) if (!passes(values, test)) return false;
  return true;
}

export function write(values: Values, writes: readonly Write[]): void {
  for (const each of writes) {
    if (values.standIn) values.standIn.write(each);
    else values[each.slot] = changed(values[each.slot] ?? 0, each);
  }
}
