import { getOrCreate, groupBy } from '@shared/collections';
import type { Problem } from '@shared/check/problem';
import type { Spot } from '@shared/logic/rulebook';
import { contains, grow, type Point } from '@shared/math/geometry';
import type { Route } from '@shared/proof/route';
import type { Story } from '@shared/proof/story';
import { centreOf } from '@shared/sim/cells';
import { chunkKey } from '@shared/world/chunk';
import type { Context2D } from '../../draw/canvas';
import type { OverlayView } from '../../editor/map/overlays';
import { MAP_COLORS } from './colors';
import { problemKey } from './state';

type Context = CanvasRenderingContext2D;

/** In CSS pixels. */
const BADGE_RADIUS = 8;
/** With its outline. */
const BADGE_REACH = BADGE_RADIUS + 1;
const MOST_MARKERS = 200;

/** A disc with a short text, the same size at any zoom. */
function drawBadge(
  context: Context2D,
  at: Point,
  pixel: number,
  color: string,
  text: string,
): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(pixel, pixel);
  context.beginPath();
  context.arc(0, 0, BADGE_RADIUS, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
  context.lineWidth = 1.5;
  context.strokeStyle = context.fillStyle = MAP_COLORS.outline;
  context.stroke();
  context.font = "700 11px 'Inter Variable', sans-serif";
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, 0, 0.5, 2 * BADGE_RADIUS);
  context.restore();
}

const badges = new Map<string, ImageBitmap>();

/** Drawing a disc and a letter for each of many markers would take a third of a frame. */
function badgePicture(color: string): ImageBitmap {
  return getOrCreate(badges, `${color} ${devicePixelRatio}`, () => {
    const side = Math.ceil(2 * BADGE_REACH * devicePixelRatio);
    const [picture, middle] = [new OffscreenCanvas(side, side), { x: side / 2, y: side / 2 }];
    drawBadge(picture.getContext('2d')!, middle, devicePixelRatio, color, '!');
    return picture.transferToImageBitmap();
  });
}

/** Frames the cell of each problem in sight, with a badge on its corner so that the cell still shows. */
export function drawMarkers(
  context: Context,
  { z, area, pixel }: OverlayView,
  problems: readonly Problem[],
  current: string | undefined,
): void {
  const near = grow(area, 1);
  const spacing = Math.max(1, 3 * BADGE_RADIUS * pixel);
  const taken = new Set<number>();
  let chosen: Problem | undefined;
  // From afar, one marker stands for those that it would cover.
  const inSight = problems.filter((problem) => {
    const { floor, x, y } = problem;
    if (floor !== z || x === null || y === null || !contains(near, x, y)) return false;
    if (current && problemKey(problem) === current) chosen = problem;
    const spot = chunkKey(Math.floor(x / spacing), Math.floor(y / spacing));
    const isFirst = !taken.has(spot);
    taken.add(spot);
    return isFirst || problem === chosen;
  });
  const toScreen = context.getTransform();
  const { a: side, e: left, f: top } = toScreen;
  const ratio = devicePixelRatio;
  context.resetTransform();
  // Errors come first in the list, and so are drawn last.
  const shown = inSight.slice(0, MOST_MARKERS).reverse();
  for (const [severity, alike] of groupBy(shown, ({ severity }) => severity)) {
    const badge = badgePicture((context.strokeStyle = MAP_COLORS[severity]));
    const half = badge.width / 2;
    for (const problem of alike) {
      const [x, y] = [left + problem.x! * side, top + problem.y! * side];
      // The badge would hide the frame of so small a cell.
      if (side > BADGE_RADIUS / 2) {
        const margin = problem === chosen ? 3 * ratio : 0;
        context.lineWidth = margin || ratio;
        context.strokeRect(x - margin, y - margin, side + 2 * margin, side + 2 * margin);
      }
      context.drawImage(badge, Math.round(x + side - half), Math.round(y - half));
    }
  }
  context.setTransform(toScreen);
}

