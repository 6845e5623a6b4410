import type { Spot } from '../logic/rulebook';
import { cellOf, type Place } from '../math/geometry';
import type { Run } from '../sim/moves';
import { Simulation } from '../sim/simulation';
import type { SavedGame } from '../sim/state';
import { Tape } from '../sim/tape';
import { findHeroStart } from '../world/kinds';
import type { GameWorld } from '../world/source';
import { createBot } from './bot';
import { Chart } from './chart';
import { beginning, Exploration } from './exploration';
import { BUDGET } from './prove';
import { relevantRules } from './relevance';
import { winningRoute, type Route } from './route';
import { finish, type Steps } from './steps';

/** Lets other work through, or gives up by throwing. */
type Pause = () => Promise<void>;

export interface BotRun {
  readonly run: Run;
  readonly simulation: Simulation;
  /** It won, or came to the end of a route that leads to no exit. */
  readonly succeeded: boolean;
}

async function playOnce(
  world: GameWorld,
  route: Route,
  hazards: boolean,
  pause?: Pause,
): Promise<BotRun> {
  const tape = new Tape(hazards ? {} : { hazards });
  const simulation = await Simulation.create(world, tape.options);
  const bot = createBot(route);
  for (let input = bot(simulation); input; input = bot(simulation)) {
    while (!simulation.step(input)) await simulation.load();
    tape.inputs.push(input);
    if (pause) await pause();
  }
  return {
    run: tape.toRun(),
    simulation,
    succeeded: simulation.status === 'won' || bot.isThrough(),
  };
}

/**
 * Has the bot play a route in the real simulation. Where the hazards kill it or knock it off its route,
 * it plays again with them off. A trap is played so from the first, since a blow could change the story.
 */
export async function playRoute(
  world: GameWorld,
  route: Route,
  toWin = true,
  pause?: Pause,
): Promise<BotRun> {
  const first = toWin && (await playOnce(world, route, true, pause));
  return first && first.simulation.status === 'won' ? first : playOnce(world, route, false, pause);
}

/** The game of a player who has come to a cell of a world's map by a short way. Undefined if none can. */
export async function progressAt(world: GameWorld, place: Place): Promise<SavedGame | undefined> {
  const cell = { ...cellOf(place), z: place.z, map: world.map.id };
  for (const from of new Set([world.inMap(world.maps[0]!.id), world.inMap(world.map.id)])) {
    const route = findHeroStart(from) && finish(routeTo(from, cell));
    const played = route && (await playRoute(from, route, false));
    if (played?.succeeded) return played.simulation.save();
  }
  return undefined;
}

/** Takes the cell for the only exit. */
function* routeTo(world: GameWorld, cell: Spot): Steps<Route | undefined> {
  const book = relevantRules(world, (_, play) => (play?.wins ? { bars: 'always' } : play));
  const start = findHeroStart(world)!;
  const chart = yield* Chart.of(book, world.map.id);
  chart.addExit(cell, start);
  const begin = beginning(chart, book.spotOf(start)!);
  const exploration = begin && (yield* Exploration.of(chart, begin, { budget: BUDGET }));
  const win = exploration && (yield* exploration.findWin());
  return win && (yield* winningRoute(exploration!, win));
}
