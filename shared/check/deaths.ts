import { getOrCreate } from '../collections';
import { paceOn } from '../logic/footing';
import { spotKey, type Rulebook, type Spot } from '../logic/rulebook';
import { fieldOf, MERCY_TICKS, TICKS_PER_SECOND } from '../logic/rules';
import { beside, DIRECTIONS, isFilled } from '../logic/ways';
import type { Point } from '../math/geometry';
import { Chart } from '../proof/chart';
import { beginning, Exploration } from '../proof/exploration';
import { BUDGET, cutAmong } from '../proof/prove';
import { onceEvery, type Steps } from '../proof/steps';
import { chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { kindOf } from '../world/kinds';

/** Harmful terrain beyond so many cells is not looked into. */
const MOST_CELLS = 20_000;

/** A hazard that kills at a touch, and never leaves its cell. */
function isDeadlyPost({ settings }: Rulebook, entity: Entity): boolean {
  const kind = kindOf(settings, entity.kind);
  if (kind?.plays !== 'patroller' && kind?.plays !== 'blade') return false;
  const field = (name: string): unknown => fieldOf(kind, entity, name);
  const reach =
    kind.plays === 'blade' ? [{ x: Number(field('radius')), y: 0 }] : (field('path') as Point[]);
  const stays = field('speed') === 0 || reach.every(({ x, y }) => Math.hypot(x, y) < 0.25);
  return stays && Number(field('damage')) >= settings.game.health;
}

function* harmfulCells({ book, maps }: Chart): Steps<Map<string, Spot>> {
  const found = new Map<string, Spot>();
  const values = book.table.rows.filter(({ hurts }) => hurts).map(({ value }) => value);
  const due = onceEvery(256);
  for (const map of values.length > 0 ? maps.keys() : []) {
    const world = book.worlds.get(map)!;
    for (const { z } of world.floors) {
      for (const [key, cells] of world.grid(z, TERRAIN)) {
        for (const value of values) {
          for (
            let i = cells.indexOf(value);
            i >= 0 && found.size < MOST_CELLS;
            i = cells.indexOf(value, i + 1)
          ) {
            const cell = beside({ ...chunkArea(key), map, z }, { x: i & 15, y: i >> 4 });
            found.set(spotKey(cell), cell);
          }
        }
        if (due()) yield;
      }
    }
  }
  return found;
}

/** The harmful cells that lie so far from any other ground that to cross them kills a hero in full health. */
function deadlyCells(book: Rulebook, harmful: ReadonlyMap<string, Spot>): Spot[] {
  const isShore = (cell: Spot): boolean => !harmful.has(spotKey(cell)) && !isFilled(book, cell);
  const depths = new Map<Spot, number>();
  for (const cell of harmful.values())
    if (DIRECTIONS.some((way) => isShore(beside(cell, way)))) depths.set(cell, 1);
  for (const [cell, depth] of depths) {
    for (const way of DIRECTIONS) {
      const next = harmful.get(spotKey(beside(cell, way)));
      if (next) getOrCreate(depths, next, () => depth + 1);
    }
  }
  return [...depths].flatMap(([cell, depth]) => {
    const row = book.rowAt(cell);
    const ticks = ((2 * depth - 2) / (paceOn(row, book.top) + (row.push ?? 0))) * TICKS_PER_SECOND;
    return (1 + Math.floor(ticks / MERCY_TICKS)) * row.hurts! >= book.settings.game.health
      ? [cell]
      : [];
  });
}

/** A cell where the hero is sure to die, if every way to an exit leads through one. */
export function* findSureDeath({ chart, begin }: Exploration): Steps<Spot | undefined> {
  const { book } = chart;
  const posts = [...book.entities.values()].flatMap(
    (entity) => (isDeadlyPost(book, entity) && book.spotOf(entity)) || [],
  );
  const deadly = [
    ...posts.filter(({ map }) => chart.maps.has(map)),
    ...deadlyCells(book, yield* harmfulCells(chart)),
  ];
  if (deadly.length === 0) return undefined;
  const walled = yield* Chart.of(book, begin.toward.map, deadly);
  if (!beginning(walled, begin.toward)) return begin.toward;
  const rest = yield* Exploration.of(walled, begin, { budget: BUDGET });
  return rest.isComplete && !rest.canWin ? cutAmong(deadly, rest) : undefined;
}
