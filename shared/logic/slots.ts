// All of a game's progress is a row of whole numbers: one for each variable, and one for each thing.
import { getOrCreate } from '../collections';
import { changed, type Change, type Term } from '../world/condition';

/** A slot that was never written holds 0. */
export type Values = Record<number, number>;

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

export function passes(values: Values, { slot, least, most }: Test): boolean {
  const value = values[slot] ?? 0;
  return value >= least && value <= most;
}

export function holds(values: Values, tests: readonly Test[]): boolean {
  for (const test of tests) if (!passes(values, test)) return false;
  return true;
}

export function write(values: Values, writes: readonly Write[]): void {
  for (const each of writes) values[each.slot] = changed(values[each.slot] ?? 0, each);
}
