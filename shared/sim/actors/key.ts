import { Actor } from '../actor';
import { colorOf } from '../rules';
import type { Stage } from '../stage';

export class Key extends Actor {
  override react(stage: Stage): void {
    const { hero } = stage;
    if (!this.reachedBy(hero)) return;
    hero.keys = [...new Set([...hero.keys, colorOf(this.entity)])];
    stage.remove(this);
  }
}
