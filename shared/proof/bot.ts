import type { Spot } from '../logic/rulebook';
import { TICKS_PER_SECOND } from '../logic/rules';
import { DIRECTIONS } from '../logic/ways';
import { directionOf } from '../math/angle';
import { cellOf, contains, type Point } from '../math/geometry';
import { isInSwing } from '../sim/attack';
import { centreOf, inSameCell } from '../sim/cells';
import { Simulation } from '../sim/simulation';
import type { ActorState, Input } from '../sim/state';
import { distance, distanceToSegment, toward } from '../sim/vectors';
import type { Route, Waypoint } from './route';
import { brakesBetween, missedBy, steer } from './steering';

/** In tiles. This near a corner, the hero clears the walls on both sides of it. */
const NEAR_ENOUGH = 0.15;
/** In tiles: how far from his line the hero is astray, and how near he must then come to it. */
const [ASTRAY, BACK_ON_LINE] = [0.75, 0.2];
/** It gives up after so many ticks without headway, as behind a jammed crate. */
const STUCK_TICKS = 3 * TICKS_PER_SECOND;
const MOST_FIGHT_TICKS = 60 * TICKS_PER_SECOND;
const MOST_TRIES = 3;
const MIN_PROGRESS = 0.01;
/** In tiles: how near a monster must be for the bot to turn on it. */
const THREAT = 1.7;
/** A push that turns the hero and hardly moves him. */
const NUDGE = 0.25;

/** Gives each tick's input, or undefined once the run is won, lost or stuck, or the route is at its end. */
export interface Bot {
  (simulation: Simulation): Input | undefined;
  /** Whether it has done all of its route. */
  isThrough(): boolean;
}

/** One stretch of play. It is handed the simulation before each tick, and says whether it got through. */
type Play = Generator<Input, boolean, void>;

/** Plays a route with a gamepad's stick and buttons. It fights the monsters that come at it. */
class Player {
  /** The ids of the entities that have been opened, taken or killed. */
  readonly met = new Set<string>();

  constructor(private readonly simulation: Simulation) {}

  *play({ waypoints }: Route): Play {
    for (const [index, waypoint] of waypoints.entries()) {
      const isWayIn = waypoints[index + 1]?.isLanding === true;
      for (let tries = 1; !(yield* this.walk(waypoint, isWayIn)); tries++)
        if (tries > MOST_TRIES || !(yield* this.landAgain(waypoints.slice(0, index + 1))))
          return false;
      if (!(yield* this.act(waypoint))) return false;
    }
    return true;
  }

  /** A fight at the head of a stair may knock him back down it. Then he steps off, and takes it again. */
  private *landAgain(soFar: readonly Waypoint[]): Play {
    const landing = soFar.findLastIndex(({ isLanding }) => isLanding);
    const [before, wayIn] = [soFar[landing - 2], soFar[landing - 1]];
    const { hero, sinceArrival } = this.simulation;
    if (!before || !wayIn || sinceArrival > 0 || hero.z !== wayIn.z || !inSameCell(hero, wayIn))
      return false;
    return (yield* this.walk(before, false)) && (yield* this.walk(wayIn, true));
  }

  /** To a cell's centre, or with `isWayIn`, until it takes the hero elsewhere. */
  private *walk(cell: Spot, isWayIn: boolean): Play {
    const { simulation } = this;
    const [target, from, began] = [centreOf(cell), centreOf(simulation.hero), simulation.tick];
    const brakes = brakesBetween(simulation.world, cellOf(from), cell);
    let isAstray = false;
    for (let best = { away: Infinity, tick: began }; simulation.tick - best.tick <= STUCK_TICKS;) {
      const { hero, world, tick } = simulation;
      if (simulation.sinceArrival < tick - began) return isWayIn;
      if (!isWayIn && missedBy(world, hero, cell) < NEAR_ENOUGH) return true;
      const away = distance(hero, target);
      if (away < best.away - MIN_PROGRESS) best = { away, tick };
      // Short of all the way back, he could be caught on a pillar beside his line.
      isAstray = distanceToSegment(hero, from, target) > (isAstray ? BACK_ON_LINE : ASTRAY);
      const threat = this.threat();
      if (threat) {
        if (!(yield* this.fight(threat))) return false;
        best = { away: Infinity, tick: simulation.tick };
      }
      // A blow or a fight has taken him off his line. Its first cell may be a stair, so he makes for the next.
      else if (isAstray)
        yield {
          target: {
            x: from.x + Math.sign(target.x - from.x),
            y: from.y + Math.sign(target.y - from.y),
          },
        };
      else yield steer(world, hero, target, brakes);
    }
    return false;
  }

