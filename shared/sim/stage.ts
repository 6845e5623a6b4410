import { World } from 'planck';
import { compareText } from '../collections';
import { canFire, isDone, type Deed } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import { TICK } from '../logic/rules';
import { uses } from '../logic/ways';
import { directionOf } from '../math/angle';
import { contains, grow, type Point, type Rect } from '../math/geometry';
import { CHUNK_SIZE, chunkKeysIn } from '../world/chunk';
import type { WorldSource } from '../world/source';
import { Actor } from './actor';
import type { Cast, CastChanges } from './cast';
import { centreOf } from './cells';
import { crossCells, type Crossing } from './crossing';
import { Ground } from './ground';
import type { Hero } from './hero';
import type { Mover } from './mover';
import { Progress } from './progress';
import { activeArea, chunkOf, readArea } from './range';
import type { Input } from './state';
import { distance } from './vectors';
import { Walls } from './walls';

/** In tiles. */
const HAND_REACH = 0.3;

/**
 * The order of bodies sways the solver, so it must not depend on how the entities were loaded. Going
 * by rows also puts neighbours side by side in memory, which makes a crowd's step quicker.
 */
function byPlacing({ entity: a }: Actor, { entity: b }: Actor): number {
  return a.y - b.y || a.x - b.x || compareText(a.id, b.id);
}

/** The part of the hero's floor that is in play. Each visit to a floor has a stage of its own. */
export class Stage {
  readonly physics = new World();
  readonly ground: Ground;
  readonly walls: Walls;
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Those in range, in the order in which they came. */
  actors: Actor[] = [];
  private hasAbsent = false;
  private leaving = false;

  constructor(
    readonly world: WorldSource,
    readonly cast: Cast,
    readonly hero: Hero,
    readonly progress: Progress,
  ) {
    const { z } = hero;
    this.ground = new Ground(world, z, progress, (chunk) => cast.over(z, chunk));
    this.walls = new Walls(this.physics, this.ground);
    hero.enter(this);
  }

  /** Not once he has died, won or left the stage. */
  get canAct(): boolean {
    return this.hero.status === 'playing' && !this.leaving;
  }

  /** What Use would do now. Of several things beside the hero, it takes the one that he faces. */
  usable(wanted: (thing: Thing) => boolean = () => true): Deed | undefined {
    const { hero, progress } = this;
    const ahead = directionOf(hero.facing);
    const hand = { x: hero.x + ahead.x * HAND_REACH, y: hero.y + ahead.y * HAND_REACH };
    const away = ({ toward }: Deed): number => distance(hand, centreOf(toward));
    const isLive = (thing: Thing): boolean => wanted(thing) && !isDone(progress.values, thing);
    const deeds = this.canAct ? uses(progress.book, progress.spot) : [];
    return deeds.filter(({ fires }) => fires.some(isLive)).sort((a, b) => away(a) - away(b))[0];
  }

  use(wanted?: (thing: Thing) => boolean): void {
    const { progress } = this;
    const deed = this.usable(wanted);
    progress.message = undefined;
    if (deed?.fires.some((thing) => canFire(progress.values, thing))) progress.attempt(deed);
    else if (deed && deed.fires[0]!.behaviour !== 'sign') progress.refuse(deed.fires[0]!);
  }

  /** Follows the hero, and takes in edits. A second call in a row changes nothing. */
  update(changes?: CastChanges): void {
    const area = activeArea(this.world.settings, this.hero);
    const moved =
      area.x !== this.area.x || area.y !== this.area.y || area.width !== this.area.width;
    if (moved) {
      this.area = area;
      this.walls.removeOutside(grow(area, CHUNK_SIZE));
      this.ground.forgetOutside(readArea(area));
    }
    for (const actor of changes?.removed ?? []) this.dismiss(actor);
    if (changes) this.ground.touch();
    this.sync();
    const changed = this.ground.update();
    if (changed.length > 0) this.walls.rebuild(changed);
    if (moved || changes) this.gather();
    if (moved || changes || changed.length > 0) this.freeBodies();
  }

