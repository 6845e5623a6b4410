import { getOrCreate } from '../collections';
import { isDone, type Guard } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import type { Test, Write } from '../logic/slots';
import type { Link } from './chart';
import { Fate, type Ledger, type Outlook } from './ledger';

/** What a link can still read and write. */
export interface Footprint {
  readonly fate: number;
  /** The slots that it reads: those of which more can only open it, and the others. */
  readonly wants: number[];
  readonly minds: number[];
  /** The slots that it writes: those that it can only raise, and the others. */
  readonly raises: number[];
  readonly alters: number[];
  /** The things that it may yet set off. */
  readonly fires: Thing[];
}

function blank(fate: number): Footprint {
  return { fate, wants: [], minds: [], raises: [], alters: [], fires: [] };
}

export const PLAIN = blank(Fate.Always);
const NEVER = blank(Fate.Never);
/** Of the links that concern only blocks and plates, which are many and never change. */
const constant = new WeakMap<Link, Footprint>();

export function isInert({ raises, alters, fires }: Footprint): boolean {
  return raises.length + alters.length + fires.length === 0;
}

/** Whether a thing takes no more than it needs, so that it never runs into 0. */
function isPaid({ needs, does }: Thing, write: Write): boolean {
  const isOnly = does.every((other) => other === write || other.slot !== write.slot);
  return (
    write.op === 'add' &&
    isOnly &&
    needs.some(({ slot, least }) => slot === write.slot && least >= -write.amount)
  );
}

/** What the links can still do, from one tally on. */
export class Footprints {
  private readonly known = new Map<Link, Footprint>();
  private readonly uneven = new Set<number>();
  private readonly setUp = new Set<number>();
  private readonly spent = new Set<number>();

  constructor(
    private readonly ledger: Ledger,
    private readonly outlook: Outlook,
  ) {}

  of(link: Link): Footprint {
    if (link.isPlain) return PLAIN;
    const { needs, barriers, fires, unless } = link.deed;
    const isConstant =
      !unless && barriers.length + fires.length === 0 && needs.every(({ name }) => name === '');
    return getOrCreate<Link, Footprint>(isConstant ? constant : this.known, link, () =>
      this.find(link),
    );
  }

  /** Whether, among the links asked about, to raise a slot sooner leaves it no lower at any time, and the same in the end. */
  commutes(slot: number): boolean {
    return (
      !this.ledger.weighed.has(slot) &&
      !this.uneven.has(slot) &&
      !(this.setUp.has(slot) && this.spent.has(slot))
    );
  }

  private find({ deed }: Link): Footprint {
    const { outlook, ledger } = this;
    const fate = outlook.ofDeed(deed);
    if (fate === Fate.Never) return NEVER;
    const print = blank(fate);
    this.readGuard(print, deed, false);
    if (deed.unless) this.readGuard(print, deed.unless, true);
    for (const { slot } of deed.writes) print.alters.push(slot);
    for (const plate of deed.plates)
      for (const { slot } of [plate, ...plate.does]) print.alters.push(slot);

    for (const thing of deed.fires) {
      if (isDone(outlook.tally, thing) || outlook.ofTests(thing.needs) === Fate.Never) continue;
      // What he cannot help setting off, he may wish that he could not.
      this.read(print, thing.needs, deed.verb === 'step' || deed.fires.length > 1);
      const does = thing.does.filter(({ slot }) => outlook.low[slot]! < outlook.high[slot]!);
      if (thing.once || does.length > 0) print.fires.push(thing);
      if (thing.once) for (const slots of [print.minds, print.raises]) slots.push(thing.slot);
      for (const write of does) {
        const raises = ledger.raises(write);
        (raises ? print.raises : print.alters).push(write.slot);
        if (!raises) (isPaid(thing, write) ? this.spent : this.uneven).add(write.slot);
        else if (write.op === 'set') this.setUp.add(write.slot);
      }
    }
    return print;
  }

  private read({ wants, minds }: Footprint, tests: readonly Test[], minded: boolean): void {
    for (const test of tests)
      if (this.outlook.ofTest(test) === Fate.Varies)
        (minded || test.most < Infinity ? minds : wants).push(test.slot);
  }

  private readGuard(print: Footprint, { needs, barriers, blocks }: Guard, minded: boolean): void {
    this.read(print, needs, minded);
    for (const barrier of barriers) {
      if (isDone(this.outlook.tally, barrier)) continue;
      if (barrier.once) (minded ? print.minds : print.wants).push(barrier.slot);
      if (!barrier.once || minded) this.read(print, barrier.needs, minded);
    }
    for (const { slot } of blocks) print.minds.push(slot);
  }
}
