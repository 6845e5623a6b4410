import { TICK } from '../logic/rules';
import { directionOf } from '../math/angle';
import { Actor } from './actor';
import { Blocks } from './ground';
import type { Stage } from './stage';

/** How far from its turret's centre it appears. */
const MUZZLE = 0.35;

/** Flies straight until it meets a wall or a body. The hero's sword can knock it down. */
export class Shot extends Actor {
  override kind = 'shot';
  override behaviour = undefined;
  override radius = 0.12;

  constructor({ entity: turret, definition, facing }: Actor) {
    super(turret, definition);
    const way = directionOf(facing);
    const speed = this.number('shot_speed');
    this.facing = facing;
    this.damage = this.number('damage');
    [this.vx, this.vy] = [way.x * speed, way.y * speed];
    this.jumpTo({ x: turret.x + way.x * MUZZLE, y: turret.y + way.y * MUZZLE });
  }

  override act(): void {
    this.x += this.vx * TICK;
    this.y += this.vy * TICK;
  }

  override react(stage: Stage): void {
    if (!stage.ground.clearBetween(this.last, this, Blocks.Shots)) return stage.remove(this);
    const { hero } = stage;
    const behind = { x: this.x - this.vx, y: this.y - this.vy };
    const victim = stage
      .bodiesNear(this, this.speed * TICK + this.radius)
      .find((actor) => this.passed(actor, this.radius + actor.radius));
    if (victim) victim.struck?.(stage, behind, this.damage);
    else if (this.passed(hero, this.radius + hero.radius)) hero.takeHit(behind, this.damage);
    else return;
    stage.remove(this);
  }

  override struck(stage: Stage): void {
    stage.remove(this);
  }
}
