import { Actor } from '../actor';
import type { Stage } from '../stage';

export class Exit extends Actor {
  override react({ hero }: Stage): void {
    if (this.reachedBy(hero)) hero.status = 'won';
  }
}
