import type { Point } from '@shared/math/geometry';
import { between, distance } from '@shared/sim/vectors';
import type { Settings } from '@shared/world/settings';

/** How much of the way it goes in a second, as the rate of an exponential. */
const PACE = { follow: 9, screen: 14 };
/** In tiles. */
const SETTLED = 0.01;

function goalOf({ game, screen }: Settings, hero: Point): Point {
  if (game.camera === 'follow') return hero;
  const middle = (at: number, side: number): number => (Math.floor(at / side) + 0.5) * side;
  return { x: middle(hero.x, screen.width), y: middle(hero.y, screen.height) };
}

/** The middle of the view, in tiles. */
export class Camera {
  moving = false;
  private position?: Point;

  /** Makes the next move a cut. */
  cut(): void {
    this.position = undefined;
  }

  move(settings: Settings, hero: Point, seconds: number): Point {
    const goal = goalOf(settings, hero);
    const share = 1 - Math.exp(-PACE[settings.game.camera] * seconds);
    const next = between(this.position ?? goal, goal, share);
    const away = distance(next, goal);
    this.moving =
      away > SETTLED && away < 2 * Math.max(settings.screen.width, settings.screen.height);
    return (this.position = this.moving ? next : goal);
  }
}
