import type { Plan } from '@shared/generate/plan';
import { grow, union, type Point, type Rect, type Size } from '@shared/math/geometry';
import { centreOf } from '@shared/sim/cells';
import { HERO_START } from '@shared/world/kinds';
import { fitScale, tokenColor, type CanvasSize } from '../../ui/pixelCanvas';

type Context = CanvasRenderingContext2D;

/** The design token of each mark's colour. Keys and doors take their own. */
export const MARK_TOKENS = {
  start: 'success',
  exit: 'accent',
  stairs: 'info',
  monster: 'danger',
} as const;

/** In CSS pixels. */
const MARGIN = 8;
const MOST_PER_CELL = 8;
/** A polygon with so many corners passes for a circle. */
const ROUND = 16;

export function boundsOf({ spaces }: Plan, z: number): Rect {
  const walled = spaces.filter((space) => space.z === z).map((space) => grow(space, 1));
  return walled.reduce(union);
}

/** Device pixels a cell: the most at which every one of the floors fits a canvas. */
export function sketchScale(floors: readonly Size[], { width, height, ratio }: CanvasSize): number {
  const inset = 2 * MARGIN * ratio;
  const box = { width: Math.max(1, width - inset), height: Math.max(1, height - inset) };
  return Math.min(
    Math.round(MOST_PER_CELL * ratio),
    ...floors.map((floor) => fitScale(floor, box)),
  );
}

/** A regular polygon. `turn` is the direction of its first corner, in turns from the right. */
function tracePolygon(
  context: Context,
  at: Point,
  radius: number,
  corners: number,
  turn = 0,
): void {
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = 2 * Math.PI * (turn + corner / corners);
    context.lineTo(at.x + radius * Math.cos(angle), at.y - radius * Math.sin(angle));
  }
  context.closePath();
}

/** A colour's name is the user's own, and may mean nothing to CSS. */
function lockColor(name: unknown): string {
  const isColor = typeof name === 'string' && CSS.supports('color', name);
  return isColor ? `color-mix(in srgb, ${name} 70%, ${tokenColor('text')})` : tokenColor('text');
}

function drawMarks(context: Context, plan: Plan, z: number, radius: number): void {
  const mark = (at: Point, color: string, size: number, corners: number, turn = 0): void => {
    tracePolygon(context, at, size * radius, corners, turn);
    context.fillStyle = color;
    context.stroke();
    context.fill();
  };
  context.strokeStyle = tokenColor('sunken');
  context.lineWidth = radius / 2;
  const entities = plan.entities.filter((entity) => entity.z === z);
  const monster = tokenColor(MARK_TOKENS.monster);
  for (const entity of entities) if (entity.kind === 'monster') mark(entity, monster, 0.5, ROUND);
  const stairs = tokenColor(MARK_TOKENS.stairs);
  for (const stair of plan.stairs) {
    if (stair.z === z) mark(centreOf(stair), stairs, 1.3, 3, 1 / 4);
    if (stair.z === z - 1) mark(centreOf(stair), stairs, 1.3, 3, 3 / 4);
  }
  for (const entity of entities) {
    const { kind, fields } = entity;
    if (kind === 'key') mark(entity, lockColor(fields.color), 1.2, 4);
    if (kind === 'door') mark(entity, lockColor(fields.color), 1.2, 4, 1 / 8);
    if (kind === 'exit') mark(entity, tokenColor(MARK_TOKENS.exit), 1.1, ROUND);
    if (kind === HERO_START) mark(entity, tokenColor(MARK_TOKENS.start), 1.1, ROUND);
  }
}

/** A diagram of one floor in the middle of a canvas. It needs no cells, so it is quick at any size. */
export function sketchFloor(
  context: Context,
  plan: Plan,
  z: number,
  scale: number,
  ratio: number,
): void {
  const bounds = boundsOf(plan, z);
  const { width, height } = context.canvas;
  context.reset();
  context.translate(
    Math.round((width - bounds.width * scale) / 2),
    Math.round((height - bounds.height * scale) / 2),
  );
  context.scale(scale, scale);
  context.translate(-bounds.x, -bounds.y);
  const spaces = plan.spaces.filter((space) => space.z === z);
  for (const [token, margin] of [
    ['text-faint', 1],
    ['raised', 0],
  ] as const) {
    context.fillStyle = tokenColor(token);
    for (const { x, y, width, height } of spaces.map((space) => grow(space, margin)))
      context.fillRect(x, y, width, height);
  }
  // Marks are kept large enough to see, but never outgrow a room.
  drawMarks(context, plan, z, Math.min(3, Math.max(0.8, (3.5 * ratio) / scale)));
}
