// What a designer may have meant, and would want to know if not.
import { playOf } from '../logic/plays';
import type { Rulebook } from '../logic/rulebook';
import { fieldOf } from '../logic/rules';
import { beside, DIRECTIONS } from '../logic/ways';
import { type Point } from '../math/geometry';
import type { Exploration } from '../proof/exploration';
import { paintedCells } from '../proof/plan';
import { NOWHERE } from '../proof/regions';
import { firstCellAlong } from '../sim/cells';
import { distance } from '../sim/vectors';
import { COINS } from '../world/condition';
import { cellsOf, type Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import { variableLabel } from '../world/variables';
import { entityLabel } from './placement';
import type { Findings } from './problem';

/** In tiles. A longer leg of a patrol is not followed. */
const LONGEST_LEG = 1000;

/** The doors and gates of a map whose sides are joined by a way with no lock on it. */
export function noteBypasses(
  { chart, ledger }: Exploration,
  map: string,
  findings: Findings,
): void {
  const locks = chart.maps
    .get(map)!
    .things.filter(({ behaviour }) => behaviour === 'door' || behaviour === 'gate');
  if (locks.length === 0) return;
  const zones = ledger.graph.components(
    ({ deed }) => !deed.unless && deed.needs.length + deed.barriers.length === 0,
  );
  for (const lock of locks) {
    const sides = [...paintedCells(chart.book, lock)].flatMap((cell) =>
      DIRECTIONS.map((way) => beside(cell, way)),
    );
    const open = sides.filter(
      (side) =>
        chart.nodeAt(side) !== NOWHERE && !chart.book.thingsAt(side).some(({ bars }) => bars),
    );
    const isAcross = (a: Point): boolean =>
      open.some((b) => (a.x === b.x) !== (a.y === b.y) && Math.abs(a.x - b.x + a.y - b.y) > 1);
    if (open.some(isAcross) && new Set(open.map((side) => zones[chart.nodeAt(side)])).size === 1)
      findings.add(
        'lock-bypassed',
        `The ${entityLabel(lock.entity)} can be walked round.`,
        lock.entity,
      );
  }
}

/** The keys, items and chests of a map that nothing needs, or that the hero cannot get to. */
export function noteItems(
  book: Rulebook,
  entities: readonly Entity[],
  reach: Exploration | undefined,
  findings: Findings,
): void {
  for (const entity of entities) {
    const kind = kindOf(book.settings, entity.kind);
    if (!['key', 'item', 'chest'].includes(kind?.plays ?? '')) continue;
    const { on, does = [] } = playOf(kind, entity)!;
    const names = does.map(({ name }) => name);
    const label = `The ${entityLabel(entity)}`;
    if (reach && !reach.reaches({ on, home: book.spotOf(entity)!, cells: cellsOf(kind, entity) }))
      findings.add('item-unreachable', `${label} cannot be had.`, entity);
    // The check's rules keep just the effects that something reads.
    else if (names.length > 0 && !names.includes(COINS) && !book.thing(entity.id)?.does.length)
      findings.add(
        'item-not-needed',
        `${label} gives ${names.map((name) => variableLabel(name, book.settings)).join(' and ')}, which nothing needs.`,
        entity,
      );
  }
}

export function notePatrols(book: Rulebook, entities: readonly Entity[], findings: Findings): void {
  for (const entity of entities) {
    const path = fieldOf(kindOf(book.settings, entity.kind), entity, 'path') as
      readonly Point[] | undefined;
    const home = path && book.spotOf(entity);
    if (!home) continue;
    const points = [entity, ...path.map(({ x, y }) => ({ x: entity.x + x, y: entity.y + y }))];
    const isWallAt = (x: number, y: number): boolean =>
      book.rowAt({ ...home, x, y }).blocksShots === true;
    const crosses = (to: Point, leg: number): boolean =>
      distance(points[leg]!, to) < LONGEST_LEG &&
      firstCellAlong(points[leg]!, to, isWallAt) !== undefined;
    if (points.slice(1).some(crosses))
      findings.add(
        'patrol-through-wall',
        `The path of the ${entityLabel(entity)} crosses a wall.`,
        entity,
      );
  }
}
