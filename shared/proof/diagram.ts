// Sets of states, as a decision diagram. A state is one local state for each level, and a set is a row
// that gives, for each local state of its level, the set of what can go with it on the levels below. Equal
// rows are one, so parts of a game that do not bear on each other add up and do not multiply.
import { Memo } from './memo';

/** Where its row lies in the diagram's store. */
export type StateSet = number;

export const NONE: StateSet = 0;
/** Below the last level, the set that holds a state. */
export const END: StateSet = 1;

export class Diagram {
  /** The work done so far, in entries of rows. That bounds memory too. */
  spent = 0;
  budget = Infinity;
  /** Each row is its length, and then its entries. */
  private store = new Int32Array(1 << 10);
  private used = END + 1;
  /** By hash, and by how many other rows had that hash before. */
  private readonly known = new Memo();
  private readonly unions = new Memo();
  private readonly differences = new Memo();

  lengthOf(set: StateSet): number {
    return this.store[set]!;
  }

  below(set: StateSet, local: number): StateSet {
    return local < this.store[set]! ? this.store[set + 1 + local]! : NONE;
  }

  setOf(row: readonly StateSet[]): StateSet {
    let { length } = row;
    this.spent += 10 + length;
    while (length > 0 && row[length - 1] === NONE) length--;
    if (length === 0) return NONE;
    let hash = 0;
    for (let i = 0; i < length; i++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ row[i]!, 0x2c1b3c6d) + 1;
    for (let clashes = 1; ; clashes++) {
      const set = this.known.get(clashes, hash | 0);
      if (set < 0) return this.known.set(clashes, hash | 0, this.add(row, length));
      const { store } = this;
      let same = store[set] === length;
      for (let i = 0; same && i < length; i++) same = store[set + 1 + i] === row[i];
      if (same) return set;
    }
  }

  single(state: readonly number[]): StateSet {
    return state.reduceRight((rest, local) => this.setOf(put([], local, rest)), END);
  }

  /** The state of a set whose local states were met the soonest. */
  first(set: StateSet): number[] {
    const state: number[] = [];
    for (let rest = set; rest > END; rest = this.below(rest, state.at(-1)!)) {
      let local = 0;
      while (this.below(rest, local) === NONE) local++;
      state.push(local);
    }
    return state;
  }

  /** `set` is of the levels from `depth` down. */
  has(set: StateSet, state: readonly number[], depth = 0): boolean {
    let rest = set;
    for (let at = depth; rest > END; at++) rest = this.below(rest, state[at]!);
    return rest === END;
  }

  union(a: StateSet, b: StateSet): StateSet {
    if (a === NONE || a === b) return b;
    if (a > b) return this.union(b, a);
    const known = this.unions.get(a, b);
    if (known >= 0) return known;
    const row = new Array<StateSet>(Math.max(this.lengthOf(a), this.lengthOf(b)));
    for (let i = 0; i < row.length; i++) row[i] = this.union(this.below(a, i), this.below(b, i));
    return this.unions.set(a, b, this.setOf(row));
  }

  minus(a: StateSet, b: StateSet): StateSet {
    if (a === NONE || b === NONE || a === b) return a === b ? NONE : a;
    const known = this.differences.get(a, b);
    if (known >= 0) return known;
    const row = new Array<StateSet>(this.lengthOf(a));
    for (let i = 0; i < row.length; i++) row[i] = this.minus(this.below(a, i), this.below(b, i));
    return this.differences.set(a, b, this.setOf(row));
  }

  private add(row: readonly StateSet[], length: number): StateSet {
    const set = this.used;
    this.used += 1 + length;
    if (this.used > this.store.length) {
      const old = this.store;
      (this.store = new Int32Array(2 * this.used)).set(old);
    }
    this.store[set] = length;
    for (let i = 0; i < length; i++) this.store[set + 1 + i] = row[i]!;
    return set;
  }
}

export function put(row: StateSet[], local: number, set: StateSet): StateSet[] {
  while (row.length < local) row.push(NONE);
  row[local] = set;
  return row;
}
