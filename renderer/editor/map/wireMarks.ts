import { groupBy } from '@shared/collections';
import { Project } from '@shared/document/project';
import { mapOfEntity } from '@shared/edit/maps';
import { circuitsOf, isCounted, wiresOf, type Circuit, type Wire } from '@shared/edit/wires';
import type { Point } from '@shared/math/geometry';
import type { Entity } from '@shared/world/entity';
import { isInMap } from '@shared/world/source';
import type { Editor } from '../editor';
import { COLORS } from './colors';
import type { Pen } from './pen';
import { lastResult } from './tool';

const RESTING_OPACITY = 0.6;
const SMALLEST_LABELLED_CELL = 16;
const CURVE_STEPS = 16;
const MOST_DRAWN = 400;
/** The room that a tag usually takes, in CSS pixels. */
const TAG = { width: 110, height: 18 };

interface Wiring {
  readonly circuits: ReadonlyMap<string, Circuit>;
  readonly wires: readonly Wire[];
}

const lastWiring = lastResult<Wiring>();

export function wiringOf(editor: Editor): Wiring {
  const { settings, entities } = editor.world;
  return lastWiring(editor, [settings, entities], () => {
    const circuits = circuitsOf(settings, entities.values());
    return { circuits, wires: wiresOf(settings, circuits.values()) };
  });
}

/** It sags, so that wires along one row do not hide each other. */
export function wirePath(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const share = step / CURVE_STEPS;
    const sag = (share * (1 - share) * Math.sign(across || 1)) / 3;
    return { x: from.x + across * share - down * sag, y: from.y + down * share + across * sag };
  });
}

export function drawWire(pen: Pen, from: Point, to: Point, color: string = COLORS.wire): void {
  pen.path(wirePath(from, to), color);
  pen.dot(from, 2, color);
  pen.dot(to, 3.5, color);
}

/** Where a thing's tag goes: above it, and above the tags that are there already. */
function freeTip({ cellSize }: Pen, at: Point, taken: readonly Point[]): Point {
  const tip = { x: at.x + 0.5, y: at.y - 0.8 };
  const covers = ({ x, y }: Point): boolean =>
    Math.abs(x - tip.x) * cellSize < TAG.width && Math.abs(y - tip.y) * cellSize < TAG.height - 1;
  if (cellSize >= SMALLEST_LABELLED_CELL)
    for (let lifts = 0; lifts < 3 && taken.some(covers); lifts++) tip.y -= TAG.height / cellSize;
  return tip;
}

/** Says where a thing's wires to other floors lead. */
function drawStub(pen: Pen, project: Project, at: Entity, tip: Point, ends: readonly Wire[]): void {
  pen.path([at, tip], COLORS.wire, true);
  pen.dot(at, 2, COLORS.wire);
  if (pen.cellSize < SMALLEST_LABELLED_CELL) return;
  const { from, to } = ends[0]!;
  const [arrow, other] = from === at ? ['→', to] : ['←', from];
  const map = isInMap(project, other) ? '' : `${mapOfEntity(project, other).name}, `;
  const more = ends.length > 1 ? ` +${ends.length - 1}` : '';
  pen.label(
    `${arrow} ${other.name ?? other.kind}, ${map}floor ${other.z}${more}`,
    tip,
    COLORS.wire,
  );
}

/** What is counted, as keys are, has no wires: choosing one end rings the others. */
export function drawWires(editor: Editor, pen: Pen, selected: ReadonlySet<string>): void {
  const { world } = editor;
  const { circuits, wires } = wiringOf(editor);
  const floor = world.floor(pen.frame.z)?.id;
  const isHere = (entity: Entity): boolean => entity.floor === floor && !entity.hidden;
  const isSelected = ({ id }: Entity): boolean => selected.has(id);
  const shown = wires.filter(({ from, to }) => isHere(from) || isHere(to)).slice(0, MOST_DRAWN);
  for (const { from, to } of shown) {
    pen.context.globalAlpha = isSelected(from) || isSelected(to) ? 1 : RESTING_OPACITY;
    if (isHere(from) && isHere(to)) drawWire(pen, from, to);
  }
  pen.context.globalAlpha = 1;
  const leaving = shown.filter(({ from, to }) => from.floor !== to.floor);
  const tips: Point[] = [];
  for (const [at, ends] of groupBy(leaving, ({ from, to }) => (isHere(from) ? from : to))) {
    tips.push(freeTip(pen, at, tips));
    drawStub(pen, world, at, tips.at(-1)!, ends);
  }
  for (const circuit of selected.size === 1 ? circuits.values() : []) {
    const ends = [...circuit.givers, ...circuit.users];
    if (!ends.some(isSelected) || !isCounted(world.settings, circuit)) continue;
    for (const end of ends.filter(isHere).slice(0, MOST_DRAWN))
      if (!isSelected(end) && !end.size) pen.circle(end, 0.65, COLORS.wire);
  }
}
