import { compareText } from '../collections';
import { allows } from '../logic/deeds';
import { isWall } from '../logic/footing';
import { covers, Rulebook } from '../logic/rulebook';
import { arrival } from '../logic/ways';
import type { Plan } from '../proof/plan';
import { onceEvery, type Steps } from '../proof/steps';
import type { Behaviour, Entity } from '../world/entity';
import { isHeroStart, kindOf } from '../world/kinds';
import { terrainRowAt, type WorldSource } from '../world/source';
import { stairStep, type TerrainRow } from '../world/terrain';
import type { Findings } from './problem';

/** These do nothing in a wall. Scenery, turrets, anchors and kinds that play nothing may belong there. */
const NEEDS_FLOOR = new Set<Behaviour | undefined>([
  'crate',
  'monster',
  'key',
  'door',
  'pickup',
  'exit',
  'item',
  'gate',
  'plate',
  'block',
  'portal',
  'checkpoint',
]);

export function entityLabel({ kind, name }: Entity): string {
  return name ? `${kind} "${name}"` : kind;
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

export function checkHeroStart(
  book: Rulebook,
  [start, ...extras]: readonly Entity[],
  findings: Findings,
): void {
  if (!start) return;
  for (const extra of extras) {
    const message = `This hero start is not used: the hero begins at the one on floor ${start.z}.`;
    findings.add('extra-hero-start', message, extra);
  }
  const spot = book.spotOf(start)!;
  const deed = arrival(book, spot);
  if (deed && allows([], deed)) return;
  const row = book.rowAt(spot);
  const blocker =
    !isWall(row) && book.thingsOn(spot).all.find((thing) => thing.bars && covers(thing, spot));
  const where = blocker ? `in the same cell as a ${blocker.entity.kind}` : whereOn(row);
  findings.add('hero-start-blocked', `The hero start is ${where}.`, start);
}

export function* checkEntities(
  world: WorldSource,
  entities: readonly Entity[],
  findings: Findings,
): Steps<void> {
  const due = onceEvery(256);
  for (const entity of entities) {
    const kind = kindOf(world.settings, entity.kind);
    const row = terrainRowAt(world, entity);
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
}

/** A stair to a floor that could not be read is not at fault, and should not be "mended". */
export function checkStairs(
  book: Rulebook,
  { stairs, loneStairs }: Plan,
  unreadFloors: ReadonlySet<number | undefined>,
  findings: Findings,
): void {
  for (const { map, ...stair } of stairs) {
    for (const { bars, entity } of book.thingsAt({ map, ...stair }))
      if (bars === 'always')
        findings.add('stair-blocked', `The ${entityLabel(entity)} blocks a stair.`, {
          ...stair,
          id: entity.id,
        });
  }
  for (const { map, ...stair } of loneStairs) {
    const step = stairStep(book.terrainAt({ map, ...stair }));
    if (unreadFloors.has(stair.z + step)) continue;
    const [way, back] = step > 0 ? ['up', 'down'] : ['down', 'up'];
    const message = `These stairs ${way} have no stairs ${back} at the same cell of floor ${stair.z + step}.`;
    findings.add('unpaired-stair', message, stair);
  }
}
