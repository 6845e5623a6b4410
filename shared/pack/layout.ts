import type { Size } from '../math/geometry';
import { PAGE_SIDE } from './format';
import { packSkyline, type Layout } from './skyline';

/** A picture with its extruded edges. */
export interface Box extends Size {
  /** A hash of something that stays when the picture is redrawn, such as its asset's name. */
  readonly rank: number;
}

/** A run with less area than this nearly always fits one page. */
const RUN_AREA = PAGE_SIDE ** 2 * 0.92;
const FULL_ENOUGH = 0.93;
/** Page widths to try, against the side of a square of the same area. */
const WIDTHS = [0.9, 1, 0.8, 1.1, 0.7, 1.25, 1.5, 2];

function areaOf(boxes: readonly Size[]): number {
  return boxes.reduce((sum, { width, height }) => sum + width * height, 0);
}

export function fitsOnePage(boxes: readonly Size[]): boolean {
  return areaOf(boxes) <= RUN_AREA;
}

/**
 * Cuts a list into runs of a page or less. Each cut is at the lowest rank near the middle, whatever
 * the sizes, so a picture that changes, comes or goes seldom disturbs any run but its own.
 */
function runsOf<T extends Box>(boxes: readonly T[]): (readonly T[])[] {
  if (boxes.length === 1 || fitsOnePage(boxes)) return [boxes];
  let cut = Math.max(1, Math.floor(boxes.length * 0.35));
  for (let at = cut; at <= boxes.length * 0.65; at++) {
    if (boxes[at]!.rank < boxes[cut]!.rank) cut = at;
  }
  return [...runsOf(boxes.slice(0, cut)), ...runsOf(boxes.slice(cut))];
}

function fullestPage<T extends Box>(boxes: readonly T[]): Layout<T> {
  const area = areaOf(boxes);
  const widest = boxes.reduce((most, { width }) => Math.max(most, width), 0);
  const widths = WIDTHS.map((share) => Math.ceil(Math.sqrt(area) * share))
    .map((width) => Math.max(widest, width))
    .filter((width) => width < PAGE_SIDE && width * PAGE_SIDE >= area);
  let best: Layout<T> | undefined;
  for (const width of new Set([...widths, PAGE_SIDE])) {
    const layout = packSkyline(boxes, { width, height: PAGE_SIDE });
    const smaller = !best || areaOf([layout]) < areaOf([best]);
    const more = best ? best.rest.length - layout.rest.length : 0;
    if (more > 0 || (more === 0 && smaller)) best = layout;
    if (best!.rest.length === 0 && area >= areaOf([best!]) * FULL_ENOUGH) break;
  }
  return best!;
}

/** Pages of at most `PAGE_SIDE` a side. A larger box gets a page of its own. */
export function* layOutPages<T extends Box>(boxes: readonly T[]): Generator<Layout<T>> {
  const isLarge = ({ width, height }: Size): boolean => Math.max(width, height) > PAGE_SIDE;
  for (let rest of runsOf(boxes.filter((box) => !isLarge(box)))) {
    while (rest.length > 0) {
      const page = fullestPage(rest);
      yield page;
      rest = page.rest;
    }
  }
  for (const box of boxes.filter(isLarge)) yield packSkyline([box], box);
}
