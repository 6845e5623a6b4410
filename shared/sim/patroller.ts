import { TICK } from '../logic/rules';
import type { Point } from '../math/geometry';
import { Kinematic } from './kinematic';
import { between, distance } from './vectors';

/** Walks its path and back, or round it. */
export class Patroller extends Kinematic {
  /** One whole round, from its place back to its place. */
  private round: Point[] = [];
  private length = 0;
  private pace = 0;
  private travelled = 0;

  override tune(): void {
    super.tune();
    const home = this.entity;
    const offsets = this.field('path') as readonly Point[];
    const out = [home, ...offsets.map(({ x, y }) => ({ x: home.x + x, y: home.y + y }))];
    const isLoop = distance(home, out.at(-1)!) === 0;
    this.round = isLoop ? out : [...out, ...out.toReversed()];
    this.length = this.round.slice(1).reduce((sum, to, i) => sum + distance(this.round[i]!, to), 0);
    this.pace = this.number('speed');
  }

  override act(): void {
    if (this.length > 0) this.travelled = (this.travelled + this.pace * TICK) % this.length;
    ({ x: this.x, y: this.y } = this.position());
    this.vx = (this.x - this.lastX) / TICK;
    this.vy = (this.y - this.lastY) / TICK;
    this.faceVelocity();
    this.state = this.pace > 0 && this.length > 0 ? 'walk' : 'idle';
    super.act();
  }

  private position(): Point {
    let rest = this.travelled;
    for (let i = 1; i < this.round.length; i++) {
      const [from, to] = [this.round[i - 1]!, this.round[i]!];
      const leg = distance(from, to);
      if (rest < leg) return between(from, to, rest / leg);
      rest -= leg;
    }
    return this.entity;
  }
}
