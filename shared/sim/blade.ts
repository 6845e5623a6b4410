import { directionOf } from '../math/angle';
import { wrap } from '../math/numbers';
import { Actor } from './actor';
import { TICK } from './rules';
import type { Stage } from './stage';

/** Kinematic: it circles its place, anticlockwise at a positive rate, and nothing stops it. */
export class Blade extends Actor {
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
