// The deeds that are open to a hero on a cell, whatever he holds.
import { type Point } from '../math/geometry';
import { isStairs, oppositeStairs, stairStep } from '../world/terrain';
import { blockCode, isNear, type Deed, type Guard } from './deeds';
import { barsHero, barsOthers, isWall, needsOf, overpowers } from './footing';
import { covers, sameFloor, type Rulebook, type Spot, type Thing } from './rulebook';
import { setting, type Test } from './slots';

/** The hero is too wide to slip between two cells that meet at a corner. */
export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const UNGUARDED: Guard = { needs: [], barriers: [], cells: [], blocks: [], fires: [] };
const NOTHING = { ...UNGUARDED, writes: [], plates: [] };

export function beside({ map, x, y, z }: Spot, way: Point): Spot {
  return { map, x: x + way.x, y: y + way.y, z };
}

export function isFilled(book: Rulebook, spot: Spot): boolean {
  return isWall(book.rowAt(spot)) || book.thingsAt(spot).some(({ bars }) => bars === 'always');
}

/** The other end of the stair on a cell. A stair with no partner is floor. */
export function partnerOf(book: Rulebook, spot: Spot): Spot | undefined {
  const terrain = book.terrainAt(spot);
  if (!isStairs(terrain)) return undefined;
  const other = { ...spot, z: spot.z + stairStep(terrain) };
  return book.terrainAt(other) === oppositeStairs(terrain) ? other : undefined;
}

export function portalAt(book: Rulebook, spot: Spot): Thing | undefined {
  return book.thingsAt(spot).find((thing) => book.destinationOf(thing));
}

/**
 * The hero passes through some cells, and then falls as far as pits take him. Undefined where one of
 * them is filled. `from` is undefined for one who is set down, as at the start.
 */
function passage(
  book: Rulebook,
  from: Spot | undefined,
  through: readonly Spot[],
): Deed | undefined {
  const cells = [...through];
  while (book.rowAt(cells.at(-1)!).drops && !isFilled(book, cells.at(-1)!))
    cells.push({ ...cells.at(-1)!, z: cells.at(-1)!.z - 1 });
  if (cells.some((cell) => isFilled(book, cell))) return undefined;

  const to = cells.at(-1)!;
  const isNew = (thing: Thing): boolean => !from || !covers(thing, from);
  const met = [...new Set(cells.flatMap((cell) => book.thingsAt(cell)))];
  const walkedInto = from ? book.thingsAt(cells[0]!) : [];
  // What he is on or in stays open to him until he leaves it.
  const needs = cells.flatMap((cell, index): Test[] => {
    const row = book.rowAt(cell);
    return index === 0 && from && row === book.rowAt(from)
      ? []
      : book.testsOf(needsOf(row), cell.map);
  });
  const left = from && !sameFloor(from, to) ? book.thingsOn(from) : undefined;
  const goingHome = left?.blocks.filter(({ stays }) => !stays) ?? [];
  const underfoot = goingHome.length > 0 ? left!.all : from ? book.thingsAt(from) : [];
  const floors = new Set([...cells, from ?? to].map((cell) => book.thingsOn(cell)));
  return {
    verb: 'step',
    toward: cells[0]!,
    to,
    needs,
    barriers: met.filter((thing) => thing.bars && isNew(thing)),
    cells,
    blocks: [...floors].flatMap(({ blocks }) => blocks),
    writes: goingHome.map((block) => setting(block.slot, 0)),
    plates: [...new Set([...underfoot, ...book.thingsAt(to)])].filter(({ on }) => on === 'weight'),
    // A door that he lands on is touched. One that he walks to was touched before.
    fires: met.filter((thing) =>
      thing.on === 'enter' ? isNew(thing) : thing.on === 'touch' && !walkedInto.includes(thing),
    ),
  };
}

/** What comes of being set down on a cell. It takes him down no stair and through no portal. */
export function arrival(book: Rulebook, spot: Spot): Deed | undefined {
  return passage(book, undefined, [spot]);
}

export function isBarred(book: Rulebook, from: Spot, way: Point): boolean {
  return barsHero(book.rowAt(from), book.rowAt(beside(from, way)), way, book.top);
}

/**
 * What may come of a step, of which one at most is allowed. Where none is, the hero stays: a stair, a
 * portal or a pit whose far end is blocked puts him back.
 */
