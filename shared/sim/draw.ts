import { matchLook, type MatchedPart } from '../assets/characters';
import type { DrawList, DrawSource } from '../draw/drawList';
import { drawParts, entityParts, restingPose } from '../draw/entities';
import { depthOf, pictureReach } from '../draw/picture';
import { TICK } from '../logic/rules';
import { directionOf } from '../math/angle';
import { contains, grow, type Point, type Rect } from '../math/geometry';
import type { Entity } from '../world/entity';
import type { WorldSource } from '../world/source';
import type { Simulation } from './simulation';
import type { ActorState, BodyState } from './state';
import { between, distance } from './vectors';

/** In tiles: how far outside the screen an actor can stand and still show. */
export const SIGHT_MARGIN = 4;
/** In tiles. */
const LINK_SPACING = 0.3;
const SLASH_OFFSET = 0.55;
const BLINK_TICKS = 4;
const BLINK_OPACITY = 0.35;
const FLAT_UNLESS_SOLID = new Set<ActorState['behaviour']>([
  'exit',
  'prop',
  'door',
  'gate',
  'switch',
  'plate',
  'portal',
  'sign',
  'checkpoint',
]);

interface Figure {
  readonly parts: readonly MatchedPart[];
  readonly at: Point & Pick<Entity, 'picture'> & { readonly source: DrawSource };
  /** Lower ones are drawn first. */
  readonly depth: number;
  readonly opacity?: number;
  /** Its own animation clock, in milliseconds. */
  readonly time?: number;
  /** For rigs, and parts that play once. */
  readonly stateTicks?: number;
}

/** Where a body is `blend` of the way from the last tick to this one. */
export function positionOf(body: BodyState, blend: number): Point {
  return between({ x: body.lastX, y: body.lastY }, body, blend);
}

function partsOfLook(world: WorldSource, look: string, facing: number): MatchedPart[] {
  return matchLook(world.library, world.settings.characters, look, { facing, state: 'idle' });
}

const lastMatches = new WeakMap<ActorState, { asked: unknown[]; parts: MatchedPart[] }>();

/** The art that shows an actor now. It is matched again only when something that decides it changes. */
export function actorParts(world: WorldSource, actor: ActorState): MatchedPart[] {
  const { kind, entity, facing, state } = actor;
  const asked = [world.library, world.settings, entity, facing, state];
  const last = lastMatches.get(actor);
  if (last?.asked.every((each, index) => each === asked[index])) return last.parts;
  const parts =
    kind === entity.kind
      ? entityParts(world, entity, { ...restingPose(world, entity), facing, state })
      : partsOfLook(world, kind, facing);
  lastMatches.set(actor, { asked, parts });
  return parts;
}

function opacityOf({ hurt }: BodyState): number {
  return Math.floor(hurt / BLINK_TICKS) % 2 === 1 ? BLINK_OPACITY : 1;
}

/** What the hero walks over or through never hides him. */
export function liesFlat({ behaviour, solid }: Pick<ActorState, 'behaviour' | 'solid'>): boolean {
  return !solid && FLAT_UNLESS_SOLID.has(behaviour);
}

function chainLinks(world: WorldSource, anchor: Point, ball: Figure['at']): Figure[] {
  const parts = partsOfLook(world, 'chain', 0);
  const links = Math.ceil(distance(anchor, ball) / LINK_SPACING - 0.1);
  return Array.from({ length: links }, (_, link) => ({
    parts,
    at: { ...between(anchor, ball, link / links), source: ball.source },
    depth: -Number.MAX_SAFE_INTEGER,
  }));
}

function actorFigures(world: WorldSource, actor: ActorState, blend: number): Figure[] {
  const picture = actor.kind === actor.entity.kind ? actor.entity.picture : undefined;
  const source = { type: 'entity', entity: actor.entity } as const;
  const at = { ...positionOf(actor, blend), picture, source };
  const depth = depthOf(liesFlat(actor) ? at.y - 1 : at.y, picture);
  const figure = {
    parts: actorParts(world, actor),
    at,
    depth,
    opacity: opacityOf(actor),
    stateTicks: actor.stateTicks,
  };
  return actor.behaviour === 'ball_chain'
    ? [...chainLinks(world, actor.entity, at), figure]
    : [figure];
}

function heroFigures({ world, hero, parts }: Simulation, blend: number): Figure[] {
  const at = { ...positionOf(hero, blend), source: { type: 'hero' } } as const;
  const figure = { parts, at, depth: at.y, opacity: opacityOf(hero), stateTicks: hero.stateTicks };
  if (hero.swing === undefined) return [figure];
  const ahead = directionOf(hero.facing);
  const tip = { ...at, x: at.x + ahead.x * SLASH_OFFSET, y: at.y + ahead.y * SLASH_OFFSET };
  const time = hero.swing * TICK * 1000;
  return [figure, { parts: partsOfLook(world, 'slash', hero.facing), at: tip, depth: tip.y, time }];
}

/**
 * Adds the hero and all in play that can show in an area of cells, the further ones first. Draw the
 * ground before. `blend` goes from 0, the last tick, to 1, this one.
 */
export function drawActors(list: DrawList, simulation: Simulation, area: Rect, blend = 1): void {
  const reach = grow(area, SIGHT_MARGIN);
  const shows = ({ x, y }: Point): boolean => contains(reach, x, y);
  const hangsIn = ({ x, y, entity }: ActorState): boolean =>
    !!entity.picture && contains(grow(area, pictureReach(simulation.world, entity)), x, y);
  const figures = simulation.actors
    .filter(
      (actor) =>
        shows(actor) || hangsIn(actor) || (actor.behaviour === 'ball_chain' && shows(actor.entity)),
    )
    .flatMap((actor) => actorFigures(simulation.world, actor, blend))
    .concat(heroFigures(simulation, blend))
    .sort((a, b) => a.depth - b.depth);
  for (const { parts, at, opacity, time, depth, stateTicks } of figures) {
    const inState = stateTicks === undefined ? time : stateTicks * TICK * 1000;
    const rig = parts[0]?.rig;
    // A rig has one clock, so that its frames, its keys and its events stay in step.
    if (rig) drawParts(list, parts, at, opacity, inState, depth);
    else
      for (const part of parts)
        drawParts(list, [part], at, opacity, part.asset?.once ? inState : time, depth);
  }
  list.sortRaised();
}
