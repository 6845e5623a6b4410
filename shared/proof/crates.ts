// A crate slides freely, so the search does not follow it. This finds where one could jam instead.
import { groupBy } from '../collections';
import { barsOthers } from '../logic/footing';
import { spotKey, type Rulebook, type Spot } from '../logic/rulebook';
import { beside, DIRECTIONS, isFilled, partnerOf } from '../logic/ways';
import type { Point } from '../math/geometry';
import type { Entity } from '../world/entity';
import { behaviourOf } from '../world/kinds';
import type { Chart } from './chart';
import { onceEvery, type Steps } from './steps';

/** Crates that have more cells than this to slide over are not followed. */
const MOST_CELLS = 20_000;

export interface Jam {
  readonly crate: Entity;
  readonly cell: Spot;
}

function against({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

function isOpen(book: Rulebook, cell: Spot): boolean {
  return !isFilled(book, cell) && !book.rowAt(cell).drops;
}

function slides(book: Rulebook, cell: Spot, way: Point): boolean {
  const next = beside(cell, way);
  return isOpen(book, next) && !barsOthers(book.rowAt(cell), book.rowAt(next), way);
}

/** Whether a crate on a cell would cut a way, with a side from which it cannot be pushed off. */
function jamsAt(book: Rulebook, cell: Spot): boolean {
  const open = DIRECTIONS.map((way) => isOpen(book, beside(cell, way)));
  // The open sides fall into groups, within which the hero can walk round the crate.
  const joinsNext = DIRECTIONS.map(
    (way, side) =>
      open[side] &&
      open[(side + 1) % 4] &&
      isOpen(book, beside(beside(cell, way), DIRECTIONS[(side + 1) % 4]!)),
  );
  const groupOf = (side: number): number =>
    joinsNext.every(Boolean) ? 0 : joinsNext[side] ? groupOf((side + 1) % 4) : side;
  const groups = [
    ...groupBy(
      [0, 1, 2, 3].filter((side) => open[side]),
      groupOf,
    ).values(),
  ];
  const isWanted = (spot: Spot): boolean =>
    book
      .thingsAt(spot)
      .some(({ on, to }) => (spot === cell ? (on ?? to) : on === 'use' || on === 'touch'));
  const matters =
    groups.length > 1 ||
    partnerOf(book, cell) ||
    [cell, ...DIRECTIONS.map((way) => beside(cell, way))].some(isWanted);
  const pushesOff = (side: number): boolean => {
    const way = against(DIRECTIONS[side]!);
    return slides(book, cell, way) && !book.thingsAt(beside(cell, way)).some(({ bars }) => bars);
  };
  return Boolean(matters) && groups.some((sides) => !sides.some(pushesOff));
}

/** The cells that a crate could be pushed to and jam in. For one with too much room, just that crate. */
export function* findJams({ book, maps }: Chart): Steps<Jam[] | Entity> {
  const reached = new Map<string, Jam>();
  for (const crate of book.entities.values()) {
    const cell = behaviourOf(book.settings, crate) === 'crate' && book.spotOf(crate);
    if (cell && maps.has(cell.map) && isOpen(book, cell))
      reached.set(spotKey(cell), { crate, cell });
  }
  // Crates that are stacked in a corner leave the hero nowhere to push one another from.
  const stacked = new Set(reached.keys());
  const canMove = (cell: Spot, way: Point): boolean => {
    const stand = beside(cell, against(way));
    const hasRoom = isOpen(book, stand) && !stacked.has(spotKey(stand));
    return (hasRoom || Boolean(book.rowAt(cell).push)) && slides(book, cell, way);
  };
  for (let count = -1; count !== stacked.size;) {
    count = stacked.size;
    for (const [key, { cell }] of reached)
      if (DIRECTIONS.some((way) => canMove(cell, way))) stacked.delete(key);
  }
  const jams: Jam[] = [];
  const due = onceEvery(32);
  for (const { crate, cell } of reached.values()) {
    if (reached.size > MOST_CELLS) return crate;
    if (jamsAt(book, cell)) jams.push({ crate, cell });
    for (const way of DIRECTIONS) {
      const next = beside(cell, way);
      if (!reached.has(spotKey(next)) && canMove(cell, way))
        reached.set(spotKey(next), { crate, cell: next });
    }
    if (due()) yield;
  }
  return jams;
}