export function steps(book: Rulebook, from: Spot, way: Point): Deed[] {
  if (isBarred(book, from, way)) return [];
  const entered = beside(from, way);
  const partner = partnerOf(book, entered);
  const onFoot = passage(book, from, partner ? [entered, partner] : [entered]);
  const portal = portalAt(book, entered);
  if (!portal || covers(portal, from)) return onFoot ? [onFoot] : [];

  const { needs } = portal;
  const warp = passage(book, from, [entered, book.destinationOf(portal)!]);
  return [
    ...(warp ? [{ ...warp, needs: [...needs, ...warp.needs] }] : []),
    ...(onFoot && needs.length > 0 ? [{ ...onFoot, unless: { ...UNGUARDED, needs } }] : []),
  ];
}

function acting(
  book: Rulebook,
  from: Spot,
  toward: Spot,
  verb: Deed['verb'],
  on: Thing['on'],
): Deed | undefined {
  const fires = book.thingsAt(toward).filter((thing) => thing.on === on);
  return fires.length > 0 ? { ...NOTHING, verb, toward, to: from, fires } : undefined;
}

/** Using what he stands on, which comes first, or else what lies beside him. */
export function uses(book: Rulebook, from: Spot): Deed[] {
  const underfoot = acting(book, from, from, 'use', 'use');
  if (underfoot) return [underfoot];
  return DIRECTIONS.flatMap(
    (way) =>
      (!isBarred(book, from, way) && acting(book, from, beside(from, way), 'use', 'use')) || [],
  );
}

export function touch(book: Rulebook, from: Spot, way: Point): Deed | undefined {
  return isBarred(book, from, way)
    ? undefined
    : acting(book, from, beside(from, way), 'touch', 'touch');
}

/** A monster is fought where it was placed. */
export function kill(monster: Thing): Deed {
  return { ...NOTHING, verb: 'kill', toward: monster.home, to: monster.home, fires: [monster] };
}

/** The smallest room that a thing was placed in. */
export function roomOf(book: Rulebook, home: Spot): Thing | undefined {
  const size = ({ cells }: Thing): number => cells.width * cells.height;
  const rooms = book.thingsAt(home).filter(({ behaviour }) => behaviour === 'room');
  return rooms.sort((a, b) => size(a) - size(b))[0];
}

/** Pushing a block that lies on a cell. It keeps to its room, and off stairs, pits, portals and doorways. */
export function push(book: Rulebook, block: Thing, at: Spot, way: Point): Deed | undefined {
  const [from, target] = [beside(at, { x: -way.x, y: -way.y }), beside(at, way)];
  const [row, there, room] = [book.rowAt(target), book.thingsAt(target), roomOf(book, block.home)];
  const keepsOff = row.blocksWalking || row.drops || needsOf(row).length > 0 || isStairs(row.value);
  if (keepsOff || isBarred(book, from, way) || barsOthers(book.rowAt(at), row, way))
    return undefined;
  if (
    there.some(
      ({ bars, behaviour }) => bars === 'always' || behaviour === 'door' || behaviour === 'portal',
    )
  )
    return undefined;
  if (!isNear(block, target) || (room && !covers(room, target))) return undefined;
  const code = blockCode(block, at);
  return {
    verb: 'push',
    toward: at,
    to: from,
    needs: [{ name: '', slot: block.slot, least: code, most: code }],
    barriers: there.filter(({ bars }) => bars),
    cells: [target],
    blocks: book.thingsOn(at).blocks,
    writes: [setting(block.slot, blockCode(block, target))],
    plates: [...new Set([...book.thingsAt(at), ...there])].filter(({ on }) => on === 'weight'),
    fires: [],
  };
}

/** Whether a cell is just ground: to step onto it and back changes nothing. */
export function isPlain(book: Rulebook, spot: Spot, but?: Thing): boolean {
  const row = book.rowAt(spot);
  const isSpecial =
    row.blocksWalking || row.drops || row.oneWay || row.needs || overpowers(row, book.top);
  const acts = ({ on, bars, to, behaviour, does }: Thing): boolean =>
    Boolean(bars ?? to) ||
    behaviour === 'exit' ||
    ((on === 'enter' || on === 'weight') && does.length > 0);
  return (
    !isSpecial &&
    !partnerOf(book, spot) &&
    !book.thingsAt(spot).some((thing) => thing !== but && acts(thing))
  );
}

/** The same for cells between which no door, gate, trigger's edge or ledge lies. */
export function sideOf(book: Rulebook, spot: Spot): string {
  const row = book.rowAt(spot);
  const bounds = book
    .thingsAt(spot)
    .filter(({ bars, behaviour }) => bars ?? behaviour === 'trigger');
  const terrain = row.oneWay || row.needs || overpowers(row, book.top) ? row.value : '';
  return [terrain, ...bounds.map(({ entity }) => entity.id)].join();
}
