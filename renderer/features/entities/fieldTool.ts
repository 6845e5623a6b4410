import { getOrCreate, own } from '@shared/collections';
import { fieldsOfKind, withField } from '@shared/edit/entities';
import { InputError } from '@shared/errors';
import { samePoint, type Point } from '@shared/math/geometry';
import { fieldsOf, type Entity } from '@shared/world/entity';
import { withItem, type FieldDefinition, type SingleValue } from '@shared/world/fields';
import { kindOf } from '@shared/world/kinds';
import { isInMap } from '@shared/world/source';
import { Waypoints } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { fromEntity } from '../../editor/map/entityMarks';
import { chooseTool, goTo, painterStore, showFloor } from '../../editor/map/state';
import { difference, type Pointer, type Tool } from '../../editor/map/tool';
import { pickStore } from '../fields/pickEntity';
import { areaAround, entityUnder, snapped } from './drags';
import { fieldButtons, snapToCells } from './options';
import { previewGrab } from './selectTool';

interface Target {
  readonly entity: Entity;
  readonly field: FieldDefinition;
  /** The path so far, from the entity. It is written in one step, when it is finished. */
  readonly drawn: Point[];
}

const drafts = new WeakMap<object, Point[]>();

function target(editor: Editor): Target | undefined {
  const { entities, settings } = editor.world;
  const wanted = painterStore.get(editor).field;
  const entity = wanted && entities.get(wanted.entityId);
  const field =
    entity && fieldsOfKind(settings, entity.kind).find(({ name }) => name === wanted.name);
  return field && { entity, field, drawn: getOrCreate(drafts, wanted, () => []) };
}

/** Goes back to the entity, from whichever floor or map the pointing led to. */
function leaveField(editor: Editor): void {
  const goal = target(editor);
  if (goal?.field.type === 'reference') {
    const { camera } = painterStore.get(editor).field!;
    goTo(editor, goal.entity);
    painterStore.set(editor, { camera });
  } else if (goal && !isInMap(editor.world, goal.entity)) goTo(editor, goal.entity);
  else if (goal) showFloor(editor, goal.entity.z);
  chooseTool(editor, 'selectEntities');
}

/** A list gains the value at its end. */
function finish(editor: Editor, { entity, field }: Target, item: SingleValue): void {
  const held = own(fieldsOf(kindOf(editor.world.settings, entity.kind), entity), field.name);
  const value = withItem(field, held, item);
  editor.edit(`Edit ${field.name}`, (tx) =>
    tx.put('entities', withField(entity, field.name, value)),
  );
  leaveField(editor);
}

function linkTarget(editor: Editor, pointer: Pointer): Entity | undefined {
  return entityUnder(editor, pointer) ?? areaAround(editor, pointer);
}

function linkedId(editor: Editor, pointer: Pointer): string {
  const other = linkTarget(editor, pointer);
  if (!other) throw new InputError('There is no entity here to link to.');
  return other.id;
}

function extendPath(editor: Editor, goal: Target, point: Point): void {
  const { drawn } = goal;
  const last = drawn.at(-1);
  if (last && samePoint(last, point)) finish(editor, goal, drawn);
  else drawn.push(point);
}

function pointFrom(editor: Editor, { entity }: Target, pointer: Pointer): Point {
  return difference(snapped(editor, pointer.at, pointer), entity);
}

const HINTS: Record<string, string | undefined> = {
  point: 'Click to place the point. Esc cancels.',
  path: 'Click each point of the path, and the last one twice to finish. Esc cancels.',
  reference: 'Click the entity to link to, on any floor or map. Esc cancels.',
};

/** Active while clicks on the map set a point, path or reference field. */
export const fieldTool: Tool = {
  id: 'field',
  label: 'Field',
  icon: Waypoints,
  options: [snapToCells, fieldButtons],
  hint: (editor) => HINTS[target(editor)?.field.type ?? ''] ?? '',
  press(editor, pointer) {
    const goal = target(editor);
    if (!goal) chooseTool(editor, 'selectEntities');
    else if (goal.field.type === 'path') extendPath(editor, goal, pointFrom(editor, goal, pointer));
    else if (goal.field.type === 'point') finish(editor, goal, pointFrom(editor, goal, pointer));
    else finish(editor, goal, linkedId(editor, pointer));
    return undefined;
  },
  preview(editor, pen, pointer) {
    const goal = target(editor);
    if (!goal) return;
    const { entity, field, drawn } = goal;
    if (field.type === 'reference') {
      const other = linkTarget(editor, pointer);
      if (entity.z === pointer.z && isInMap(editor.world, entity))
        pen.path([entity, other ?? pointer.at], COLORS.link, true);
      return previewGrab(editor, pen, other);
    }
    const points = [...drawn, pointFrom(editor, goal, pointer)].map((point) =>
      fromEntity(entity, point),
    );
    pen.path([entity, ...points], COLORS.cursor);
    for (const point of points) pen.dot(point, 3, COLORS.cursor);
  },
  escape(editor) {
    leaveField(editor);
    return true;
  },
  leave: (editor) => painterStore.set(editor, { field: undefined }),
};

/** The same click, for a reference of several entities at once, or of a map, floor or layer. */
export const linkTool: Tool = {
  id: 'link',
  label: 'Link',
  icon: Waypoints,
  options: [],
  hint: () => HINTS.reference!,
  press: (editor, pointer) => void pickStore.get(editor).finish?.(linkedId(editor, pointer)),
  preview: (editor, pen, pointer) => previewGrab(editor, pen, linkTarget(editor, pointer)),
  escape(editor) {
    pickStore.get(editor).finish?.();
    return true;
  },
};