/** A chevron in the middle of a stretch, which shows the way that it is walked. */
function traceArrow(path: Path2D, from: Point, to: Point, pixel: number): void {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  if (length < 40 * pixel) return;
  const size = 5 * pixel;
  // A little short of the middle, so that the two arrows of a there-and-back stretch do not meet.
  const [x, y] = [from.x + dx * (length / 2 - 2 * size), from.y + dy * (length / 2 - 2 * size)];
  path.moveTo(x - (dx + dy) * size, y - (dy + dx) * size);
  path.lineTo(x, y);
  path.lineTo(x - (dx - dy) * size, y - (dy - dx) * size);
}

interface Stop {
  readonly at: Spot;
  readonly number: number;
  readonly color: string;
}

/** The part of a route that lies on one floor. */
function strokeRoute(
  context: Context,
  { z, pixel }: OverlayView,
  map: string,
  { waypoints }: Route,
  color: string,
): void {
  const path = new Path2D();
  waypoints.forEach((here, index) => {
    const before = waypoints[index - 1];
    if (here.z !== z || here.map !== map || !before || here.isLanding) return;
    const [from, to] = [centreOf(before), centreOf(here)];
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
    traceArrow(path, from, to, pixel);
  });
  context.lineCap = context.lineJoin = 'round';
  for (const [style, width] of [
    [MAP_COLORS.outline, 5],
    [color, 2.5],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width * pixel;
    context.stroke(path);
  }
}

function drawStops(
  context: Context,
  { z, pixel }: OverlayView,
  map: string,
  stops: readonly Stop[],
): void {
  const badgesOn = new Map<string, number>();
  for (const { at, number, color } of stops) {
    if (at.z !== z || at.map !== map) continue;
    const earlier = badgesOn.get(`${at.x},${at.y}`) ?? 0;
    badgesOn.set(`${at.x},${at.y}`, earlier + 1);
    // Clear of the box that the selection and the pointer draw round the cell.
    const radius = BADGE_RADIUS * pixel;
    const corner = { x: at.x + (earlier * 2 - 0.75) * radius, y: at.y - 0.75 * radius };
    drawBadge(context, corner, pixel, color, String(number));
  }
}

/** What is done on the way is numbered in order. Both ends of a stair or a portal bear one number. */
export function drawRoute(context: Context, view: OverlayView, map: string, route: Route): void {
  const color = MAP_COLORS.route;
  let number = 0;
  const stops = route.waypoints.flatMap((at, index) => {
    const isStop = at.deed !== undefined || route.waypoints[index + 1]?.isLanding === true;
    if (isStop && !at.isLanding) number++;
    return isStop || at.isLanding ? { at, number, color } : [];
  });
  strokeRoute(context, view, map, route, color);
  drawStops(context, view, map, stops);
}

/** A ring round a cell, which shows at any zoom. */
export function drawRing(
  context: Context,
  { z, pixel }: OverlayView,
  map: string,
  at: Spot,
  color: string,
): void {
  if (at.z !== z || at.map !== map) return;
  context.beginPath();
  context.arc(at.x + 0.5, at.y + 0.5, Math.max(0.9, 12 * pixel), 0, 2 * Math.PI);
  context.fillStyle = `${color}33`;
  context.fill();
  context.strokeStyle = color;
  context.lineWidth = 2.5 * pixel;
  context.stroke();
}

/** Its steps bear their numbers in the list, and the one with no way back is ringed in red. */
export function drawStory(
  context: Context,
  view: OverlayView,
  map: string,
  { route, chapters }: Story,
): void {
  const { warning, error } = MAP_COLORS;
  const stops = chapters.map(({ at }, index) => ({
    at,
    number: index + 1,
    color: index === chapters.length - 1 ? error : warning,
  }));
  strokeRoute(context, view, map, route, warning);
  drawRing(context, view, map, chapters.at(-1)!.at, error);
  drawStops(context, view, map, stops);
}
