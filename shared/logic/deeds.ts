// A deed is one thing that a player can do from a cell. Here it is tried, and done.
import { type Point } from '../math/geometry';
import { covers, sameFloor, type Spot, type Thing } from './rulebook';
import { holds, isAt, setting, write, type Test, type Values, type Write } from './slots';

/** What must be so for a deed to happen. */
export interface Guard {
  readonly needs: readonly Test[];
  /** Doors and gates that must be open, and solid prizes that must be gone. */
  readonly barriers: readonly Thing[];
  /** Cells that must be clear of blocks, and the blocks that could be there, on a gate or on a plate. */
  readonly cells: readonly Spot[];
  readonly blocks: readonly Thing[];
  /** What it sets off, in order. A barrier that is among them opens if it can. */
  readonly fires: readonly Thing[];
}

export interface Deed extends Guard {
  readonly verb: 'step' | 'touch' | 'use' | 'push' | 'kill';
  /** The cell that he steps into or turns to, and the one that he then stands on. */
  readonly toward: Spot;
  readonly to: Spot;
  /** It happens only where this does not. */
  readonly unless?: Guard;
  /** What moves blocks. */
  readonly writes: readonly Write[];
  /** Those whose weight it may change. */
  readonly plates: readonly Thing[];
}

/** In cells. A block goes no further from home, so that its place fits in one slot. */
export const BLOCK_REACH = 127;

/** What a block's slot holds while it is on a cell: 0 at home. */
export function blockCode({ home }: Thing, { x, y }: Point): number {
  return (((y - home.y) & 255) << 8) | ((x - home.x) & 255);
}

export function spotOfCode({ home }: Thing, code: number): Spot {
  return { ...home, x: home.x + ((code << 24) >> 24), y: home.y + ((code << 16) >> 24) };
}

export function blockSpot(values: Values, block: Thing): Spot {
  return spotOfCode(block, values[block.slot] ?? 0);
}

export function isDone(values: Values, { once, slot }: Thing): boolean {
  return once === true && isAt(values, slot, 1);
}

export function canFire(values: Values, thing: Thing): boolean {
  return !isDone(values, thing) && holds(values, thing.needs);
}

function bearsBlock(values: Values, thing: Thing, blocks: readonly Thing[]): boolean {
  return blocks.some((block) => {
    const accepts = (code: number): boolean => covers(thing, spotOfCode(block, code));
    return (
      values.standIn?.ask(block.slot, thing.entity.id, accepts) ?? accepts(values[block.slot] ?? 0)
    );
  });
}

/** A block in a gate holds it open. */
export function isOpen(values: Values, barrier: Thing, blocks: readonly Thing[]): boolean {
  if (barrier.bars === 'until-done') return isDone(values, barrier);
  return holds(values, barrier.needs) || bearsBlock(values, barrier, blocks);
}

function isMet(values: Values, { needs, barriers, cells, blocks, fires }: Guard): boolean {
  if (!holds(values, needs)) return false;
  for (const barrier of barriers) {
    const opens = fires.includes(barrier) && canFire(values, barrier);
    if (!opens && !isOpen(values, barrier, blocks)) return false;
  }
  for (const block of blocks) {
    for (const cell of cells) {
      const mayBe = sameFloor(block.home, cell) && isNear(block, cell);
      if (mayBe && isAt(values, block.slot, blockCode(block, cell))) return false;
    }
  }
  return true;
}

export function isNear({ home }: Thing, { x, y }: Point): boolean {
  return Math.max(Math.abs(x - home.x), Math.abs(y - home.y)) <= BLOCK_REACH;
}

export function allows(values: Values, deed: Deed): boolean {
  return isMet(values, deed) && !(deed.unless && isMet(values, deed.unless));
}

/** Sets a thing off, whatever its `needs`. */
export function fire(values: Values, thing: Thing): void {
  write(values, thing.does);
  if (thing.once) write(values, [setting(thing.slot, 1)]);
}

function weightOn(values: Values, plate: Thing, hero: Spot, blocks: readonly Thing[]): number {
  return Number(covers(plate, hero) || bearsBlock(values, plate, blocks));
}

/** Brings a plate, and its variable, into line with what stands on it. */
export function weigh(values: Values, plate: Thing, hero: Spot, blocks: readonly Thing[]): void {
  const pressed = weightOn(values, plate, hero, blocks);
  if (isAt(values, plate.slot, pressed)) return;
  write(values, [
    setting(plate.slot, pressed),
    ...plate.does.map((each) => ({ ...each, amount: pressed ? each.amount : -each.amount })),
  ]);
}

/** Does a deed that `allows` has passed. Returns the things that it set off. */
export function perform(values: Values, deed: Deed): Thing[] {
  write(values, deed.writes);
  for (const plate of deed.plates) weigh(values, plate, deed.to, deed.blocks);
  const fired: Thing[] = [];
  for (const thing of deed.fires) {
    if (!canFire(values, thing)) continue;
    fire(values, thing);
    fired.push(thing);
    // Of several signs on one cell, the first whose `needs` holds speaks.
    if (deed.verb === 'use') break;
  }
  return fired;
}
