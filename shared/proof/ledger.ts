import { getOrCreate } from '../collections';
import { changes, isDone, perform, type Deed, type Guard } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import type { Test, Write } from '../logic/slots';
import { MOST_AMOUNT } from '../world/condition';
import type { Chart, Link } from './chart';
import { Graph, type Edge } from './graph';

/** One game's progress, slot by slot. */
export type Tally = Uint16Array;

/** Slots that no longer matter, each with a value to stand in its place. */
export type Blanks = readonly (readonly [slot: number, value: number])[];

/** Whether something will be so in all that can follow, in none of it, or in some. */
export const Fate = { Never: 0, Varies: 1, Always: 2 } as const;

/** A write that may yet be made, at most so many times, unless the slot `doneAt` holds 1. */
interface Sway extends Omit<Write, 'name'> {
  readonly doneAt: number;
  readonly times: number;
}

/** Those that add come last, since they can build on any of the others. */
function swaysOf(things: readonly Thing[]): Sway[] {
  const sways = things.flatMap(({ does, once, on, slot: own }) =>
    does.flatMap(({ slot, op, amount }) =>
      (on === 'weight' ? [amount, -amount] : [amount]).map((amount) => ({
        slot,
        op,
        amount,
        doneAt: once ? own : -1,
        times: once || on === 'weight' ? 1 : MOST_AMOUNT,
      })),
    ),
  );
  return sways.sort((a, b) => Number(a.op === 'add') - Number(b.op === 'add'));
}

/** Bounds on each slot, over all that can follow from a tally. */
export class Outlook {
  readonly low: Int32Array;
  readonly high: Int32Array;

  constructor(
    readonly tally: Tally,
    sways: readonly Sway[],
  ) {
    const [low, high] = [(this.low = new Int32Array(tally)), (this.high = new Int32Array(tally))];
    for (const { slot, op, amount, doneAt, times } of sways) {
      if (doneAt >= 0 && tally[doneAt] === 1) continue;
      if (op !== 'add') {
        low[slot] = Math.min(low[slot]!, amount);
        high[slot] = Math.max(high[slot]!, op === 'flip' ? 1 : amount);
      } else if (amount > 0) high[slot] = Math.min(MOST_AMOUNT, high[slot]! + amount * times);
      else low[slot] = Math.max(0, low[slot]! + amount * times);
    }
  }

  /** A test with no name is of a block's place or the like, of which nothing is known. */
  ofTest({ name, slot, least, most }: Test): number {
    const [low, high] = [this.low[slot]!, this.high[slot]!];
    if (name === '') return Fate.Varies;
    if (high < least || low > most || least > most) return Fate.Never;
    return low >= least && high <= most ? Fate.Always : Fate.Varies;
  }

  ofTests(tests: readonly Test[]): number {
    let fate: number = Fate.Always;
    for (const test of tests) fate = Math.min(fate, this.ofTest(test));
    return fate;
  }

  ofDeed(deed: Deed): number {
    return Math.min(
      this.ofGuard(deed),
      deed.unless ? Fate.Always - this.ofGuard(deed.unless) : Fate.Always,
    );
  }

  private ofGuard({ needs, barriers, blocks }: Guard): number {
    let fate = this.ofTests(needs);
    for (const barrier of barriers) {
      if (isDone(this.tally, barrier)) continue;
      const opens = this.ofTests(barrier.needs);
      const isGate = barrier.bars === 'unless-needs';
      fate = Math.min(
        fate,
        !isGate
          ? Math.min(opens, Fate.Varies)
          : blocks.length > 0
            ? Math.max(opens, Fate.Varies)
            : opens,
      );
    }
    return blocks.length > 0 ? Math.min(fate, Fate.Varies) : fate;
  }
}

function thingsIn({ barriers, blocks, fires, plates, unless }: Deed): Thing[] {
  return [
    ...barriers,
    ...blocks,
    ...fires,
    ...plates,
    ...(unless ? [...unless.barriers, ...unless.blocks, ...unless.fires] : []),
  ];
}

/** Keeps tallies in one form, so that two which can never play differently are equal. */
export class Ledger {
  readonly graph: Graph;
  readonly size: number;
  /** By slot. Beyond this, more of a variable makes no difference. */
  readonly caps: Int32Array;
  /** The variables of plates. */
  readonly weighed: ReadonlySet<number>;
  private readonly once: readonly Thing[];
  private readonly sways: readonly Sway[];
  /** The tests of all but the things that can be done with. */
  private readonly standing: readonly Test[];
  private readonly variables: readonly number[];
  private readonly zones: Int32Array;
  private readonly behind = new Map<number, Blanks>();

