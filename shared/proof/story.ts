import { canFire } from '../logic/deeds';
import { overpowers } from '../logic/footing';
import { Rulebook, type Spot, type Thing } from '../logic/rulebook';
import { portalAt } from '../logic/ways';
import { variableLabel } from '../world/variables';
import type { Link } from './chart';
import type { Exploration } from './exploration';
import type { Tally } from './ledger';
import { compass, nameOf } from './names';
import { outcomeOf } from './outcome';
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
