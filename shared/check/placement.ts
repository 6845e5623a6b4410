import { compareText } from '../collections';
import { isWall } from '../logic/footing';
import { cellOf, contains, type Place } from '../math/geometry';
import { holds } from '../world/condition';
import type { Behaviour, Entity } from '../world/entity';
import { isHeroStart, kindOf } from '../world/kinds';
import { terrainAt, type WorldSource } from '../world/source';
import { stairStep, terrainTable, type TerrainRow } from '../world/terrain';
import { EMPTY_HANDED } from './explore';
import type { Findings } from './problem';
import { onceEvery, type Steps } from './steps';
import { paintedCells, placeKey, type Survey, type Thing } from './survey';
import type { Step, WalkMap } from './walkMap';

/** These do nothing in a wall. Scenery, turrets, anchors and kinds that play nothing may belong there. */
const NEEDS_FLOOR = new Set<Behaviour | undefined>([
  'crate',
  'monster',
  'key',
  'door',
  'pickup',
  'exit',
]);

export function entityLabel({ kind, name }: Entity): string {
  return name ? `${kind} "${name}"` : kind;
}

function rowAt(world: WorldSource, place: Place): TerrainRow {
  const { x, y } = cellOf(place);
  return terrainTable(world.settings).at(terrainAt(world, x, y, place.z));
}

function whereOn({ name, drops }: TerrainRow): string {
  if (drops) return 'over a pit';
  return name === 'wall'
    ? 'in a wall'
    : name === 'void'
      ? 'in the void'
      : `on ${name}, which blocks walking`;
}

/** The one that counts comes first. */
export function heroStarts({ settings }: WorldSource, entities: readonly Entity[]): Entity[] {
  return entities
    .filter((entity) => isHeroStart(settings, entity))
    .sort((a, b) => compareText(a.id, b.id));
}

/** Returns where the hero first stands, if he can begin. */
export function checkHeroStart(
  world: WorldSource,
  map: WalkMap,
  [start, ...extras]: readonly Entity[],
  findings: Findings,
): Step | undefined {
  if (!start) return undefined;
  for (const extra of extras) {
    const message = `This hero start is not used: the hero begins at the one on floor ${start.z}.`;
    findings.add('extra-hero-start', message, extra);
  }
  const row = rowAt(world, start);
  const covers = ({ entity, cells }: Thing): boolean =>
    entity.z === start.z && contains(cells, start.x, start.y);
  const blocker = isWall(row)
    ? undefined
    : [...map.survey.obstacles, ...map.survey.doors].find(covers);
  const arrival = map.arrive(start);
  if (!blocker && arrival && holds(arrival.needs, EMPTY_HANDED)) return arrival;
  // The other end of its stair is blocked, which is reported there.
  if (!blocker && !isWall(row) && !row.drops && !row.needs) return undefined;
  const where = blocker ? `in the same cell as a ${blocker.entity.kind}` : whereOn(row);
  findings.add('hero-start-blocked', `The hero start is ${where}.`, start);
  return undefined;
}

export function* checkEntities(
  world: WorldSource,
  entities: readonly Entity[],
  survey: Survey,
  findings: Findings,
): Steps<void> {
  const due = onceEvery(256);
  for (const entity of entities) {
    const kind = kindOf(world.settings, entity.kind);
    const row = rowAt(world, entity);
    if (!kind)
      findings.add(
        'unknown-kind',
        `The project has no kind of entity named "${entity.kind}".`,
        entity,
      );
    else if (NEEDS_FLOOR.has(kind.plays) && (isWall(row) || row.drops))
      findings.add('entity-in-wall', `The ${entityLabel(entity)} is ${whereOn(row)}.`, entity);
    if (due()) yield;
  }
  const stairs = new Set(survey.stairs.map(placeKey));
  for (const obstacle of stairs.size > 0 ? survey.obstacles : []) {
    for (const cell of paintedCells(world, obstacle)) {
      const { entity } = obstacle;
      if (stairs.has(placeKey(cell)))
        findings.add('stair-blocked', `The ${entityLabel(entity)} blocks a stair.`, {
          ...cell,
          id: entity.id,
        });
      if (due()) yield;
    }
  }
}

/** A stair to a floor that could not be read is not at fault, and should not be "mended". */
export function checkLoneStairs(
  world: WorldSource,
  { loneStairs }: Survey,
  unreadFloors: ReadonlySet<number | undefined>,
  findings: Findings,
): void {
  for (const stair of loneStairs) {
    const step = stairStep(rowAt(world, stair).value);
    if (unreadFloors.has(stair.z + step)) continue;
    const [way, back] = step > 0 ? ['up', 'down'] : ['down', 'up'];
    const message = `These stairs ${way} have no stairs ${back} at the same cell of floor ${stair.z + step}.`;
    findings.add('unpaired-stair', message, stair);
  }
}
