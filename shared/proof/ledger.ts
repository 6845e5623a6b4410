import { getOrCreate } from '../collections';
import { changes, isDone, perform, type Deed, type Guard } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import type { Test, Write } from '../logic/slots';
import { MOST_AMOUNT } from '../world/condition';
import type { Chart, Link } from './chart';
import { Graph } from './graph';

/** One game's progress, slot by slot. */
export type Tally = Uint16Array;

/** Whether something will be so in all that can follow, in none of it, or in some. */
export const Fate = { Never: 0, Varies: 1, Always: 2 } as const;

/** Bounds on each slot, over all that can follow from a tally. */
export class Outlook {
  readonly low: Int32Array;
  readonly high: Int32Array;

  constructor(
    readonly tally: Tally,
    writers: readonly Thing[],
  ) {
    const [low, high] = [(this.low = new Int32Array(tally)), (this.high = new Int32Array(tally))];
    const live = writers.filter((thing) => !isDone(tally, thing));
    for (const { does } of live) {
      for (const { slot, op, amount } of does) {
        if (op === 'add') continue;
        low[slot] = Math.min(low[slot]!, amount);
        high[slot] = Math.max(high[slot]!, op === 'flip' ? 1 : amount);
      }
    }
    for (const { does, once, on } of live) {
      for (const { slot, op, amount } of does) {
        if (op !== 'add') continue;
        const most = once || on === 'weight' ? Math.abs(amount) : MOST_AMOUNT;
        if (amount > 0) high[slot] = Math.min(MOST_AMOUNT, high[slot]! + most);
        if (amount < 0 || on === 'weight') low[slot] = Math.max(0, low[slot]! - most);
      }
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
  private readonly once: readonly Thing[];
  private readonly writers: readonly Thing[];
  /** The tests of all but the things that can be done with. */
  private readonly standing: readonly Test[];
  private readonly variables: readonly number[];
  private readonly zones: Int32Array;
  private readonly behind = new Map<number, (readonly [slot: number, value: number])[]>();

  constructor(readonly chart: Chart) {
    const { links, things, book, isSingle } = chart;
    this.graph = new Graph(
      links.map((link) => ({ from: link.from, to: link.to, link })),
      isSingle.map((single) => !single),
    );
    this.size = book.slots.names.length;
    this.once = things.filter(({ once, wins }) => once && !wins);
    this.writers = things.filter(({ does }) => does.length > 0);
    const tests = [
      ...links.flatMap(({ deed }) => [...deed.needs, ...(deed.unless?.needs ?? [])]),
      ...things.flatMap(({ once, needs }) => (once ? [] : needs)),
    ].filter(({ name }) => name !== '');
    this.standing = [
      ...new Map(tests.map((test) => [`${test.slot} ${test.least} ${test.most}`, test])).values(),
    ];
    this.variables = [...new Set(this.writers.flatMap(({ does }) => does.map(({ slot }) => slot)))];
    this.zones = this.graph.components(() => true);

    const caps = (this.caps = new Int32Array(this.size).fill(1));
    for (const { slot, least } of [...this.standing, ...this.once.flatMap(({ needs }) => needs)])
      caps[slot] = Math.max(caps[slot]!, least);
    for (const { does, once, on } of this.writers) {
      for (const { slot, op, amount } of does) {
        if (op === 'add' && (amount < 0 || on === 'weight'))
          caps[slot] = Math.min(MOST_AMOUNT, caps[slot]! + (once ? -amount : MOST_AMOUNT));
      }
    }
  }

  outlook(tally: Tally): Outlook {
    return new Outlook(tally, this.writers);
  }

  /** Whether a write can only raise its variable. */
  raises({ slot, op, amount }: Write): boolean {
    return op === 'add' ? amount >= 0 : op === 'set' && amount >= this.caps[slot]!;
  }

  /** The tally after a link that is allowed. */
  after(tally: Tally, { deed, to }: Pick<Link, 'deed' | 'to'>): Tally {
    const next = tally.slice();
    perform(next, deed);
    return this.tidy(next, to);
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
      const note = (test: Test): void => {
        interest[test.slot] = Math.max(
          interest[test.slot]!,
          outlook.ofTest(test) === Fate.Varies ? 2 : 1,
        );
      };
      const left = this.once.filter(({ slot }) => tally[slot] === 0);
      this.standing.forEach(note);
      for (const { needs } of left) needs.forEach(note);
      for (const { does, bars, needs, slot } of left) {
        if (does.some((each) => interest[each.slot] === 2)) continue;
        if (bars === 'until-done' && outlook.ofTests(needs) !== Fate.Always) continue;
        tally[slot] = 1;
        settled = false;
      }
      for (const slot of settled ? this.variables : []) if (interest[slot] === 0) tally[slot] = 0;
    }
    return tally;
  }

  /** The slots that no link ahead of a node reads or writes, each with a value to rest at. */
  private leftBehind(node: number): readonly (readonly [number, number])[] {
    return getOrCreate(this.behind, this.zones[node]!, () => {
      const ahead = this.graph.flood([node], () => true);
      const used = new Uint8Array(this.size);
      for (const { from, link } of this.graph.edges) {
        if (!ahead[from] || link.isPlain) continue;
        const { needs, writes, unless } = link.deed;
        const parts = thingsIn(link.deed).flatMap((thing) => [
          thing,
          ...thing.needs,
          ...thing.does,
        ]);
        for (const { slot } of [...needs, ...writes, ...(unless?.needs ?? []), ...parts])
          used[slot] = 1;
      }
      const done = new Set(this.once.map(({ slot }) => slot));
      return [...used.keys()]
        .filter((slot) => !used[slot])
        .map((slot) => [slot, Number(done.has(slot))] as const);
    });
  }
}
