import { cellOf, type Place } from '../math/geometry';
import { isObstacle } from '../sim/rules';
import type { Entity } from '../world/entity';
import { builtInKind, findHeroStart, HERO_START, kindOf } from '../world/kinds';
import { terrainAt, type WorldSource } from '../world/source';
import { stairStep, Terrain } from '../world/terrain';
import { Visit, type Reach } from './explore';
import type { Findings } from './problem';
import { onceEvery, type Steps } from './steps';
import { isInWall, placeKey, type Survey } from './survey';
import type { WalkMap } from './walkMap';

/** Kinds that do nothing in a wall. Scenery, turrets, anchors and the user's own kinds may belong there. */
const NEEDS_FLOOR = new Set(['crate', 'monster', 'key', 'door', 'pickup', 'exit']);

export function entityLabel({ kind, name }: Entity): string {
  return name ? `${kind} "${name}"` : kind;
}

function terrainOf(world: WorldSource, place: Place): number {
  const { x, y } = cellOf(place);
  return terrainAt(world, x, y, place.z);
}

function wallOrVoid(world: WorldSource, place: Place): string {
  return terrainOf(world, place) === Terrain.Wall ? 'in a wall' : 'in the void';
}

/** Returns the hero start, if the hero can begin there. */
export function checkHeroStart(
  world: WorldSource,
  { fixtures }: Survey,
  findings: Findings,
): Entity | undefined {
  const start = findHeroStart(world);
  if (!start) {
    if (world.floors.length > 0)
      findings.add('no-hero-start', 'There is no hero start. Place one on a floor cell.');
    return undefined;
  }
  const fixture = fixtures.get(placeKey(start));
  const blocker = fixture?.obstacle?.kind ?? (fixture?.locks.length ? 'door' : undefined);
  if (!blocker && !isInWall(world, start)) return start;
  const where = blocker ? `in the same cell as a ${blocker}` : wallOrVoid(world, start);
  findings.add('hero-start-blocked', `The hero start is ${where}.`, start);
  return undefined;
}

export function* checkEntities(
  world: WorldSource,
  { fixtures }: Survey,
  findings: Findings,
): Steps<void> {
  const start = findHeroStart(world);
  const due = onceEvery(256);
  for (const entity of world.entities.values()) {
    const { kind } = entity;
    if (kind === HERO_START && entity !== start) {
      const message = `This hero start is not used: the hero begins at the one on floor ${start!.z}.`;
      findings.add('extra-hero-start', message, entity);
    } else if (!kindOf(world.settings, kind)) {
      findings.add('unknown-kind', `The project has no kind of entity named "${kind}".`, entity);
    } else if (NEEDS_FLOOR.has(kind) && isInWall(world, entity)) {
      const message = `The ${entityLabel(entity)} is ${wallOrVoid(world, entity)}.`;
      findings.add('entity-in-wall', message, entity);
    } else if (
      isObstacle(builtInKind(entity.kind), entity) &&
      fixtures.get(placeKey(entity))?.partner
    ) {
      findings.add('stair-blocked', `The ${entityLabel(entity)} blocks a stair.`, entity);
    }
    if (due()) yield;
  }
}

/** A stair to a floor that could not be read is not at fault, and should not be "mended". */
export function checkLoneStair(
  world: WorldSource,
  stair: Place,
  unreadFloors: ReadonlySet<number | undefined>,
  findings: Findings,
): void {
  const step = stairStep(terrainOf(world, stair));
  if (unreadFloors.has(stair.z + step)) return;
  const [way, back] = step > 0 ? ['up', 'down'] : ['down', 'up'];
  const message = `These stairs ${way} have no stairs ${back} at the same cell of floor ${stair.z + step}.`;
  findings.add('unpaired-stair', message, stair);
}

/** A landing with no free cell beside it holds the hero for good, unless it is the exit. */
export function checkLandings(map: WalkMap, { visits }: Reach, findings: Findings): void {
  const exits = new Set(map.survey.exits.map((exit) => map.nodeAt(exit)));
  for (const gate of map.gates) {
    const node = map.nodeAt(gate);
    const isTrap = gate.partner && map.beside(node).length === 0 && !exits.has(node);
    if (isTrap && visits[node] === Visit.Stood)
      findings.add(
        'stair-trap',
        'The hero cannot step off this stair: no free cell lies beside it.',
        gate,
      );
  }
}
