import { Actor } from '../actor';
import { centreOf } from '../cells';
import { colorOf, TOUCH_GAP } from '../rules';
import type { Stage } from '../stage';
import { lengthOf } from '../vectors';

export class Door extends Actor {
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
