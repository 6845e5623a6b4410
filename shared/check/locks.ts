import { groupBy } from '../collections';
import type { Thing } from '../logic/rulebook';
import { Exploration } from '../proof/exploration';
import { BUDGET } from '../proof/prove';
import type { Steps } from '../proof/steps';

/** A key, with the colour that it opens. */
export interface KeyFault {
  readonly key: Thing;
  readonly message: string;
}

/** Finds each coloured key behind its own door, and the keys that lie behind one another's doors. */
export function* findLockedKeys(reach: Exploration): Steps<KeyFault[]> {
  const { chart, begin } = reach;
  const { things } = chart;
  const keysOf = groupBy(
    things.filter(({ behaviour }) => behaviour === 'key'),
    ({ does }) => does[0]?.slot,
  );
  const doors = things.filter(({ behaviour }) => behaviour === 'door');
  const slots = [...new Set(doors.flatMap(({ needs }) => needs.map(({ slot }) => slot)))].filter(
    (slot) => keysOf.has(slot),
  );
  const keyWithin = (slot: number, within: Exploration): Thing | undefined =>
    keysOf.get(slot)!.find((key) => within.reaches(key));
  const lacking = slots.filter((slot) => !keyWithin(slot, reach));
  if (lacking.length === 0) return [];

  const opening = (given: number[]): Steps<Exploration> =>
    Exploration.of(chart, begin, { budget: BUDGET / 10, given, endless: true });
  const colorOf = ({ does }: Thing): string => does[0]!.name.replace(/_key$/, '');
  const unlocked = yield* opening(slots);
  const faults: KeyFault[] = [];
  const others: number[] = [];
  for (const slot of lacking) {
    const key = keyWithin(slot, unlocked);
    const without = key && (yield* opening(slots.filter((other) => other !== slot)));
    if (!without?.isComplete) continue;
    if (keyWithin(slot, without)) others.push(slot);
    else faults.push({ key: key!, message: `The ${colorOf(key!)} key lies behind its own door.` });
  }
  // A key is part of a deadlock if its own door is the one that stands in the way of the rest.
  for (const slot of others) {
    const opened = yield* opening([slot]);
    const key = keyWithin(slot, opened) ?? keyWithin(slot, yield* opening(others));
    if (!key || !others.some((other) => other !== slot && keyWithin(other, opened))) continue;
    faults.push({
      key,
      message: `The ${colorOf(key)} key lies behind a door whose key lies behind a ${colorOf(key)} door.`,
    });
  }
  return faults;
}
