// What is dark, what shines and what stands in the way: on a floor as it was placed, or in a game.
import { getOrCreate } from '../collections';
import { restingPose } from '../draw/entities';
import { isSolid } from '../logic/rules';
import type { Point, Rect } from '../math/geometry';
import { positionOf } from '../sim/draw';
import type { Simulation } from '../sim/simulation';
import { areaOf, cellsOf, type Behaviour, type Entity } from '../world/entity';
import { findHeroStart, HERO_START, kindOf } from '../world/kinds';
import { darknessOfRoom, lightOf, lightOfKind, type Darkness, type Light } from '../world/light';
import type { Settings } from '../world/settings';
import { entitiesOf, type GameWorld, type WorldSource } from '../world/source';

/** A light where it is now. `id` is its entity's, and seeds its flicker. */
export interface Lamp extends Point {
  readonly id: string;
  readonly facing: number;
  readonly light: Light;
}

/** An entity that blocks sight. */
export interface Obstacle {
  readonly id: string;
  readonly cells: Rect;
  /** It casts the shadow of a post, as a barrel does, and not of its whole cell. */
  readonly isRound: boolean;
}

export interface Sources {
  readonly lamps: readonly Lamp[];
  readonly obstacles: readonly Obstacle[];
}

export interface Gloom {
  /** The floor's, or else the map's. */
  readonly darkness: Darkness | undefined;
  /** From the largest down, so that one within another wins. */
  readonly rooms: readonly { readonly area: Rect; readonly darkness: Darkness }[];
}

const SQUARE: readonly (Behaviour | undefined)[] = ['door', 'gate', 'block'];

/** Works something out of a floor's entities, and again only once they or their kinds have changed. */
function perFloor<T>(
  find: (world: WorldSource, z: number) => T,
): (world: WorldSource, z: number) => T {
  const found = new WeakMap<WorldSource['entities'], WeakMap<Settings, Map<string, T>>>();
  return (world, z) => {
    const bySettings = getOrCreate(found, world.entities, () => new WeakMap());
    const byFloor = getOrCreate(bySettings, world.settings, () => new Map<string, T>());
    return getOrCreate(byFloor, world.floor(z)?.id ?? '', () => find(world, z));
  };
}

const roomsOn = perFloor((world, z): Gloom['rooms'] =>
  entitiesOf(world, z)
    .filter(({ darkness }) => darkness)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((entity) => {
      const kind = kindOf(world.settings, entity.kind);
      const [area, darkness] = [areaOf(kind, entity), darknessOfRoom(kind, entity)];
      return area && darkness ? { area, darkness } : [];
    })
    .sort(({ area: a }, { area: b }) => b.width * b.height - a.width * a.height),
);

/** Undefined for a floor that is dark nowhere. */
export function gloomOf(world: WorldSource & Partial<GameWorld>, z: number): Gloom | undefined {
  const floor = world.floor(z);
  if (!floor) return undefined;
  const darkness = floor.darkness ?? world.map?.darkness;
  const rooms = roomsOn(world, z);
  const isDark = darkness?.amount || rooms.some((room) => room.darkness.amount > 0);
  return isDark ? { darkness, rooms } : undefined;
}

function obstacleOf({ id }: Entity, plays: Behaviour | undefined, cells: Rect): Obstacle {
  return { id, cells, isRound: cells.width * cells.height === 1 && !SQUARE.includes(plays) };
}

/** As the game begins. */
export const placedSources = perFloor((world, z): Sources => {
  const lamps: Lamp[] = [];
  const obstacles: Obstacle[] = [];
  for (const entity of entitiesOf(world, z)) {
    const { id, x, y, facing } = entity;
    const kind = kindOf(world.settings, entity.kind);
    const light = lightOf(kind, entity);
    if (light) lamps.push({ id, x, y, facing, light });
    const isOpen = kind?.plays === 'gate' && restingPose(world, entity).state === 'open';
    if (isSolid(kind, entity) && !isOpen)
      obstacles.push(obstacleOf(entity, kind?.plays, cellsOf(kind, entity)));
  }
  return { lamps, obstacles };
});

const heroStartOf = perFloor((world) => ({ start: findHeroStart(world) }));

/** The hero keeps the light of the start that he began at, from map to map. */
export function heroLamps(
  firstWorld: WorldSource,
  { x, y, facing }: Omit<Lamp, 'id' | 'light'>,
): Lamp[] {
  const { start } = heroStartOf(firstWorld, firstWorld.floors[0]?.z ?? 0);
  const kind = kindOf(firstWorld.settings, start?.kind ?? HERO_START);
  const light = start ? lightOf(kind, start) : lightOfKind(kind);
  const id = start?.id ?? HERO_START;
  return light ? [{ id, x, y, facing, light }] : [];
}

export function playingSources(simulation: Simulation, blend: number): Sources {
  const { settings } = simulation.world;
  const { firstWorld, hero } = simulation;
  const lamps = heroLamps(firstWorld, { ...positionOf(hero, blend), facing: hero.facing });
  const obstacles: Obstacle[] = [];
  for (const actor of simulation.actors) {
    const { entity, kind, facing } = actor;
    // A shot has its turret's entity.
    const light = kind === entity.kind && lightOf(kindOf(settings, kind), entity);
    if (light) lamps.push({ id: entity.id, ...positionOf(actor, blend), facing, light });
    if (actor.solid) obstacles.push(obstacleOf(entity, actor.behaviour, actor.cells));
  }
  return { lamps, obstacles };
}
