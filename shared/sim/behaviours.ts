import { directionOf } from '../math/angle';
import type { Point } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Entity } from '../world/entity';
import { HERO_START } from '../world/kinds';
import { Actor } from './actor';
import { BallChain } from './ballChain';
import { centreOf } from './cells';
import { Monster } from './monster';
import { Patroller } from './patroller';
import { colorOf, CRATE_HALF_SIDE, fieldOf, isHazard, isObstacle, TICK, TOUCH_GAP } from './rules';
import type { Stage } from './stage';
import { Turret } from './turret';
import { lengthOf } from './vectors';

const CRATE_DRAG = 6;

/** Kinematic: it circles its place, anticlockwise at a positive rate, and nothing stops it. */
class Blade extends Actor {
  override radius = 0.35;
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
  }

  override react(stage: Stage): void {
    this.hurtOnTouch(stage);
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

  override struck({ world }: Stage, from: Point): void {
    this.knockBack(from, world.settings.game.knockback / 2);
  }
}

class Door extends Actor {
  override tune(): void {
    this.solid = this.state !== 'open';
  }

  override react({ hero, ground }: Stage): void {
    if (!this.solid || hero.keys.length === 0) return;
    const centre = centreOf(this);
    const gapX = Math.max(0, Math.abs(hero.x - centre.x) - 0.5);
    const gapY = Math.max(0, Math.abs(hero.y - centre.y) - 0.5);
    if (lengthOf(gapX, gapY) > hero.radius + TOUCH_GAP) return;
    if (!hero.keys.includes(colorOf(this.entity))) return;
    this.state = 'open';
    this.solid = false;
    ground.touch(this);
  }
}

class Exit extends Actor {
  override react({ hero }: Stage): void {
    if (this.reachedBy(hero)) hero.status = 'won';
  }
}

class Key extends Actor {
  override react(stage: Stage): void {
    const { hero } = stage;
    if (!this.reachedBy(hero)) return;
    hero.keys = [...new Set([...hero.keys, colorOf(this.entity)])];
    stage.remove(this);
  }
}

class Pickup extends Actor {
  override react(stage: Stage): void {
    const { hero } = stage;
    if (!this.reachedBy(hero)) return;
    const variant = fieldOf(this.entity, 'variant');
    if (variant === 'heart') hero.heal(1);
    else if (variant === 'cape') hero.cape = colorOf(this.entity);
    else hero.coins++;
    stage.remove(this);
  }
}

const BEHAVIOURS = new Map<string, typeof Actor>([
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

/** Props and the user's own kinds are scenery. Undefined for an entity that takes no part. */
export function createActor(entity: Entity, hazards: boolean): Actor | undefined {
  if (entity.kind === HERO_START) return undefined;
  if (!hazards && isHazard(entity.kind)) return isObstacle(entity) ? new Actor(entity) : undefined;
  return new (BEHAVIOURS.get(entity.kind) ?? Actor)(entity);
}
