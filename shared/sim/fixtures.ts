// The bodies of the things that `logic/plays.ts` defines: how they look, and when the hero reaches them.
import { blockSpot, canFire, isDone, isOpen } from '../logic/deeds';
import { PICKUP_REACH, TICK, TOUCH_GAP } from '../logic/rules';
import { beside, isPlain, push, touch } from '../logic/ways';
import { contains, type Point } from '../math/geometry';
import { clamp } from '../math/numbers';
import { Actor } from './actor';
import { centreOf, firstCellAlong } from './cells';
import type { Progress } from './progress';
import type { Stage } from './stage';
import { distance, toward } from './vectors';

/** For how many ticks the hero must lean on a block before it moves. */
const LEAN_TICKS = 8;
/** In tiles a second. */
const SLIDE_SPEED = 6;
/** The share of the stick that must go towards a block. */
const LEAN = 0.8;

/** The step from the hero's cell to the nearest cell of an actor, if that lies beside it. */
function wayTo({ spot }: Progress, { cells }: Actor): Point | undefined {
  const x = clamp(spot.x, cells.x, cells.x + cells.width - 1) - spot.x;
  const y = clamp(spot.y, cells.y, cells.y + cells.height - 1) - spot.y;
  return Math.abs(x) + Math.abs(y) === 1 ? { x, y } : undefined;
}

/** A door, or a key, pickup, item or exit. */
export class Prize extends Actor {
  override sync({ values }: Progress): void {
    if (!this.thing || !isDone(values, this.thing)) return;
    if (this.behaviour === 'door') [this.state, this.solid] = ['open', false];
    else if (this.behaviour !== 'exit') this.gone = true;
  }

  override givesWay({ values }: Progress): boolean {
    return this.thing !== undefined && canFire(values, this.thing);
  }

  override react(stage: Stage): void {
    const { hero, progress } = stage;
    const { thing } = this;
    if (
      !thing ||
      !(this.solid
        ? this.touchedBy(hero)
        : hero.passed(this, PICKUP_REACH) || contains(this.cells, hero.x, hero.y))
    )
      return;
    if (isDone(progress.values, thing) || !stage.canAct || !this.isInReach(stage)) return;
    if (canFire(progress.values, thing)) progress.fire(thing);
    else progress.refuse(thing);
  }

  /** From beyond its cells, only where he could as well have walked up to it and back. */
  private isInReach({ hero, progress, ground }: Stage): boolean {
    const { book, spot } = progress;
    if (contains(this.cells, spot.x, spot.y)) return true;
    const way = this.solid && wayTo(progress, this);
    if (way) return touch(book, spot, way) !== undefined;
    const isOwn = (x: number, y: number): boolean => this.solid && contains(this.cells, x, y);
    const isRough = (x: number, y: number): boolean =>
      !isOwn(x, y) && (ground.blocked(x, y) || !isPlain(book, { ...spot, x, y }, this.thing));
    return !isRough(spot.x, spot.y) && !firstCellAlong(hero, this, isRough);
  }
}

/** A chest, a switch, a plate or a checkpoint, whose art shows how it stands. */
export class Device extends Actor {
  override sync({ values, checkpoint }: Progress): void {
    const { thing } = this;
    const slot = this.behaviour === 'switch' ? thing?.does[0]?.slot : thing?.slot;
    const isOn = Boolean(values[slot ?? -1]) || checkpoint === this.entity.id;
    this.state = !isOn ? 'idle' : this.behaviour === 'chest' ? 'open' : 'on';
  }
}

export class Switch extends Device {
  /** A blow uses it, from where he could have used it by hand. */
  override struck(stage: Stage): void {
    stage.use((thing) => thing === this.thing);
  }
}

export class Gate extends Actor {
  private mayShut = true;

  override sync({ values, book, spot }: Progress): void {
    const { thing } = this;
    if (!thing) return;
    this.mayShut = !isOpen(values, thing, book.thingsOn(thing.home).blocks);
    // Where it is in play, `react` shuts it once it is empty.
    const isHeld = this.state === 'open' && this.isPresent;
    const holdsHero = spot.z === this.z && contains(this.cells, spot.x, spot.y);
    this.setOpen(!this.mayShut || isHeld || holdsHero);
  }

  override react(stage: Stage): void {
    if (this.solid || !this.mayShut) return;
    const { x, y, width, height } = this.cells;
    const near = stage.bodiesNear(
      { x: x + width / 2, y: y + height / 2 },
      Math.max(width, height) / 2,
    );
    if ([stage.hero, ...near].some((body) => this.touchedBy(body, -TOUCH_GAP))) return;
    this.setOpen(false);
    stage.ground.touch();
  }

  private setOpen(open: boolean): void {
    [this.state, this.solid] = [open ? 'open' : 'idle', !open];
  }
}

/** It fills its new cell at once, and its picture slides there. */
export class Block extends Actor {
  private leaned = 0;

  override sync({ values }: Progress): void {
    if (!this.thing) return;
    const cell = blockSpot(values, this.thing);
    this.cells = { x: cell.x, y: cell.y, width: 1, height: 1 };
    if (!this.isPresent) this.jumpTo(centreOf(cell));
  }

  override act(): void {
    const goal = centreOf(this.cells);
    const step = toward(this, goal, SLIDE_SPEED * TICK);
    const arrives = distance(this, goal) <= SLIDE_SPEED * TICK;
    ({ x: this.x, y: this.y } = arrives ? goal : { x: this.x + step.x, y: this.y + step.y });
  }

  override react(stage: Stage): void {
    const { hero, progress } = stage;
    const way = stage.canAct && this.touchedBy(hero) && wayTo(progress, this);
    const leans = way && way.x * hero.steering.x + way.y * hero.steering.y >= LEAN;
    this.leaned = leans ? this.leaned + 1 : 0;
    if (!leans || this.leaned < LEAN_TICKS || !this.thing) return;
    this.leaned = 0;
    if (progress.attempt(push(progress.book, this.thing, beside(progress.spot, way), way)))
      progress.events.push({ type: 'pushed', entity: this.entity });
  }
}
