import { Actor } from '../actor';
import { colorOf, fieldOf } from '../rules';
import type { Stage } from '../stage';

export class Pickup extends Actor {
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
