import { groupBy } from '../collections';
import type { Entity } from '../world/entity';
import { explore, reachedSpots, type Reach } from './explore';
import type { Findings } from './problem';
import type { Steps } from './steps';
import type { WalkMap } from './walkMap';

export function checkExits(map: WalkMap, { visits }: Reach, findings: Findings): void {
  for (const exit of map.survey.exits) {
    if (reachedSpots(map, visits, exit).length === 0)
      findings.add(
        'exit-unreachable',
        'The exit cannot be reached from the hero start.',
        exit.entity,
      );
  }
}

export function checkDoors({ survey }: WalkMap, findings: Findings): void {
  const keys = new Set(survey.items.map(({ color }) => color));
  for (const { color, entity } of survey.doors) {
    if (!keys.has(color))
      findings.add('door-without-key', `There is no ${color} key for this door.`, entity);
  }
}

/** Reports each key behind its own door, and the keys that lie behind one another's doors. */
export function* checkKeys(
  map: WalkMap,
  start: number,
  reach: Reach,
  findings: Findings,
): Steps<void> {
  const keysOf = groupBy(map.survey.items, ({ color }) => color);
  const colors = [...new Set(map.survey.doors.map(({ color }) => color))];
  const lacking = colors.filter((color) => keysOf.has(color) && !reach.keys.has(color));
  if (lacking.length === 0) return;
  const keyWithin = (color: string, { visits }: Reach): Entity | undefined =>
    keysOf.get(color)!.find((key) => reachedSpots(map, visits, key).length > 0)?.entity;
  const openingAll = (given: string[]): Steps<Reach> => explore(map, start, given);

  const unlocked = yield* openingAll(colors);
  const others: string[] = [];
  for (const color of lacking) {
    const key = keyWithin(color, unlocked);
    if (!key) continue;
    if (keyWithin(color, yield* openingAll(colors.filter((other) => other !== color))))
      others.push(color);
    else findings.add('key-behind-door', `The ${color} key lies behind its own door.`, key);
  }

  // A key is part of a deadlock if its own door is the one that stands in the way of the rest.
  for (const color of others) {
    const opened = yield* openingAll([color]);
    const key = keyWithin(color, opened) ?? keyWithin(color, yield* openingAll(others));
    const freesAnother = others.some((other) => other !== color && opened.keys.has(other));
    if (!key || !freesAnother) continue;
    const message = `The ${color} key lies behind a door whose key lies behind a ${color} door.`;
    findings.add('key-behind-door', message, key);
  }
}
