import { along, barsHero, paceOn, tractionOn } from '../logic/footing';
import { TICK, topSpeed } from '../logic/rules';
import { contains, type Point } from '../math/geometry';
import type { TerrainRow } from '../world/terrain';
import { findPath, type WalkArea } from './pathfinding';
import type { Stage } from './stage';
import { distance, toward } from './vectors';

/** A walk is given up after so many ticks without headway, as behind a jammed crate. */
const STUCK_TICKS = 30;
const MIN_PROGRESS = 0.02;
/** The share of his pace that a conveyor leaves him, at the least. */
const LEAST_PACE = 0.1;

/**
 * A door is no obstacle to a hero who has its key. Pits and harmful cells are, unless he is sent to
 * such a cell or has to get out of one.
 */
function walkAreaOf(stage: Stage, target: Point): WalkArea {
  const { world, area, ground, actors, hero, cast, progress } = stage;
  const doors = actors.filter((actor) => actor.solid && actor.givesWay?.(progress));
  // A stray click should not spend a key where there is a way round.
  const costly = doors.filter(({ thing }) => thing?.does.length);
  const top = topSpeed(world.settings.game);
  const harms = (row: TerrainRow): boolean => cast.hazards && Boolean(row.hurts);
  const sentTo = contains(area, target.x, target.y) ? ground.rowAt(target) : undefined;
  const bravesHarm = harms(ground.rowAt(hero)) || (sentTo !== undefined && harms(sentTo));
  const isShunned = (row: TerrainRow): boolean =>
    row.drops ? !sentTo?.drops : harms(row) && !bravesHarm;
  const isOpened = (x: number, y: number): boolean =>
    doors.some((door) => contains(door.cells, x, y)) && ground.admits(ground.row(x, y));
  return {
    area,
    blocked: (x, y) => isShunned(ground.row(x, y)) || (ground.blocked(x, y) && !isOpened(x, y)),
    avoided: (x, y) =>
      ground.leadsOff(x, y) ||
      harms(ground.row(x, y)) ||
      costly.some(({ cells }) => contains(cells, x, y)),
    barred: (x, y, stepX, stepY) =>
      ground.uneven &&
      barsHero(ground.row(x - stepX, y - stepY), ground.row(x, y), { x: stepX, y: stepY }, top),
  };
}

/** He is sure-footed: ice makes him slow to start and a conveyor speeds or slows him, but neither turns him. */
function speedTowards({ world, ground, hero }: Stage, next: Point): number {
  const { game } = world.settings;
  const top = topSpeed(game);
  const row = ground.rowAt(hero);
  const pace = paceOn(row, top);
  const helped = (row.push ?? 0) * along(row, toward(hero, next, 1));
  const speed = Math.max(pace * LEAST_PACE, pace + helped);
  if ((row.grip ?? 1) >= 1) return speed;
  return Math.min(speed, hero.speed + (game.force / game.mass) * tractionOn(row) * TICK);
}

/** Click to move: the hero's way to a target, at his top speed. */
export class Walk {
  path: Point[] = [];
  private plannedFor?: number;
  private stalled = 0;

  constructor(private readonly target: Point) {}

  /** The velocity for this tick. Undefined once the target is nearer than one step. */
  velocity(stage: Stage): Point | undefined {
    const { hero, ground } = stage;
    if (this.plannedFor !== ground.revision)
      this.path = findPath(walkAreaOf(stage, this.target), hero, this.target);
    this.plannedFor = ground.revision;
    const nearEnough = (topSpeed(stage.world.settings.game) * TICK) / 100;
    if (this.path.length > 1 && distance(hero, this.path[0]!) < nearEnough) this.path.shift();
    const next = this.path[0]!;
    const speed = speedTowards(stage, next);
    this.stalled = hero.speed < speed * MIN_PROGRESS ? this.stalled + 1 : 0;
    const step = speed * TICK;
    const away = distance(hero, next);
    if (step === 0 || this.stalled > STUCK_TICKS) return undefined;
    if (away >= step) return toward(hero, next, speed);
    // A short step onto a corner keeps a fast walker from cutting it.
    return this.path.length > 1 ? toward(hero, next, away / TICK) : undefined;
  }
}