  /** Runs one tick, and says what the last of the hero's steps led to, if not to the next cell. */
  step(input: Input): Crossing | undefined {
    const { hero, ground, actors } = this;
    hero.beginTick();
    hero.act(this, input);
    for (const actor of actors) {
      actor.beginTick();
      if (!actor.gone) actor.act?.(this);
    }
    this.physics.step(TICK);
    hero.readBody(ground);
    const crossing = hero.status === 'playing' ? crossCells(hero, this.progress) : undefined;
    this.leaving = crossing !== undefined;
    hero.react();
    const harm = ground.uneven && this.cast.hazards && ground.rowAt(hero).hurts;
    if (harm) hero.suffer(harm);
    for (const actor of actors) {
      if (actor.gone) continue;
      if (actor.body) actor.readBody(ground);
      actor.react?.(this);
      if (actor.changedCell) this.track(actor);
    }
    this.leaving = false;
    this.sync();
    return crossing;
  }

  /** Brings in an actor that has no entity of its own. It ends with the stage, or out of range. */
  spawn(actor: Actor): void {
    actor.isPresent = true;
    this.actors.push(actor);
  }

  remove(actor: Actor): void {
    actor.gone = true;
    if (actor.solid) this.ground.touch();
    this.cast.unfile(actor);
    this.dismiss(actor);
  }

  /** The actors whose physics bodies come within a square round a point. */
  bodiesNear({ x, y }: Point, reach: number): Actor[] {
    const found: Actor[] = [];
    const lowerBound = { x: x - reach, y: y - reach };
    this.physics.queryAABB(
      { lowerBound, upperBound: { x: x + reach, y: y + reach } },
      (fixture) => {
        const owner = fixture.getBody().getUserData();
        if (owner instanceof Actor) found.push(owner);
        return true;
      },
    );
    return found.sort(byPlacing);
  }

  inRange({ x, y }: Point): boolean {
    return contains(this.area, x, y);
  }

  close(): void {
    for (const actor of this.actors) this.dismiss(actor);
  }

  private sync(): void {
    for (const actor of this.cast.sync(this.progress)) {
      if (actor.gone) this.dismiss(actor);
      if (actor.solid || !actor.gone) this.ground.touch();
    }
    this.dropAbsent();
  }

  private gather(): void {
    for (const actor of this.actors) if (!this.inRange(actor)) this.dismiss(actor);
    this.dropAbsent();
    const near = [...chunkKeysIn(this.area)].flatMap((key) => [
      ...this.cast.in(this.ground.z, key),
    ]);
    for (const actor of near.filter((actor) => !actor.isPresent).sort(byPlacing)) {
      this.spawn(actor);
      actor.enter?.(this);
    }
  }

  /** Moves whatever is inside a wall to the nearest free cell, and has walls built round each body. */
  private freeBodies(): void {
    this.free(this.hero);
    for (const actor of this.actors) {
      if (actor.body) this.free(actor);
      this.track(actor);
    }
    this.dropAbsent();
  }

  private free(mover: Mover): void {
    const free = this.ground.blockedAt(mover) && this.ground.nearestFree(mover, this.area);
    if (free) mover.jumpTo(free);
    mover.body?.setAwake(true);
    this.walls.buildAround(chunkOf(mover));
  }

  private track(actor: Actor): void {
    const chunk = chunkOf(actor);
    if (chunk === actor.chunk || actor.gone) return;
    if (this.cast.in(actor.z, actor.chunk).has(actor)) this.cast.refile(actor);
    if (!this.inRange(actor)) this.dismiss(actor);
    else if (actor.body) this.walls.buildAround(chunk);
  }

  private dismiss(actor: Actor): void {
    if (!actor.isPresent) return;
    actor.isPresent = false;
    this.hasAbsent = true;
    actor.leave(this);
  }

  private dropAbsent(): void {
    if (this.hasAbsent) this.actors = this.actors.filter((actor) => actor.isPresent);
    this.hasAbsent = false;
  }
}
