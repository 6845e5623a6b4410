import type { Entity } from '../world/entity';
import type { GameWorld } from '../world/source';
import { checkAreas } from './areas';
import { checkDeadEnds, checkLandings } from './deadEnds';
import { explore, type Reach } from './explore';
import { checkFields } from './fields';
import { checkDoors, checkExits, checkKeys } from './locks';
import { checkEntities, checkHeroStart, checkLoneStairs, heroStarts } from './placement';
import { Findings } from './problem';
import { checkAssetUses } from './references';
import type { Steps } from './steps';
import { survey } from './survey';
import { checkTerrainInUse } from './terrains';
import { WalkMap, type Step } from './walkMap';

export interface MapCheck {
  readonly mapId: string;
  readonly findings: Findings;
  /** The ids of the entities that its fields refer to, in any map. */
  readonly targets: ReadonlySet<string>;
  readonly map: WalkMap;
  /** These two are undefined where the hero has nowhere to begin. */
  readonly start?: Step;
  readonly reach?: Reach;
}

function* checkWays(
  world: GameWorld,
  map: WalkMap,
  start: number,
  findings: Findings,
): Steps<Reach> {
  const reach = yield* explore(map, start);
  const traps = checkLandings(map, reach, findings);
  if (reach.complete) {
    yield* checkKeys(map, start, reach, findings);
    checkExits(map, reach, findings);
    yield* checkAreas(world, map, reach, findings);
    if (yield* checkDeadEnds(map, start, traps, findings)) return reach;
  }
  const doubt = reach.complete
    ? 'Dead ends were not looked for'
    : 'What can be reached is not known';
  findings.add(
    'not-proved',
    `${doubt}: there are too many orders in which to fetch the keys and coins.`,
  );
  return reach;
}

/** `entities` are the map's own. `unreadFloors` are the numbers of its floors whose files are damaged. */
export function* checkMap(
  world: GameWorld,
  entities: readonly Entity[],
  unreadFloors: ReadonlySet<number | undefined>,
): Steps<MapCheck> {
  const findings = new Findings(world.map.name);
  yield* checkAssetUses(world, entities, findings);
  const targets = yield* checkFields(world, entities, findings);
  const found = yield* survey(world, entities);
  checkLoneStairs(world, found, unreadFloors, findings);
  yield* checkEntities(world, entities, found, findings);
  const map = yield* WalkMap.of(world, found);
  checkDoors(map, findings);
  checkTerrainInUse(world.settings, map, findings);
  const start = checkHeroStart(world, map, heroStarts(world, entities), findings);
  const reach = start && (yield* checkWays(world, map, start.to, findings));
  return { mapId: world.map.id, findings, targets, map, start, reach };
}
