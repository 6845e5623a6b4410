// A winning run that needs only a stick and two buttons, worked out before a page is opened.
import { isSafe } from '@shared/logic/footing';
import { contains, type Point } from '@shared/math/geometry';
import { randomInt, seededRandom } from '@shared/math/random';
import { openPack } from '@shared/pack/pack';
import { createBot } from '@shared/proof/bot';
import { prove } from '@shared/proof/prove';
import { winningRoute, type Route } from '@shared/proof/route';
import { finish } from '@shared/proof/steps';
import type { Move } from '@shared/sim/moves';
import { findPath } from '@shared/sim/pathfinding';
import { activeArea } from '@shared/sim/range';
import { Simulation } from '@shared/sim/simulation';
import type { Input } from '@shared/sim/state';
import { Tape } from '@shared/sim/tape';
import { lengthOf, toward } from '@shared/sim/vectors';
import { terrainRowAt, type GameWorld } from '@shared/world/source';

const MOST_TRIES = 300;

export interface ThumbRun {
  readonly moves: readonly Move[];
  /** Where the hero is after each tick. */
  readonly trail: readonly Point[];
  /** As the run leaves it. */
  readonly simulation: Simulation;
}

/** Where the bot would click, a thumb steers along the way there. */
function steeringTo({ world, hero, actors }: Simulation, target: Point): Point {
  const rowAt = (x: number, y: number) => terrainRowAt(world, { x, y, z: hero.z });
  const blocked = (x: number, y: number) =>
    Boolean(rowAt(x, y).blocksWalking ?? rowAt(x, y).drops) ||
    actors.some(({ solid, cells }) => solid && contains(cells, x, y));
  const area = activeArea(world.settings, hero);
  const avoided = (x: number, y: number) => !isSafe(rowAt(x, y));
  return toward(
    hero,
    findPath({ area, blocked, avoided, barred: () => false }, hero, target)[0],
    1,
  );
}

/** In hundredths and no longer than 1, which a stick can give exactly. */
function byThumb(simulation: Simulation, { target, ...input }: Input): Input {
  const { x = 0, y = 0 } = target ? steeringTo(simulation, target) : input;
  const axis = (value: number) => Math.trunc((value / Math.max(1, lengthOf(x, y))) * 100) / 100 + 0;
  return { ...input, x: axis(x), y: axis(y) };
}

/** The bot plays, but stands still in the ticks of `rests`. `deeds` tells how far it came. */
async function playOnce(world: GameWorld, route: Route, rests: ReadonlySet<number>) {
  const [simulation, bot, tape] = [await Simulation.create(world), createBot(route), new Tape({})];
  const trail: Point[] = [];
  let deeds = 0;
  for (let wish = bot(simulation); wish; wish = bot(simulation)) {
    const isResting = rests.has(simulation.tick) && !wish.use && !wish.attack;
    const input = isResting ? {} : byThumb(simulation, wish);
    while (!simulation.step(input)) await simulation.load();
    tape.inputs.push(input);
    trail.push({ x: simulation.hero.x, y: simulation.hero.y });
    deeds += simulation.events.filter(({ type }) => type !== 'hurt' && type !== 'died').length;
  }
  return { moves: tape.toRun().moves, trail, simulation, deeds };
}

/** Where the bot dies or sticks, it plays again with a rest shortly before, which changes what it meets. */
export async function findThumbRun(pack: Uint8Array): Promise<ThumbRun> {
  const { world } = await openPack(pack, { memoryBudget: Infinity });
  await world.loadEntities();
  for (const inMap of world.maps.map(({ id }) => world.inMap(id)))
    for (const { z } of inMap.floors) await inMap.load(z);
  const { verdict, exploration, win } = finish(prove(world));
  if (!win) throw new Error(`The proof has no way to win: ${verdict}.`);
  const route = finish(winningRoute(exploration, win))!;
  const random = seededRandom(1);
  let rests = new Set<number>();
  let best = await playOnce(world, route, rests);
  for (let tries = 1; best.simulation.status !== 'won'; tries++) {
    const { tick, hero, status } = best.simulation;
    if (tries > MOST_TRIES)
      throw new Error(`The bot ends ${status} at ${hero.x}, ${hero.y} on floor ${hero.z}.`);
    const from = randomInt(random, Math.max(0, tick - 300 - 30 * tries), tick);
    const rest = Array.from({ length: randomInt(random, 5, 60) }, (_, index) => from + index);
    const tried = new Set([...rests, ...rest]);
    const run = await playOnce(world, route, tried);
    if (run.simulation.status === 'won' || run.deeds > best.deeds) [best, rests] = [run, tried];
  }
  return best;
}
