import { eventsBetween, type Clip } from '../assets/clip';
import { TICK } from '../logic/rules';
import { kindOf } from '../world/kinds';
import { actorParts } from './draw';
import type { Simulation } from './simulation';
import type { BodyState } from './state';

interface PassedEvent {
  readonly name: string;
  readonly body: BodyState;
  readonly kind: string;
}

function passedBy(body: BodyState, kind: string, clip: Clip | undefined): PassedEvent[] {
  const timeAt = (ticks: number): number => ticks * TICK * 1000;
  if (!clip) return [];
  const events = eventsBetween(clip, timeAt(body.stateTicks - 1), timeAt(body.stateTicks));
  return events.map(({ name }) => ({ name, body, kind }));
}

/** The events that clips passed in the last tick, and whether the hero's clip times his steps. */
export function clipEvents(game: Simulation): { passed: PassedEvent[]; timesSteps: boolean } {
  const { world, hero, actors } = game;
  const eventful = world.library.media('clip').assets.filter(({ clip }) => clip!.events.length > 0);
  if (eventful.length === 0) return { passed: [], timesSteps: false };
  const looks = new Set<string | undefined>(eventful.map(({ type }) => type));
  const own = game.status === 'playing' ? game.parts[0]?.rig?.clip?.clip : undefined;
  const others = actors
    .filter(({ kind }) => looks.has(kindOf(world.settings, kind)?.look))
    .flatMap((actor) => passedBy(actor, actor.kind, actorParts(world, actor)[0]?.rig?.clip?.clip));
  return {
    passed: [...passedBy(hero, 'hero', own), ...others],
    timesSteps: own?.events.some(({ name }) => name === 'footstep') ?? false,
  };
}
