import { directionOf } from '../math/angle';
import type { Point } from '../math/geometry';
import { Blocks } from './ground';
import type { Stage } from './stage';
import type { BodyState } from './state';
import { distance, toward } from './vectors';

/** In ticks: how long a swing hits for, and how soon the next can begin. */
const SWING_TICKS = 10;
const RECOVERY_TICKS = 20;
/** From the hero's centre to the edge of what he hits. */
const REACH = 1.1;
/** The cosine of the widest angle from his facing that he hits at. */
const ARC = 0.35;
const DAMAGE = 1;

/** Whether a swing from a position, along a vector of length 1, meets a body. */
export function isInSwing(from: Point, ahead: Point, body: BodyState): boolean {
  const [away, way] = [distance(from, body), toward(from, body, 1)];
  return (
    away < body.radius || (away <= REACH + body.radius && way.x * ahead.x + way.y * ahead.y >= ARC)
  );
}

/** The hero's sword. Each swing hits each thing once. */
export class Attack {
  private age = RECOVERY_TICKS;
  private readonly hit = new Set<object>();

  get swing(): number | undefined {
    return this.age < SWING_TICKS ? this.age : undefined;
  }

  step(stage: Stage, held: boolean): void {
    if (this.age < RECOVERY_TICKS) this.age++;
    if (held && this.age === RECOVERY_TICKS) {
      this.age = 0;
      this.hit.clear();
    }
    if (this.swing !== undefined) this.strike(stage);
  }

  private strike(stage: Stage): void {
    const { hero, ground } = stage;
    const ahead = directionOf(hero.facing);
    for (const actor of stage.actors) {
      if (!actor.struck || actor.gone || this.hit.has(actor)) continue;
      if (!isInSwing(hero, ahead, actor)) continue;
      if (!ground.clearBetween(hero, actor, Blocks.Shots)) continue;
      this.hit.add(actor);
      actor.struck(stage, hero, DAMAGE);
    }
  }
}
