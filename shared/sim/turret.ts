import { TICK, TICKS_PER_SECOND } from '../logic/rules';
import { facingOf } from '../math/angle';
import { clamp, wrap } from '../math/numbers';
import { Actor } from './actor';
import { Blocks } from './ground';
import { Monster } from './monster';
import type { Mover } from './mover';
import { Shot } from './shot';
import type { Stage } from './stage';
import { distance } from './vectors';

/** In degrees a second. */
const TURN_RATE = 240;
const LOOK_EVERY = 6;

/** Turns to the nearest target that it sees, the hero or a monster that is after him, and fires. */
export class Turret extends Actor {
  private target?: Mover;
  private untilLook = 0;
  private reloading = 0;

  override enter(): void {
    this.target = undefined;
  }

  override act(stage: Stage): void {
    if (this.reloading > 0) this.reloading--;
    if (this.untilLook-- === 0) this.look(stage);
    if (!this.target) return;
    const wanted = facingOf(this.target.x - this.x, this.target.y - this.y);
    const error = wrap(wanted - this.facing + 180, 360) - 180;
    const turn = clamp(error, -TURN_RATE * TICK, TURN_RATE * TICK);
    this.facing = wrap(this.facing + turn, 360);
    if (turn !== error || this.reloading > 0) return;
    this.reloading = Math.round(this.number('reload') * TICKS_PER_SECOND);
    stage.spawn(new Shot(this));
  }

  private look(stage: Stage): void {
    const { hero, ground } = stage;
    this.untilLook = LOOK_EVERY - 1;
    const monsters = stage
      .bodiesNear(this, this.sight)
      .filter((actor) => actor instanceof Monster && actor.chasing);
    this.target = (hero.status === 'playing' ? [hero, ...monsters] : [])
      .filter((target) => distance(this, target) <= this.sight)
      .sort((a, b) => distance(this, a) - distance(this, b))
      .find((target) => ground.clearBetween(this, target, Blocks.Sight));
  }
}
