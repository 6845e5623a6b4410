import { fieldOf } from '@shared/logic/rules';
import { contains, type Place, type Point, type Rect, type Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { between, distance } from '@shared/sim/vectors';
import { areaOf } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import { entitiesOf, type WorldSource } from '@shared/world/source';

/** How much of the way it goes in a second, as the rate of an exponential. */
const PACE = { follow: 9, screen: 14 };
/** In tiles. */
const SETTLED = 0.01;

/** The nearest middle for a view that lies inside a room, or is centred on one that is smaller. */
function keptInside(room: Rect, view: Size, goal: Point): Point {
  const keep = (at: number, from: number, length: number, seen: number): number =>
    length <= seen ? from + length / 2 : clamp(at, from + seen / 2, from + length - seen / 2);
  return {
    x: keep(goal.x, room.x, room.width, view.width),
    y: keep(goal.y, room.y, room.height, view.height),
  };
}

function goalOf({ game, screen }: Settings, view: Size, hero: Point): Point {
  if (game.camera === 'follow') return hero;
  const corner = (at: number, side: number): number => Math.floor(at / side) * side;
  const x = corner(hero.x, screen.width);
  return keptInside({ ...screen, x, y: corner(hero.y, screen.height) }, view, hero);
}

/** The rooms of a floor that bound the camera. The smallest comes first, so an inner room wins. */
function boundingRooms(world: WorldSource, z: number): Rect[] {
  const rooms = entitiesOf(world, z).flatMap((entity) => {
    const kind = kindOf(world.settings, entity.kind);
    return (fieldOf(kind, entity, 'bounds_camera') && areaOf(kind, entity)) || [];
  });
  return rooms.sort((a, b) => a.width * a.height - b.width * b.height);
}

/** The middle of the view, in tiles. */
export class Camera {
  moving = false;
  /** Along which axes it goes with the hero now. */
  follows = { x: false, y: false };
  private position?: Point;
  /** Finding the rooms reads every entity, which a frame must not. */
  private found?: Pick<WorldSource, 'entities' | 'settings'> & { floorId?: string; rooms: Rect[] };

  /** Makes the next move a cut. */
  cut(): void {
    this.position = undefined;
  }

  /** `view` is in tiles. */
  move(world: WorldSource, hero: Place, view: Size, seconds: number): Point {
    const { settings } = world;
    const room = this.roomAt(world, hero);
    const free = goalOf(settings, view, hero);
    const goal = room ? keptInside(room, view, free) : free;
    const follows = settings.game.camera === 'follow';
    this.follows = { x: follows && goal.x === hero.x, y: follows && goal.y === hero.y };
    const share = 1 - Math.exp(-PACE[settings.game.camera] * seconds);
    const next = between(this.position ?? goal, goal, share);
    const away = distance(next, goal);
    this.moving =
      away > SETTLED && away < 2 * Math.max(settings.screen.width, settings.screen.height);
    return (this.position = this.moving ? next : goal);
  }

  private roomAt(world: WorldSource, { x, y, z }: Place): Rect | undefined {
    const { entities, settings } = world;
    const floorId = world.floor(z)?.id;
    let { found } = this;
    if (found?.entities !== entities || found.settings !== settings || found.floorId !== floorId)
      this.found = found = { entities, settings, floorId, rooms: boundingRooms(world, z) };
    return found.rooms.find((room) => contains(room, x, y));
  }
}
