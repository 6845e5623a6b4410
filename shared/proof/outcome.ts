import { canFire, isDone } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import { passes, type Test } from '../logic/slots';
import { variableLabel } from '../world/variables';
import type { Link } from './chart';
import type { Exploration } from './exploration';
import type { Position } from './ledger';
import { nameOf } from './names';
import type { Steps } from './steps';

function movesWeight({ deed }: Link): boolean {
  return deed.verb === 'push' && deed.plates.length > 0;
}

/** What a deed has cost: the key to a door that he can get to, a block, a gate's switch, or a thing on the way to win. */
export function* outcomeOf(
  exploration: Exploration,
  deed: string,
  before: Position,
  after: Position,
): Steps<string> {
  const { book, things, links } = exploration.chart;
  const way = (yield* exploration.findWin(before)) ?? [];
  const canStill = yield* exploration.search.prospects(after);
  const canSetOff = ({ entity }: Thing): boolean =>
    canStill(({ fired }) => fired.some((thing) => thing.entity.id === entity.id));
  const canGetTo = (node: number): boolean =>
    node === after.node || canStill(({ link }) => link.to === node);
  /** What a lock lacks for good, with the things that would have given it. */
  function lackOf({ needs }: Thing): { test: Test; givers: Thing[] } | undefined {
    const test = needs.find((each) => !passes(after.tally, each));
    const givers = things.filter(({ does }) =>
      does.some(({ slot, op, amount }) => slot === test?.slot && (op !== 'add' || amount > 0)),
    );
    return test && !givers.some(canSetOff) ? { test, givers } : undefined;
  }

  for (const link of way) {
    const door = link.deed.fires.find(
      (thing) => thing.behaviour === 'door' && !isDone(after.tally, thing),
    );
    const lack = door && lackOf(door);
    if (!lack || lack.test.least === 0 || !canGetTo(link.from)) continue;
    const [key, name] = [variableLabel(lack.test.name, book.settings), nameOf(book, door, link)];
    const place = `the ${variableLabel(door.entity.kind)} at ${door.home.x}, ${door.home.y}`;
    const which = deed.includes(name) ? place : name;
    return lack.givers.some((thing) => !isDone(before.tally, thing))
      ? `the ${key} to ${which} is now out of reach`
      : `no ${key} is left for ${which}`;
  }
  if (way.some(movesWeight) && !canStill(({ link }) => movesWeight(link)))
    return 'no block can be pushed onto the plate any more';
  for (const link of links) {
    const gate = link.deed.barriers.find(({ behaviour }) => behaviour === 'gate');
    const lever = gate && lackOf(gate)?.givers.find(({ behaviour }) => behaviour === 'switch');
    if (lever && canGetTo(link.from))
      return `${nameOf(book, gate, link)} stays shut, with ${nameOf(book, lever, link)} out of reach`;
  }
  for (const link of way) {
    const lost = link.deed.fires.find(
      (thing) =>
        thing.behaviour !== 'trigger' && thing.does.length > 0 && canFire(before.tally, thing),
    );
    const name = lost && nameOf(book, lost, link);
    if (name && !deed.includes(name) && !canSetOff(lost)) return `${name} is now out of reach`;
  }
  return 'no exit can be reached from then on';
}
