import type { Project } from '@shared/document/project';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { mapOfEntity } from '@shared/edit/maps';
import { directionOf } from '@shared/math/angle';
import { grow, type Point, type Rect } from '@shared/math/geometry';
import { builtInNames, readCondition } from '@shared/world/condition';
import { areaOf, fieldsOf, type Entity } from '@shared/world/entity';
import { isPath, isPoint, itemsOf } from '@shared/world/fields';
import { kindOf } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import { isInMap } from '@shared/world/source';
import { variableLabel, variableNamed } from '@shared/world/variables';
import type { Editor } from '../editor';
import { kindMark } from '../kindMark';
import { captionOf, drawCaption } from './captions';
import { COLORS } from './colors';
import { edgesOf } from './outline';
import type { Pen } from './pen';
import { painterStore } from './state';
import { drawWires } from './wireMarks';

const MOST_MARKED = 400;
const SMALLEST_MARKED_CELL = 8;
/** Paths and links of entities this far outside the view are still drawn, in tiles. */
const LINK_MARGIN = 32;
/** Number fields that are a distance from the entity. */
const RANGES = ['radius', 'length', 'sight'];
const UNSELECTED_OPACITY = 0.4;
const SMALLEST_AREA_CELL = 4;
const SMALLEST_LABELLED_CELL = 24;
const AREA_TINT = 0.16;
/** From one label to the next below it, in CSS pixels. */
const LABEL_PITCH = 18;

/** An entity's area, or else a tile round it. */
export function entityBox(settings: Settings, entity: Entity): Rect {
  const tile = { x: entity.x - 0.5, y: entity.y - 0.5, width: 1, height: 1 };
  return areaOf(kindOf(settings, entity.kind), entity) ?? tile;
}

/** The position of a point that is given from an entity. */
export function fromEntity(entity: Point, { x, y }: Point): Point {
  return { x: entity.x + x, y: entity.y + y };
}

function drawArrow(pen: Pen, from: Point, to: Point, color: string): void {
  const angle = (Math.atan2(to.y - from.y, from.x - to.x) * 180) / Math.PI;
  const barb = (turn: number): Point => {
    const { x, y } = directionOf(angle + turn);
    return { x: to.x + (x * 9) / pen.cellSize, y: to.y + (y * 9) / pen.cellSize };
  };
  pen.path([from, to], color);
  pen.path([barb(-25), to, barb(25)], color);
}

/** Draws an arrow to a target on the same floor. For any other, returns where it is. */
function drawLink(pen: Pen, project: Project, entity: Entity, id: string): string | undefined {
  const target = project.entities.get(id);
  if (!target) return 'missing';
  if (target.floor === entity.floor) return void drawArrow(pen, entity, target, COLORS.link);
  const map = isInMap(project, target) ? '' : `${mapOfEntity(project, target).name}, `;
  return `${map}floor ${target.z}`;
}

/** The items that a condition asks for. Any other variable has a wire to show it. */
function itemsNeeded(settings: Settings, condition: string): string[] {
  return readCondition(condition)
    .filter(({ least, most }) => least > 0 && least <= most)
    .filter(
      ({ name }) => variableNamed(settings, name)?.item ?? builtInNames(settings).includes(name),
    )
    .map(({ name, least }) => variableLabel(name, settings) + (least > 1 ? ` ×${least}` : ''));
}

function drawFields(pen: Pen, project: Project, entity: Entity, isSelected: boolean): void {
  const kind = kindOf(project.settings, entity.kind);
  const values = fieldsOf(kind, entity);
  let labels = 0;
  const label = (text: string, color: string): void => {
    if (!isSelected && pen.cellSize < SMALLEST_LABELLED_CELL) return;
    // Below, since a room has its name at its top.
    const below = { x: entity.x, y: entity.y + 0.5 + (++labels * LABEL_PITCH) / pen.cellSize };
    pen.label(text, below, color);
  };
  for (const field of kind?.fields ?? []) {
    const { name, type } = field;
    const places = new Set<string | undefined>();
    for (const value of itemsOf(field, values[name] ?? null)) {
      if (type === 'reference' && typeof value === 'string')
        places.add(drawLink(pen, project, entity, value));
      else if (type === 'condition' && typeof value === 'string') {
        const items = itemsNeeded(project.settings, value);
        if (items.length > 0) label(`${name} ${items.join(', ')}`, COLORS.wire);
      } else if (typeof value === 'number' && isSelected && RANGES.includes(name))
        pen.circle(entity, Math.abs(value), COLORS.path);
      else if (isPoint(value) || isPath(value)) {
        const points = [value].flat().map((point) => fromEntity(entity, point));
        pen.path([entity, ...points], COLORS.path, type === 'point');
        for (const point of points) pen.dot(point, 1.5, COLORS.path);
      }
    }
    for (const place of places) {
      if (!place) continue;
      const lead = name === 'to' ? '→' : `${name} →`;
      label(`${lead} ${place}`, place === 'missing' ? COLORS.refusal : COLORS.link);
    }
  }
}

/** Outlines an area and tags it with its name, or shows a note's text. A room is not tinted. */
export function drawAreaOrNote(pen: Pen, settings: Settings, entity: Entity): void {
  const kind = kindOf(settings, entity.kind);
  const area = areaOf(kind, entity);
  const caption = captionOf(settings, entity, 1 / pen.cellSize);
  if (entity.copyOf || (!area && !caption)) return;
  const { color } = kindMark(kind ?? { name: entity.kind });
  if (area && kind?.plays === 'room') pen.rules(edgesOf(area), `${color}80`);
  else if (area) {
    pen.fill([area], color, AREA_TINT);
    pen.box(area, color);
  }
  if (caption) drawCaption(pen, caption, color);
}

/** Areas, notes, paths, points and links of the entities in sight, and a box round each selected one. */
export function drawEntityMarks(editor: Editor, pen: Pen, project: Project): void {
  const { area, z } = pen.frame;
  const ids = new Set(painterStore.get(editor).selectedEntities.slice(0, MOST_MARKED));
  if (pen.cellSize >= SMALLEST_AREA_CELL) {
    const near = entityIndexOf(project)
      .within(project.floor(z), grow(area, LINK_MARGIN))
      .filter(({ hidden }) => !hidden);
    for (const entity of near) drawAreaOrNote(pen, project.settings, entity);
    drawWires(editor, pen, ids);
    pen.context.globalAlpha = UNSELECTED_OPACITY;
    for (const entity of near.slice(0, pen.cellSize >= SMALLEST_MARKED_CELL ? MOST_MARKED : 0))
      if (!ids.has(entity.id)) drawFields(pen, project, entity, false);
    pen.context.globalAlpha = 1;
  }
  for (const id of ids) {
    const entity = project.entities.get(id);
    if (entity?.z !== z || !isInMap(project, entity)) continue;
    drawFields(pen, project, entity, ids.size === 1);
    pen.box(entityBox(project.settings, entity), COLORS.selection);
  }
}
