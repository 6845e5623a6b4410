import type { Point } from '../math/geometry';
import type { Entity } from '../world/entity';
import { inSameCell } from './cells';
import type { Hero } from './hero';
import { Mover } from './mover';
import { fieldOf, isObstacle, PICKUP_REACH, TOUCH_GAP } from './rules';
import type { Stage } from './stage';
import type { ActorState } from './state';

/** An entity in play. This class alone makes scenery; each behaviour overrides what it needs. */
export class Actor extends Mover implements ActorState {
  kind: string;
  sight = 0;
  solid = false;
  /** Taken, killed or spent. */
  gone = false;
  protected damage = 0;

  constructor(public entity: Entity) {
    super(entity, entity.facing);
    this.kind = entity.kind;
  }

  /** Reads its fields: once when it is made, and again after each edit. */
  tune(): void {
    this.solid = isObstacle(this.entity);
    this.damage = this.number('damage');
    this.sight = this.number('sight');
  }

  /** Comes within range of the hero. */
  enter?(stage: Stage): void;
  /** Runs before the physics step. */
  act?(stage: Stage): void;
  /** Runs after the physics step. */
  react?(stage: Stage): void;
  /** Takes a blow or a shot. */
  struck?(stage: Stage, from: Point, damage: number): void;

  leave(stage: Stage): void {
    if (this.body) stage.physics.destroyBody(this.body);
    this.body = undefined;
    this.jumpTo(this);
  }

  protected number(field: string): number {
    return Number(fieldOf(this.entity, field) ?? 0);
  }

  protected reachedBy(hero: Hero): boolean {
    return hero.status === 'playing' && (hero.passed(this, PICKUP_REACH) || inSameCell(hero, this));
  }

  protected hurtOnTouch({ hero }: Stage): void {
    const reach = this.radius + hero.radius + TOUCH_GAP;
    if (this.passed(hero, reach) || hero.passed(this, reach)) hero.takeHit(this.last, this.damage);
  }
}
