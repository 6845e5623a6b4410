import type { TagValues } from '../assets/tags';
import { fieldOf } from '../logic/rules';
import type { Place, Point } from '../math/geometry';
import { cellAt } from '../world/chunk';
import type { CueType } from '../world/cueTypes';
import { THEME } from '../world/floor';
import { kindOf } from '../world/kinds';
import { terrainRowAt, type WorldSource } from '../world/source';
import { tileIndex } from '../world/tiles';
import { clipEvents } from './clipEvents';
import type { Simulation } from './simulation';
import type { ActorState, GameEvent } from './state';
import { lengthOf } from './vectors';

/** Something to hear or see: a query for the matcher, at a position on the hero's floor. */
export interface Cue extends Point {
  readonly type: string;
  readonly tags: TagValues;
  readonly weights?: Readonly<Record<string, number>>;
}

/** In tiles. The first step of a walk comes sooner. */
const STRIDE = 1.3;
const FIRST_STRIDE = 0.2;
/** A step in water is a splash, in any theme. */
const WEIGHTS = { terrain: 2 };
const HERO = { kind: 'hero' };

/** The terrain and the theme underfoot. */
export function groundTags(world: WorldSource, place: Place): TagValues {
  const cell = cellAt(world.grid(place.z, THEME), Math.floor(place.x), Math.floor(place.y));
  const theme = world.palette.entries[tileIndex(cell)] || world.floor(place.z)?.theme;
  return { terrain: terrainRowAt(world, place).name, ...(theme && { theme }) };
}

function cue(type: CueType, { x, y }: Point, tags: TagValues = {}): Cue {
  return { type, tags, weights: WEIGHTS, x, y };
}

/** Tells what happens in one game, which it only reads. */
export class Cues {
  private tick: number;
  private untilStep = FIRST_STRIDE;
  /** The monsters and gates in play, as they were a tick ago. */
  private watched = new Map<ActorState, Pick<ActorState, 'hurt' | 'state'>>();

  constructor(readonly simulation: Simulation) {
    this.tick = simulation.tick;
    this.ofActors();
  }

  /** Call it after each step. It gives that tick's cues, once. */
  read(): Cue[] {
    const { tick, events } = this.simulation;
    if (tick === this.tick) return [];
    this.tick = tick;
    const { passed, timesSteps } = clipEvents(this.simulation);
    return [
      ...this.ofHero(timesSteps),
      ...passed.map(({ name, body, kind }) => ({
        type: name,
        tags: { ...groundTags(this.simulation.world, body), kind },
        x: body.x,
        y: body.y,
      })),
      ...events.flatMap((event) => this.ofEvent(event)),
      ...this.ofActors(),
    ];
  }

  private ofHero(clipTimesSteps: boolean): Cue[] {
    const { hero, world, status } = this.simulation;
    const cues = hero.swing === 0 ? [cue('swing', hero)] : [];
    const walked = lengthOf(hero.x - hero.lastX, hero.y - hero.lastY);
    if (clipTimesSteps || hero.state === 'idle' || status !== 'playing')
      this.untilStep = FIRST_STRIDE;
    else if ((this.untilStep -= walked) <= 0) {
      this.untilStep = STRIDE;
      cues.push(cue('footstep', hero, groundTags(world, hero)));
    }
    return cues;
  }

  private ofEvent({ type, entity }: GameEvent): Cue[] {
    const { hero, world } = this.simulation;
    if (type === 'won') return [cue('win', hero)];
    if (type === 'hurt') return [cue('hit', hero, HERO)];
    if (type === 'died') return [cue('hit', hero, HERO), cue('death', hero, HERO)];
    if (!entity) return [cue('stairs', hero)];
    const definition = kindOf(world.settings, entity.kind);
    const plays = definition?.plays;
    const at = [...this.watched.keys()].find((actor) => actor.entity === entity) ?? entity;
    const tags = { kind: entity.kind };
    if (type === 'killed') return [cue('hit', at, tags), cue('death', at, tags)];
    if (type === 'pushed') return [cue('push', hero, groundTags(world, hero))];
    if (type === 'took') {
      const variant = fieldOf(definition, entity, 'variant');
      return [cue('pickup', at, typeof variant === 'string' ? { ...tags, variant } : tags)];
    }
    if (plays === 'door') return [cue('door', at, { ...tags, state: 'open' })];
    if (plays === 'chest' || plays === 'switch') return [cue(plays, at, tags)];
    return plays === 'checkpoint' ? [cue(plays, at)] : [];
  }

  private ofActors(): Cue[] {
    const before = this.watched;
    const cues: Cue[] = [];
    this.watched = new Map();
    for (const actor of this.simulation.actors) {
      const { behaviour, kind, hurt, state } = actor;
      if (behaviour !== 'monster' && behaviour !== 'gate') continue;
      this.watched.set(actor, { hurt, state });
      const was = before.get(actor) ?? actor;
      if (hurt > was.hurt) cues.push(cue('hit', actor, { kind }));
      if (behaviour === 'gate' && state !== was.state)
        cues.push(cue('door', actor, { kind, state }));
    }
    return cues;
  }
}
