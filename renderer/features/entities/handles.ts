import { withField } from '@shared/edit/entities';
import { directionOf } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';
import { fieldsOf, type Entity } from '@shared/world/entity';
import { isPath, isPoint, type FieldValue } from '@shared/world/fields';
import { kindOf } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { fromEntity } from '../../editor/map/entityMarks';
import type { Pen } from '../../editor/map/pen';
import { difference, samePoint, type Drag, type Pointer } from '../../editor/map/tool';
import { GRAB_PIXELS, liveDrag, selectedEntities, snapped, startTurning } from './drags';

/** How far from its entity the turning handle lies: in tiles, or in CSS pixels where that is more. */
const TURN_REACH = 0.85;
const TURN_REACH_PIXELS = 22;

/** A spot on the selection that can be dragged. */
interface Handle {
  readonly at: Point;
  readonly radius: number;
  readonly color: string;
  grab(pointer: Pointer): Drag | undefined;
}

function dragPoint(
  editor: Editor,
  entity: Entity,
  name: string,
  from: Point | undefined,
  valueWith: (point: Point) => FieldValue,
): Drag {
  let shown = from;
  return liveDrag(
    editor.history.begin(`Edit ${name}`),
    'Drag the point. Ctrl toggles snapping; Esc cancels.',
    (pointer) => {
      const point = difference(snapped(editor, pointer.at, pointer), entity);
      if (shown && samePoint(point, shown)) return undefined;
      shown = point;
      return [withField(entity, name, valueWith(point))];
    },
  );
}

function pointHandle(entity: Entity, point: Point, grab: Handle['grab'], radius = 4): Handle {
  return { at: fromEntity(entity, point), radius, color: COLORS.path, grab };
}

/** One on each point, which Shift+click removes, and a small one on each stretch, which adds a point. */
function pathHandles(
  editor: Editor,
  entity: Entity,
  name: string,
  path: readonly Point[],
): Handle[] {
  const spliced = (at: number, remove: number, ...points: Point[]): Point[] => [
    ...path.slice(0, at),
    ...points,
    ...path.slice(at + remove),
  ];
  return path.flatMap((point, i) => {
    const before = path[i - 1] ?? { x: 0, y: 0 };
    const middle = { x: (before.x + point.x) / 2, y: (before.y + point.y) / 2 };
    const remove = (): undefined =>
      void editor.edit(`Edit ${name}`, (tx) =>
        tx.put('entities', withField(entity, name, spliced(i, 1))),
      );
    return [
      pointHandle(entity, point, ({ shift }) =>
        shift ? remove() : dragPoint(editor, entity, name, point, (moved) => spliced(i, 1, moved)),
      ),
      pointHandle(
        entity,
        middle,
        () => dragPoint(editor, entity, name, undefined, (added) => spliced(i, 0, added)),
        2,
      ),
    ];
  });
}

function fieldHandles(editor: Editor, entity: Entity): Handle[] {
  return Object.entries(fieldsOf(kindOf(editor.world.settings, entity.kind), entity)).flatMap(
    ([name, value]) => {
      if (isPath(value)) return pathHandles(editor, entity, name, value);
      if (!isPoint(value)) return [];
      // A point on the entity itself would keep the entity from being grabbed.
      return value.x === 0 && value.y === 0
        ? []
        : [
            pointHandle(entity, value, () =>
              dragPoint(editor, entity, name, value, (moved) => moved),
            ),
          ];
    },
  );
}

function turnHandle(editor: Editor, entities: readonly Entity[], pixel: number): Handle {
  const { x, y } = directionOf(entities[0]!.facing);
  const reach = Math.max(TURN_REACH, TURN_REACH_PIXELS * pixel);
  const at = fromEntity(entities[0]!, { x: x * reach, y: y * reach });
  return {
    at,
    radius: 4,
    color: COLORS.selection,
    grab: () => startTurning(editor, editor.history.begin('Turn entities'), entities),
  };
}

function handles(editor: Editor, pixel: number): Handle[] {
  const entities = selectedEntities(editor);
  if (entities.length === 0) return [];
  return [
    ...(entities.length === 1 ? fieldHandles(editor, entities[0]!) : []),
    turnHandle(editor, entities, pixel),
  ];
}

export function handleUnder(editor: Editor, { at, pixel }: Pointer): Handle | undefined {
  const distance = (handle: Handle): number => Math.hypot(handle.at.x - at.x, handle.at.y - at.y);
  const near = handles(editor, pixel).filter((handle) => distance(handle) <= GRAB_PIXELS * pixel);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

export function drawHandles(editor: Editor, pen: Pen): void {
  for (const { at, radius, color } of handles(editor, 1 / pen.cellSize)) pen.dot(at, radius, color);
}
