import { directionOf } from '../math/angle';
import { contains, type Point } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Behaviour, Entity, EntityKind } from '../world/entity';
import type { TerrainRow } from '../world/terrain';
import { Actor } from './actor';
import { BallChain } from './ballChain';
import { barsOthers } from './footing';
import type { Hero } from './hero';
import { Kinematic } from './kinematic';
import { Monster } from './monster';
import { Patroller } from './patroller';
import {
  CRATE_HALF_SIDE,
  isCoin,
  isHazard,
  isSolid,
  makesActor,
  PICKUP_REACH,
  TICK,
} from './rules';
import type { Stage } from './stage';
import { Turret } from './turret';

const CRATE_DRAG = 6;

/** Circles its place, anticlockwise at a positive rate. */
class Blade extends Kinematic {
  private orbit = 0;
  private rate = 0;

  override tune(): void {
    super.tune();
    this.orbit = this.number('radius');
    this.rate = this.number('degrees_per_second');
    this.turn(0);
    this.jumpTo(this);
  }

  override act(): void {
    this.turn(this.rate * TICK);
    super.act();
  }

  private turn(degrees: number): void {
    this.facing = wrap(this.facing + degrees, 360);
    const out = directionOf(this.facing);
    this.x = this.entity.x + out.x * this.orbit;
    this.y = this.entity.y + out.y * this.orbit;
  }
}

class Crate extends Actor {
  override radius = CRATE_HALF_SIDE;

  override enter({ physics }: Stage): void {
    const { radius } = this;
    this.makeBody(physics, { radius, square: true, mass: this.number('mass'), drag: CRATE_DRAG });
  }

  override act({ ground }: Stage): void {
    this.findFooting(ground);
    this.drift();
  }

  override struck({ world }: Stage, from: Point): void {
    this.knockBack(from, world.settings.game.knockback / 2);
  }

  protected override isBarred(from: TerrainRow, to: TerrainRow, step: Point): boolean {
    return barsOthers(from, to, step);
  }
}

class Door extends Actor {
  override tune(): void {
    super.tune();
    this.solid = this.state !== 'open';
  }

  override givesWay(hero: Hero): boolean {
    return hero.keys.includes(this.color);
  }

  override react({ hero, ground }: Stage): void {
    if (!this.solid || !this.touchedBy(hero) || !this.givesWay(hero)) return;
    this.state = 'open';
    this.solid = false;
    ground.touch();
  }
}

/** What the hero gets by coming to it. */
class Prize extends Actor {
  override givesWay(): boolean {
    return true;
  }

  protected reachedBy(hero: Hero): boolean {
    if (hero.status !== 'playing') return false;
    if (this.solid) return this.touchedBy(hero);
    return hero.passed(this, PICKUP_REACH) || contains(this.cells, hero.x, hero.y);
  }
}

class Exit extends Prize {
  override react({ hero }: Stage): void {
    if (this.reachedBy(hero)) hero.status = 'won';
  }
}

class Key extends Prize {
  override react(stage: Stage): void {
    const { hero } = stage;
    if (!this.reachedBy(hero)) return;
    hero.keys = [...new Set([...hero.keys, this.color])];
    stage.remove(this);
  }
}

class Pickup extends Prize {
  override react(stage: Stage): void {
    const { hero } = stage;
    if (!this.reachedBy(hero)) return;
    if (isCoin(this.definition, this.entity)) hero.coins++;
    else if (this.field('variant') === 'cape') hero.cape = this.color;
    else hero.heal(1);
    stage.remove(this);
  }
}

const ACTORS = new Map<Behaviour | undefined, typeof Actor>([
  ['ball_chain', BallChain],
  ['blade', Blade],
  ['crate', Crate],
  ['door', Door],
  ['exit', Exit],
  ['key', Key],
  ['monster', Monster],
  ['patroller', Patroller],
  ['pickup', Pickup],
  ['turret', Turret],
]);

/** Props and kinds that play nothing are scenery. Undefined for an entity that takes no part. */
export function createActor(
  entity: Entity,
  kind: EntityKind | undefined,
  hazards: boolean,
): Actor | undefined {
  if (!makesActor(kind)) return undefined;
  if (!hazards && isHazard(kind))
    return isSolid(kind, entity) ? new Actor(entity, kind) : undefined;
  return new (ACTORS.get(kind?.plays) ?? Actor)(entity, kind);
}