  private *act(waypoint: Waypoint): Play {
    const { simulation } = this;
    const { verb = 'step', toward = waypoint, entity = '' } = waypoint.deed ?? {};
    if (verb === 'step') return true;
    const way = { x: toward.x - waypoint.x, y: toward.y - waypoint.y };
    for (let tick = 0; tick < STUCK_TICKS; tick++) {
      const monster =
        verb === 'kill' && simulation.actors.find((actor) => actor.entity.id === entity);
      const isFaced =
        verb === 'use' &&
        contains(
          simulation.usable?.cells ?? { ...toward, width: 0, height: 0 },
          toward.x,
          toward.y,
        );
      if (verb !== 'use' && this.met.has(entity)) return yield* this.walk(waypoint, false);
      if (monster && !(yield* this.fight(monster))) return false;
      if (!monster)
        yield isFaced
          ? { use: true }
          : verb === 'use'
            ? { x: way.x * NUDGE, y: way.y * NUDGE }
            : way;
      if (isFaced || simulation.events.some(({ type }) => type === 'pushed')) {
        yield {};
        return yield* this.walk(waypoint, false);
      }
    }
    return false;
  }

  private threat(): ActorState | undefined {
    const { hero, actors, options } = this.simulation;
    if (options.hazards === false) return undefined;
    return actors.find(
      (actor) =>
        actor.behaviour === 'monster' && actor.state === 'walk' && distance(hero, actor) < THREAT,
    );
  }

  /** Until the monster is dead. It swings only where the sword meets no switch, and no other monster that it can spare. */
  private *fight(monster: ActorState): Play {
    const { simulation } = this;
    const isDummy = simulation.options.hazards === false;
    for (let tick = 0; tick < MOST_FIGHT_TICKS; tick++) {
      const { hero, actors } = simulation;
      if (!actors.includes(monster)) return true;
      const spared = actors.filter(
        (actor) =>
          actor !== monster &&
          (actor.behaviour === 'switch' || (isDummy && actor.behaviour === 'monster')),
      );
      const isClean = (ahead: Point, from: Point = hero): boolean =>
        isInSwing(from, ahead, monster) && !spared.some((actor) => isInSwing(from, ahead, actor));
      const facing = directionOf(hero.facing);
      const ways = [toward(hero, monster, 1), ...DIRECTIONS];
      const way = ways.find((each) =>
        isClean(each, { x: hero.x + each.x * 0.02, y: hero.y + each.y * 0.02 }),
      );
      if (isClean(facing)) yield { attack: true };
      else if (hero.swing !== undefined) yield {};
      else
        yield way
          ? { x: way.x * NUDGE, y: way.y * NUDGE }
          : { target: { x: monster.x, y: monster.y } };
    }
    return false;
  }
}

/** Two decimals are as fine as a gamepad, and keep a recorded run short. */
function rounded(input: Input): Input {
  const round = (value = 0): number => Math.round(value * 100) / 100 + 0;
  const { x, y, target } = input;
  return {
    ...input,
    x: round(x),
    y: round(y),
    ...(target && { target: { x: round(target.x), y: round(target.y) } }),
  };
}

/** Plays a route, from a run that has just begun. */
export function createBot(route: Route): Bot {
  let [player, play]: [Player?, Play?] = [];
  let isThrough = false;
  const next = (simulation: Simulation): Input | undefined => {
    if (simulation.status !== 'playing') return undefined;
    player ??= new Player(simulation);
    for (const { entity } of simulation.events) if (entity) player.met.add(entity.id);
    const step = (play ??= player.play(route)).next();
    // What lies under a hero who has only just begun acts in his first tick.
    if (step.done) isThrough ||= step.value === true;
    return step.done ? (simulation.tick === 0 ? {} : undefined) : rounded(step.value);
  };
  return Object.assign(next, { isThrough: () => isThrough });
}
