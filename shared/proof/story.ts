import { canFire, isDone } from '../logic/deeds';
import { overpowers } from '../logic/footing';
import { Rulebook, type Spot, type Thing } from '../logic/rulebook';
import { passes } from '../logic/slots';
import { portalAt } from '../logic/ways';
import { variableLabel } from '../world/variables';
import type { Link } from './chart';
import type { Exploration } from './exploration';
import type { Position, Tally } from './ledger';
import { routeOf, type Route } from './route';
import type { Steps } from './steps';
import { shortestTrap } from './traps';

export interface Chapter {
  /** Such as "open the east door with the only small key". */
  readonly text: string;
  readonly at: Spot;
}

/** How a player gets stuck. */
export interface Story {
  /** The last is the one that cannot be undone. */
  readonly chapters: readonly Chapter[];
  /** The last chapter and what it leads to, as a sentence. */
  readonly summary: string;
  readonly route: Route;
}

function compass({ at, deed: { toward } }: Link): string {
  return toward.x > at.x ? 'east' : toward.x < at.x ? 'west' : toward.y < at.y ? 'north' : 'south';
}

/** By its name, by what it gives, or by the way that the hero faces it. */
function nameOf({ settings }: Rulebook, { entity, behaviour, does }: Thing, link: Link): string {
  const kind = variableLabel(entity.kind);
  if (entity.name) return `the ${kind} "${entity.name}"`;
  if ((behaviour === 'item' || behaviour === 'key') && does[0])
    return `the ${variableLabel(does[0].name, settings)}`;
  return behaviour === 'door' ? `the ${compass(link)} ${kind}` : `the ${kind}`;
}

function textOfThing(book: Rulebook, thing: Thing, link: Link, tally: Tally): string {
  const name = nameOf(book, thing, link);
  if (thing.behaviour === 'trigger') return `walk into ${name}`;
  if (thing.on === 'death') return `kill ${name}`;
  if (thing.behaviour !== 'door' && thing.behaviour !== 'chest')
    return `${thing.on === 'use' ? 'use' : 'take'} ${name}`;
  const cost = thing.does.find(({ op, amount }) => op === 'add' && amount < 0);
  if (!cost) return `open ${name}`;
  const label = variableLabel(cost.name, book.settings);
  return `open ${name} with ${cost.amount < -1 ? `${-cost.amount} × ${label}` : tally[cost.slot] === 1 ? `the only ${label}` : `one ${label}`}`;
}

function textOf({ chart: { book } }: Exploration, link: Link, tally: Tally): string {
  const { verb, toward, to, fires, plates } = link.deed;
  if (verb === 'push') return `push the block ${compass(link)}`;
  const things = fires
    .filter((thing) => canFire(tally, thing))
    .slice(0, verb === 'use' ? 1 : undefined);
  const deeds = things.map((thing) => textOfThing(book, thing, link, tally));
  const rows = [book.rowAt(toward), book.rowAt(link.at)];
  if (verb !== 'step') return deeds.join(' and ');
  if (link.deed.cells.length > 1) {
    const portal = !link.deed.unless && portalAt(book, toward);
    deeds.unshift(
      portal
        ? `go through ${nameOf(book, portal, link)}`
        : rows[0]!.drops
          ? 'fall into the pit'
          : 'take the stairs',
    );
  } else if (deeds.length > 0) return deeds.join(' and ');
  else if (rows.some(({ oneWay }) => oneWay)) deeds.push('hop down the ledge');
  else if (rows.some((row) => overpowers(row, book.top))) deeds.push('ride the conveyor');
  else if (plates.length > 0)
    deeds.push(
      book.thingsAt(to).includes(plates.at(-1)!) ? 'step on the plate' : 'step off the plate',
    );
  else deeds.push(`go ${compass(link)}`);
  return deeds.join(' and ');
}

/** What the way to win that was open before a deed has lost by it: a door's key, or else a thing that it needed. */
function* outcomeOf(
  exploration: Exploration,
  deed: string,
  before: Position,
  after: Position,
): Steps<string> {
  const { book } = exploration.chart;
  const way = (yield* exploration.findWin(before)) ?? [];
  const canStill = yield* exploration.search.prospects(after);
  const canSetOff = ({ entity }: Thing): boolean =>
    canStill(({ fired }) => fired.some((thing) => thing.entity.id === entity.id));
  for (const link of way) {
    const lock = link.deed.fires.find(
      (thing) => thing.behaviour === 'door' && !isDone(after.tally, thing),
    );
    const lacking = lock?.needs.find((test) => test.least > 0 && !passes(after.tally, test));
    if (!lacking) continue;
    const givers = exploration.chart.things.filter(({ does }) =>
      does.some(({ slot, amount }) => slot === lacking.slot && amount > 0),
    );
    if (givers.some(canSetOff)) continue;
    const name = nameOf(book, lock!, link);
    const place = `the ${variableLabel(lock!.entity.kind)} at ${lock!.home.x}, ${lock!.home.y}`;
    const [key, door] = [
      variableLabel(lacking.name, book.settings),
      deed.includes(name) ? place : name,
    ];
    const isLeft = givers.some((thing) => !isDone(before.tally, thing));
    return isLeft ? `the ${key} to ${door} is now out of reach` : `no ${key} is left for ${door}`;
  }
  const movesWeight = ({ deed }: Link): boolean => deed.verb === 'push' && deed.plates.length > 0;
  if (way.some(movesWeight) && !canStill(({ link }) => movesWeight(link)))
    return 'no block can be pushed onto the plate any more';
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

export function* storyOf(exploration: Exploration, trap: readonly Link[]): Steps<Story> {
  const links = yield* shortestTrap(exploration, trap);
  const positions = exploration.ledger.follow(exploration.start, links);
  const route = yield* routeOf(exploration, links);
  const chapters = links.map((link, index) => ({
    text: textOf(exploration, link, positions[index]!.tally),
    at:
      exploration.chart.book.rowAt(link.at).oneWay && link.deed.verb === 'step'
        ? link.at
        : link.deed.toward,
  }));
  const { text } = chapters.at(-1)!;
  const outcome = yield* outcomeOf(exploration, text, positions.at(-2)!, positions.at(-1)!);
  return { chapters, summary: `${text[0]!.toUpperCase()}${text.slice(1)}; ${outcome}.`, route };
}
