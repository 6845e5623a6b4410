import { Waypoints } from 'lucide-react';
import { getOrCreate } from '@shared/collections';
import { fieldsOfKind, withField } from '@shared/edit/entities';
import { InputError } from '@shared/errors';
import type { Point } from '@shared/math/geometry';
import type { Entity, FieldDefinition, FieldValue } from '@shared/world/entity';
import { currentProject, edit } from '../../document/store';
import { chooseTool, showFloor, usePainter } from '../state';
import { COLORS } from '../view/colors';
import { fromEntity } from '../view/entityMarks';
import { entityUnder, snapped } from './entityDrags';
import { previewGrab } from './selectEntities';
import { difference, samePoint, type Pointer, type Tool } from './tool';

interface Target {
  readonly entity: Entity;
  readonly field: FieldDefinition;
  /** The path so far, from the entity. It is written in one step, when it is finished. */
  readonly drawn: Point[];
}

const drafts = new WeakMap<object, Point[]>();

function target(): Target | undefined {
  const { entities, settings } = currentProject();
  const wanted = usePainter.getState().field;
  const entity = wanted && entities.get(wanted.entityId);
  const field =
    entity && fieldsOfKind(settings, entity.kind).find(({ name }) => name === wanted.name);
  return field && { entity, field, drawn: getOrCreate(drafts, wanted, () => []) };
}

function finish({ entity, field }: Target, value: FieldValue): void {
  edit(`Edit ${field.name}`, (tx) => tx.put('entities', withField(entity, field.name, value)));
  showFloor(entity.z);
  chooseTool('selectEntities');
}

function extendPath(goal: Target, point: Point): void {
  const { drawn } = goal;
  const last = drawn.at(-1);
  if (last && samePoint(last, point)) finish(goal, drawn);
  else drawn.push(point);
}

function pointFrom({ entity }: Target, pointer: Pointer): Point {
  return difference(snapped(pointer.at, pointer), entity);
}

const HINTS: Record<string, string | undefined> = {
  point: 'Click to place the point. Esc cancels.',
  path: 'Click each point of the path, and the last one twice to finish. Esc cancels.',
  reference: 'Click the entity to link to; PgUp and PgDn reach other floors. Esc cancels.',
};

/** Active while clicks on the map set a point, path or reference field. */
export const fieldTool: Tool = {
  id: 'field',
  label: 'Field',
  icon: Waypoints,
  controls: ['snap', 'fields'],
  hint: () => HINTS[target()?.field.type ?? ''] ?? '',
  press(pointer) {
    const goal = target();
    if (!goal) chooseTool('selectEntities');
    else if (goal.field.type === 'path') extendPath(goal, pointFrom(goal, pointer));
    else if (goal.field.type === 'point') finish(goal, pointFrom(goal, pointer));
    else {
      const other = entityUnder(pointer);
      if (!other) throw new InputError('There is no entity here to link to.');
      finish(goal, other.id);
    }
    return undefined;
  },
  preview(pen, pointer) {
    const goal = target();
    if (!goal) return;
    const { entity, field, drawn } = goal;
    if (field.type === 'reference') {
      if (entity.z === pointer.z)
        pen.path([entity, entityUnder(pointer) ?? pointer.at], COLORS.link, true);
      return previewGrab(pen, pointer);
    }
    const points = [...drawn, pointFrom(goal, pointer)].map((point) => fromEntity(entity, point));
    pen.path([entity, ...points], COLORS.cursor);
    for (const point of points) pen.dot(point, 3, COLORS.cursor);
  },
  escape() {
    chooseTool('selectEntities');
    return true;
  },
  leave: () => usePainter.setState({ field: undefined }),
};
