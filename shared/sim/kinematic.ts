import { Circle, type Body } from 'planck';
import { TICK } from '../logic/rules';
import { Actor } from './actor';
import type { Stage } from './stage';

/** A hazard that keeps to its course, which nothing stops. One of a solid kind shoves bodies aside. */
export class Kinematic extends Actor {
  override radius = 0.35;
  private shover?: Body;

  override enter({ physics }: Stage): void {
    if (!this.definition?.solid) return;
    this.shover = physics.createKinematicBody({ x: this.x, y: this.y });
    this.shover.createFixture(new Circle(this.radius), { friction: 0 });
  }

  override leave(stage: Stage): void {
    super.leave(stage);
    if (this.shover) stage.physics.destroyBody(this.shover);
    this.shover = undefined;
  }

  /** Call it once the tick's move is made. */
  override act(): void {
    this.shover?.setPosition(this.last);
    this.shover?.setLinearVelocity({
      x: (this.x - this.lastX) / TICK,
      y: (this.y - this.lastY) / TICK,
    });
  }

  override react(stage: Stage): void {
    this.hurtOnTouch(stage);
  }
}
