import { World } from 'planck';
import { compareText } from '../collections';
import { contains, grow, type Point, type Rect } from '../math/geometry';
import { CHUNK_SIZE, chunkKeysIn } from '../world/chunk';
import type { WorldSource } from '../world/source';
import { Actor } from './actor';
import type { Cast, CastChanges } from './cast';
import { Ground } from './ground';
import type { Hero } from './hero';
import type { Mover } from './mover';
import { activeArea, chunkOf, readArea } from './range';
import { TICK } from './rules';
import type { Input } from './state';
import { Walls } from './walls';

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
  private readonly present = new Set<Actor>();

  constructor(
    readonly world: WorldSource,
    readonly cast: Cast,
    readonly hero: Hero,
  ) {
    const { z } = hero;
    this.ground = new Ground(world, z, hero, (chunk) => cast.solidsIn(z, chunk));
    this.walls = new Walls(this.physics, this.ground);
    hero.enter(this);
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
    const changed = this.ground.update();
    if (changed.length > 0) this.walls.rebuild(changed);
    if (moved || changes) this.gather();
    if (moved || changes || changed.length > 0) this.freeBodies();
  }

  step(input: Input): void {
    const { hero, ground, actors } = this;
    hero.beginTick();
    hero.act(this, input);
    for (const actor of actors) {
      actor.beginTick();
      if (!actor.gone) actor.act?.(this);
    }
    this.physics.step(TICK);
    hero.readBody(ground);
    hero.react();
    const harm = ground.uneven && this.cast.hazards && ground.rowAt(hero).hurts;
    if (harm) hero.suffer(harm);
    for (const actor of actors) {
      if (actor.gone) continue;
      if (actor.body) actor.readBody(ground);
      actor.react?.(this);
      if (actor.changedCell) this.track(actor);
    }
    this.dropAbsent();
  }

  /** Brings in an actor that has no entity of its own. It ends with the stage, or out of range. */
  spawn(actor: Actor): void {
    this.present.add(actor);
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

  private gather(): void {
    for (const actor of this.actors) if (!this.inRange(actor)) this.dismiss(actor);
    this.dropAbsent();
    const near = [...chunkKeysIn(this.area)].flatMap((key) => [
      ...this.cast.in(this.ground.z, key),
    ]);
    for (const actor of near.filter((actor) => !this.present.has(actor)).sort(byPlacing)) {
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
    if (this.cast.in(actor.z, actor.chunk).has(actor)) {
      this.cast.unfile(actor);
      this.cast.file(actor);
    }
    if (!this.inRange(actor)) this.dismiss(actor);
    else if (actor.body) this.walls.buildAround(chunk);
  }

  private dismiss(actor: Actor): void {
    if (this.present.delete(actor)) actor.leave(this);
  }

  private dropAbsent(): void {
    if (this.actors.length === this.present.size) return;
    this.actors = this.actors.filter((actor) => this.present.has(actor));
  }
}
