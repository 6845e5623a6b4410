// What a click or a tap means, as the input that keys or a stick could have given.
import { pixelRect, type DrawItem } from '@shared/draw/drawList';
import { isSafe } from '@shared/logic/footing';
import { directionOf } from '@shared/math/angle';
import { cellOf, contains, unionOf, type Point, type Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { centreOf } from '@shared/sim/cells';
import type { Simulation } from '@shared/sim/simulation';
import type { ActorState, Input } from '@shared/sim/state';
import { toward } from '@shared/sim/vectors';
import { terrainRowAt } from '@shared/world/source';
import { hundredths } from './gamepad';

/** A push that turns the hero and hardly moves him. */
const NUDGE = 0.3;
/** The cosine of the angle within which he faces a place well enough. */
const FACED = 0.9;
/** He gives up after so many ticks of turning to a thing, or of leaning on a block. */
const PATIENCE = 30;
/** In tiles a second. */
const STILL = 0.05;

/** The input for each tick until a click has been carried out. */
export type Errand = Generator<Input, void, void>;

/** Turns the hero towards a place, unless he faces it. */
export function turningTo({ hero }: Simulation, place: Point): Input {
  const [way, ahead] = [toward(hero, place, 1), directionOf(hero.facing)];
  if (way.x * ahead.x + way.y * ahead.y >= FACED && hero.path.length === 0) return {};
  return { x: hundredths(way.x * NUDGE), y: hundredths(way.y * NUDGE) };
}

/** The middle of the cell of an area that is nearest to a place. */
function nearestIn({ x, y, width, height }: Rect, place: Point): Point {
  return centreOf({ x: clamp(place.x, x, x + width - 1), y: clamp(place.y, y, y + height - 1) });
}

/** The step onto a thing, from a cell that shares a side with it. */
function stepTo({ cells }: ActorState, from: Point): Point | undefined {
  const [here, there] = [cellOf(from), cellOf(nearestIn(cells, from))];
  const step = { x: there.x - here.x, y: there.y - here.y };
  return Math.abs(step.x) + Math.abs(step.y) === 1 ? step : undefined;
}

function answersClicks({ behaviour, state }: ActorState): boolean {
  if (behaviour === 'chest') return state !== 'open';
  return behaviour === 'switch' || behaviour === 'sign' || behaviour === 'block';
}

/** The foremost thing whose picture covers a place, or else the one whose cells do. */
function thingAt(
  { actors, usable, world }: Simulation,
  place: Point,
  drawn: readonly DrawItem[],
): ActorState | undefined {
  const { tileSize } = world.settings;
  const isPictured = ({ entity }: ActorState): boolean => {
    const parts = drawn.filter(
      ({ source }) => source?.type === 'entity' && source.entity === entity,
    );
    const box = unionOf(parts.map(pixelRect));
    return box !== undefined && contains(box, place.x * tileSize, place.y * tileSize);
  };
  const things = actors.filter(answersClicks).sort((a, b) => b.y - a.y);
  // One that can be neither seen nor bumped into stays hidden until he is next to it.
  const isFound = (thing: ActorState): boolean =>
    (thing.solid || thing === usable) && contains(thing.cells, place.x, place.y);
  return things.find(isPictured) ?? things.find(isFound);
}

function* walkTo({ hero }: Simulation, target: Point): Errand {
  yield { target };
  while (hero.path.length > 0) yield {};
}

function* operate(simulation: Simulation, thing: ActorState, place: Point): Errand {
  const { hero } = simulation;
  // Several signs may share a cell, and the game picks among them.
  const isAtHand = (): boolean => {
    const { usable } = simulation;
    return usable !== undefined && contains(thing.cells, usable.x, usable.y);
  };
  const turn = (): Input => turningTo(simulation, nearestIn(thing.cells, hero));
  if (!isAtHand()) yield* walkTo(simulation, nearestIn(thing.cells, place));
  for (let tick = 0; tick < PATIENCE && !isAtHand() && stepTo(thing, hero); tick++) yield turn();
  if (isAtHand()) yield { ...turn(), use: true };
}

/** From afar he only walks up, since a push from a side that was not chosen may wedge the block. */
function* push(simulation: Simulation, block: ActorState): Errand {
  const { hero, world } = simulation;
  const from = centreOf(block.cells);
  if (!stepTo(block, hero.path.at(-1) ?? hero)) return yield { target: from };
  while (hero.path.length > 0) yield {};
  for (let leaned = 0; contains(block.cells, from.x, from.y);) {
    const step = stepTo(block, hero);
    if (hero.speed < STILL) leaned++;
    if (!step || leaned > PATIENCE) return;
    yield step;
  }
  // He follows it, so that the next click pushes it again.
  if (isSafe(terrainRowAt(world, { ...from, z: hero.z }))) yield { target: from };
}

/** A click on a thing uses or pushes it. Any other sends the hero there. `drawn` is the last frame. */
export function* clickOn(simulation: Simulation, place: Point, drawn: readonly DrawItem[]): Errand {
  const thing = thingAt(simulation, place, drawn);
  if (!thing) return yield { target: place };
  const errand =
    thing.behaviour === 'block' ? push(simulation, thing) : operate(simulation, thing, place);
  for (const input of errand) {
    yield input;
    if (simulation.status !== 'playing' || !simulation.actors.includes(thing)) return;
  }
}
