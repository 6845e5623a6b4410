import { contains, type Point } from '../math/geometry';
import { findPath, type WalkArea } from './pathfinding';
import { TICK } from './rules';
import type { Stage } from './stage';
import { distance, toward } from './vectors';

/** A walk is given up after so many ticks without headway, as behind a jammed crate. */
const STUCK_TICKS = 30;
const MIN_PROGRESS = 0.02;

/** A door is no obstacle to a hero who has its key. */
function walkAreaOf({ area, ground, actors, hero }: Stage): WalkArea {
  const doors = actors.filter((actor) => actor.solid && actor.givesWay?.(hero));
  return {
    area,
    blocked: (x, y) => ground.blocked(x, y) && !doors.some((door) => contains(door.cells, x, y)),
    avoided: ground.stairs,
  };
}

/** Click to move: the hero's way to a target, at a constant speed. */
export class Walk {
  path: Point[] = [];
  private plannedFor?: number;
  private stalled = 0;

  constructor(private readonly target: Point) {}

  /** The velocity for this tick. Undefined once the target is nearer than one step. */
  velocity(stage: Stage, speed: number): Point | undefined {
    const { hero, ground } = stage;
    if (this.plannedFor !== ground.revision)
      this.path = findPath(walkAreaOf(stage), hero, this.target);
    this.plannedFor = ground.revision;
    this.stalled = hero.speed < speed * MIN_PROGRESS ? this.stalled + 1 : 0;
    const step = speed * TICK;
    if (this.path.length > 1 && distance(hero, this.path[0]!) < step / 100) this.path.shift();
    const next = this.path[0]!;
    const away = distance(hero, next);
    if (step === 0 || this.stalled > STUCK_TICKS) return undefined;
    if (away >= step) return toward(hero, next, speed);
    // A short step onto a corner keeps a fast walker from cutting it.
    return this.path.length > 1 ? toward(hero, next, away / TICK) : undefined;
  }
}
