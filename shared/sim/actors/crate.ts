import type { Point } from '../../math/geometry';
import { Actor } from '../actor';
import { CRATE_HALF_SIDE } from '../rules';
import type { Stage } from '../stage';

const DRAG = 6;

export class Crate extends Actor {
  override radius = CRATE_HALF_SIDE;

  override enter({ physics }: Stage): void {
    const { radius } = this;
    this.makeBody(physics, { radius, square: true, mass: this.number('mass'), drag: DRAG });
  }

  override struck({ world }: Stage, from: Point): void {
    this.knockBack(from, world.settings.game.knockback / 2);
  }
}
