import type { Plan } from '@shared/generate/plan';
import type { Plot } from '@shared/generate/plot';
import { onFloor } from '@shared/generate/prefab';
import { cellOf, union, type Point, type Rect, type Size } from '@shared/math/geometry';
import { centreOf } from '@shared/sim/cells';
import type { Settings } from '@shared/world/settings';
import { isFloor, isVoid, isWall, terrainTable } from '@shared/world/terrain';
import { tokenColor, type CanvasSize } from '../../ui/pixelCanvas';
import { markOf, MARKS, type Mark } from './marks';

type Context = CanvasRenderingContext2D;

/** In CSS pixels. */
const MARGIN = 8;
const MOST_PER_CELL = 10;

export function boundsOf({ plots }: Plan, z: number): Rect {
  return plots.flatMap(({ place, area }) => (place.z === z ? area : [])).reduce(union);
}

/** Device pixels a cell: the most at which every one of the floors fits a canvas. */
export function sketchScale(floors: readonly Size[], { width, height, ratio }: CanvasSize): number {
  const room = (length: number): number => Math.max(1, length - 2 * MARGIN * ratio);
  return Math.min(
    MOST_PER_CELL * ratio,
    ...floors.flatMap((floor) => [room(width) / floor.width, room(height) / floor.height]),
  );
}

/** Where cell (0, 0) lies on a canvas that has a floor in its middle. */
export function sketchOrigin(bounds: Rect, canvas: Size, scale: number): Point {
  return {
    x: (canvas.width - bounds.width * scale) / 2 - bounds.x * scale,
    y: (canvas.height - bounds.height * scale) / 2 - bounds.y * scale,
  };
}

/** A colour's name is the user's own, and may mean nothing to CSS. */
function lockColor(name: unknown): string {
  const isColor = typeof name === 'string' && CSS.supports('color', name);
  return isColor ? `color-mix(in srgb, ${name} 70%, ${tokenColor('text')})` : tokenColor('text');
}

function drawMarks(context: Context, plan: Plan, z: number, radius: number): void {
  const colors = new Map(Object.values(MARKS).map(({ color }) => [color, tokenColor(color)]));
  const draw = (mark: Mark, at: Point, angle = 0, color = colors.get(mark.color)!): void => {
    const path = new Path2D(mark.path);
    context.save();
    context.translate(at.x, at.y);
    context.rotate(angle);
    context.scale(radius, radius);
    context.fillStyle = color;
    context.stroke(path);
    context.fill(path);
    context.restore();
  };
  context.strokeStyle = tokenColor('sunken');
  context.lineWidth = 0.5;
  for (const piece of plan.entities) {
    const mark = piece.z === z && markOf(piece);
    if (mark === MARKS.key || mark === MARKS.door)
      draw(mark, piece, 0, lockColor(piece.fields.color));
    else if (mark) draw(mark, piece, piece.kind === 'gate' && piece.facing ? Math.PI / 2 : 0);
  }
  for (const stair of plan.stairs) {
    if (stair.z === z) draw(MARKS.stairs, centreOf(stair));
    if (stair.z === z - 1) draw(MARKS.stairs, centreOf(stair), Math.PI);
  }
  const { width, height } = plan.plots[0]!.area;
  for (const { from, to } of plan.layout.shortcuts) {
    const at = { x: ((from.x + to.x + 1) * width) / 2, y: ((from.y + to.y + 1) * height) / 2 };
    if (from.z === z) draw(MARKS.shortcut, at, Math.atan2(to.y - from.y, to.x - from.x));
  }
}

/** The cells of its props, or of all that its stamp holds. */
function fixturesOf(plot: Plot): Point[] {
  const held = plot.prefab?.stamp.entities.filter(({ size }) => !size) ?? [];
  return [
    ...[...plot.props.keys()].map((index) => plot.cellAt(index)),
    ...held.map((entity) => onFloor(plot, cellOf(entity))),
  ];
}

/** A diagram of one floor in the middle of a canvas. */
export function sketchFloor(
  context: Context,
  settings: Settings,
  plan: Plan,
  z: number,
  scale: number,
  ratio: number,
): void {
  const origin = sketchOrigin(boundsOf(plan, z), context.canvas, scale);
  const [wall, floor] = [tokenColor('text-faint'), tokenColor('raised')];
  const { at } = terrainTable(settings);
  // Edges lie on whole pixels, so that no seam shows between cells.
  const fillRun = ({ x, y }: Point, length: number): void => {
    const [left, top] = [Math.round(origin.x + x * scale), Math.round(origin.y + y * scale)];
    const right = Math.round(origin.x + (x + length) * scale);
    const bottom = Math.round(origin.y + (y + 1) * scale);
    context.fillRect(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  };
  context.reset();
  for (const plot of plan.plots.filter(({ place }) => place.z === z)) {
    const { cells, area } = plot;
    for (let start = 0, end = 1; start < cells.length; end++) {
      const value = cells[start]!;
      if (end % area.width !== 0 && cells[end] === value) continue;
      context.fillStyle = isWall(value) ? wall : isFloor(value) ? floor : at(value).color;
      if (!isVoid(value)) fillRun(plot.cellAt(start), end - start);
      start = end;
    }
    context.fillStyle = `color-mix(in srgb, ${wall} 60%, ${floor})`;
    for (const cell of fixturesOf(plot)) fillRun(cell, 1);
  }
  context.translate(origin.x, origin.y);
  context.scale(scale, scale);
  // Marks are kept large enough to see, but never outgrow a room.
  drawMarks(context, plan, z, Math.min(3, Math.max(0.8, (3.5 * ratio) / scale)));
}
