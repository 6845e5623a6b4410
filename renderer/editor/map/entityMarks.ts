import type { Project } from '@shared/document/project';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { directionOf } from '@shared/math/angle';
import { grow, type Point, type Rect } from '@shared/math/geometry';
import { fieldsOf, type Entity } from '@shared/world/entity';
import { isPath, isPoint } from '@shared/world/fields';
import { kindOf } from '@shared/world/kinds';
import type { Editor } from '../editor';
import { COLORS } from './colors';
import type { Pen } from './pen';
import { painterStore } from './state';

const MOST_MARKED = 400;
const SMALLEST_MARKED_CELL = 8;
/** Paths and links of entities this far outside the view are still drawn, in tiles. */
const LINK_MARGIN = 32;
/** Number fields that are a distance from the entity. */
const RANGES = ['radius', 'length', 'sight'];
const UNSELECTED_OPACITY = 0.4;

export function entityBox({ x, y }: Point): Rect {
  return { x: x - 0.5, y: y - 0.5, width: 1, height: 1 };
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

function drawLink(pen: Pen, entity: Entity, name: string, target: Entity | undefined): void {
  const above = { x: entity.x, y: entity.y - 1 };
  if (!target) pen.label(`${name}: missing`, above, COLORS.refusal);
  else if (target.z === entity.z) drawArrow(pen, entity, target, COLORS.link);
  else pen.label(`${name} → floor ${target.z}`, above, COLORS.link);
}

function drawFields(pen: Pen, project: Project, entity: Entity, isSelected: boolean): void {
  const kind = kindOf(project.settings, entity.kind);
  const values = fieldsOf(kind, entity);
  for (const { name, type } of kind?.fields ?? []) {
    const value = values[name];
    if (type === 'reference' && typeof value === 'string')
      drawLink(pen, entity, name, project.entities.get(value));
    else if (typeof value === 'number' && isSelected && RANGES.includes(name))
      pen.circle(entity, Math.abs(value), COLORS.path);
    else if (isPoint(value) || isPath(value)) {
      const points = [value].flat().map((point) => fromEntity(entity, point));
      pen.path([entity, ...points], COLORS.path, type === 'point');
      for (const point of points) pen.dot(point, 1.5, COLORS.path);
    }
  }
}

/** Paths, points and links of the entities in sight, and a box round each selected one. */
export function drawEntityMarks(editor: Editor, pen: Pen, project: Project): void {
  const { area, z } = pen.frame;
  const ids = new Set(painterStore.get(editor).selectedEntities.slice(0, MOST_MARKED));
  if (pen.cellSize >= SMALLEST_MARKED_CELL) {
    pen.context.globalAlpha = UNSELECTED_OPACITY;
    for (const entity of entityIndexOf(project)
      .within(project.floor(z), grow(area, LINK_MARGIN))
      .slice(0, MOST_MARKED)) {
      if (!ids.has(entity.id)) drawFields(pen, project, entity, false);
    }
    pen.context.globalAlpha = 1;
  }
  for (const id of ids) {
    const entity = project.entities.get(id);
    if (entity?.z !== z) continue;
    drawFields(pen, project, entity, ids.size === 1);
    pen.box(entityBox(entity), COLORS.selection);
  }
}
