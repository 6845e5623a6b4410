import { compareText } from '../collections';
import type { DamagedFile } from '../formats/project/layout';
import type { WorldSource } from '../world/source';
import { checkAreas } from './areas';
import { exploreFromStart, type Reach } from './explore';
import { survey } from './survey';
import { checkDoors, checkExits, checkKeys } from './locks';
import { checkEntities, checkHeroStart, checkLandings, checkLoneStair } from './placement';
import { Findings, type Problem } from './problem';
import { checkReferences } from './references';
import { NOWHERE } from './regions';
import { type Steps } from './steps';
import { WalkMap } from './walkMap';

export type { Problem } from './problem';

/** What only the file system knows. Paths are relative to the project folder. */
export interface FileFacts {
  readonly missingFiles?: Iterable<string>;
  readonly damaged?: readonly Pick<DamagedFile, 'file' | 'message' | 'floor'>[];
}

export interface Analysis {
  /** Errors first. */
  readonly problems: Problem[];
  readonly map: WalkMap;
  /** Undefined where the hero has nowhere to begin. */
  readonly reach?: Reach;
}

function checkFiles({ missingFiles = [], damaged = [] }: FileFacts, findings: Findings): void {
  for (const { file, message } of damaged) findings.add('damaged-file', message, { file });
  for (const file of [...missingFiles].sort(compareText))
    findings.add('missing-file', `The image file ${file} is missing.`, { file });
}

/** The world must be loaded in full, and must not change before the last step. */
export function* analyze(world: WorldSource, files: FileFacts = {}): Steps<Analysis> {
  const findings = new Findings();
  checkFiles(files, findings);
  yield* checkReferences(world, findings);
  const unread = new Set(files.damaged?.map(({ floor }) => floor));
  const found = yield* survey(world, (stair) => checkLoneStair(world, stair, unread, findings));
  yield* checkEntities(world, found, findings);
  const map = yield* WalkMap.of(world, found);
  checkDoors(map, findings);

  const heroStart = checkHeroStart(world, found, findings);
  const start = heroStart ? map.nodeAt(heroStart) : NOWHERE;
  if (start === NOWHERE) return { problems: findings.list(), map };
  const reach = yield* exploreFromStart(map, start);
  yield* checkKeys(map, start, reach, findings);
  checkExits(map, reach, findings);
  checkLandings(map, reach, findings);
  yield* checkAreas(world, map, reach, findings);
  return { problems: findings.list(), map, reach };
}