  constructor(readonly chart: Chart) {
    const { links, things, book, isSingle } = chart;
    this.graph = new Graph(
      links.map((link, index) => ({ from: link.from, to: link.to, link, index })),
      isSingle.map((single) => !single),
    );
    this.size = book.slots.names.length;
    this.once = things.filter(({ once, wins }) => once && !wins);
    this.sways = swaysOf(things);
    const tests = [
      ...links.flatMap(({ deed }) => [...deed.needs, ...(deed.unless?.needs ?? [])]),
      ...things.flatMap(({ once, needs }) => (once ? [] : needs)),
    ].filter(({ name }) => name !== '');
    this.standing = [
      ...new Map(tests.map((test) => [`${test.slot} ${test.least} ${test.most}`, test])).values(),
    ];
    this.variables = [...new Set(this.sways.map(({ slot }) => slot))];
    this.weighed = new Set(
      things.flatMap(({ on, does }) => (on === 'weight' ? does.map(({ slot }) => slot) : [])),
    );
    this.zones = this.graph.components(() => true);

    const caps = (this.caps = new Int32Array(this.size).fill(1));
    for (const { slot, least } of [...this.standing, ...this.once.flatMap(({ needs }) => needs)])
      caps[slot] = Math.max(caps[slot]!, least);
    for (const { slot, op, amount, doneAt } of this.sways)
      if (op === 'add' && amount < 0)
        caps[slot] = Math.min(MOST_AMOUNT, caps[slot]! + (doneAt < 0 ? MOST_AMOUNT : -amount));
  }

  outlook(tally: Tally): Outlook {
    return new Outlook(tally, this.sways);
  }

  /** Whether a write can only raise its variable. */
  raises({ slot, op, amount }: Write): boolean {
    return op === 'add' ? amount >= 0 : op === 'set' && amount >= this.caps[slot]!;
  }

  /** The tally after a link that is allowed. */
  after(tally: Tally, { deed, from, to }: Link): Tally {
    const next = tally.slice();
    const isQuiet =
      perform(next, deed).length + deed.plates.length === 0 && this.zones[from] === this.zones[to];
    return isQuiet ? next : this.tidy(next, to);
  }

  afterAll(tally: Tally, links: readonly Link[]): Tally {
    const next = tally.slice();
    for (const { deed } of links) perform(next, deed);
    return this.tidy(next, links.at(-1)!.to);
  }

  /** Whether a link that is allowed leaves the tally as it is. */
  isIdle(tally: Tally, link: Link): boolean {
    const change = changes(tally, link.deed);
    return (
      !change ||
      (change === 'variables' &&
        this.after(tally, link).every((value, slot) => value === tally[slot]))
    );
  }

  /** For a hero at a node, takes what can no longer matter as done, or as 0. */
  tidy(tally: Tally, node: number): Tally {
    for (const [slot, value] of this.leftBehind(node)) tally[slot] = value;
    for (const slot of this.variables) tally[slot] = Math.min(tally[slot]!, this.caps[slot]!);
    for (let settled = false; !settled;) {
      settled = true;
      const outlook = this.outlook(tally);
      // By slot: 1 if it is tested, 2 if a test of it may yet go either way.
      const interest = new Uint8Array(this.size);
      const note = (tests: readonly Test[]): void => {
        for (const test of tests)
          if (interest[test.slot]! < 2)
            interest[test.slot] = outlook.ofTest(test) === Fate.Varies ? 2 : 1;
      };
      note(this.standing);
      for (const { slot, needs } of this.once) if (tally[slot] === 0) note(needs);
      const isLive = ({ slot }: Write): boolean => interest[slot] === 2;
      for (const { does, bars, needs, slot } of this.once) {
        if (tally[slot] === 1 || does.some(isLive)) continue;
        if (bars === 'until-done' && outlook.ofTests(needs) !== Fate.Always) continue;
        tally[slot] = 1;
        settled = false;
      }
      for (const slot of settled ? this.variables : []) if (interest[slot] === 0) tally[slot] = 0;
    }
    return tally;
  }

  /** Marks the slots that some edges read or write, but for those of things that a tally has done. */
  slotsUsed(edges: readonly Edge[], tally?: Tally): Uint8Array {
    const used = new Uint8Array(this.size);
    const use = (parts: readonly { readonly slot: number }[] = []): void => {
      for (const { slot } of parts) if (slot >= 0) used[slot] = 1;
    };
    for (const { link } of edges) {
      if (link.isPlain) continue;
      const { needs, writes, unless } = link.deed;
      const things = thingsIn(link.deed);
      [needs, writes, unless?.needs, things].forEach(use);
      for (const thing of things)
        if (!tally || !isDone(tally, thing)) [thing.needs, thing.does].forEach(use);
    }
    return used;
  }

  /** Of the slots that are not used, a thing's is taken as done, and any other as holding a value. */
  blanks(used: Uint8Array, value: number): Blanks {
    const done = new Set(this.once.map(({ slot }) => slot));
    return [...used.keys()]
      .filter((slot) => !used[slot])
      .map((slot) => [slot, done.has(slot) ? 1 : value]);
  }

  /** The slots that no link ahead of a node reads or writes. */
  private leftBehind(node: number): Blanks {
    return getOrCreate(this.behind, this.zones[node]!, () => {
      const ahead = this.graph.flood([node], () => true);
      return this.blanks(this.slotsUsed(this.graph.edges.filter(({ from }) => ahead[from])), 0);
    });
  }
}
