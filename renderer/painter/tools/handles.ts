import { withField } from '@shared/edit/entities';
import { directionOf } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';
import { fieldsOf, type Entity, type FieldValue } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { beginGesture, currentProject, edit } from '../../document/store';
import { COLORS } from '../view/colors';
import { fromEntity } from '../view/entityMarks';
import type { Pen } from '../view/pen';
import { GRAB_PIXELS, liveDrag, selectedEntities, snapped, startTurning } from './entityDrags';
import { difference, samePoint, type Drag, type Pointer } from './tool';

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
  entity: Entity,
  name: string,
  from: Point | undefined,
  valueWith: (point: Point) => FieldValue,
): Drag {
  let shown = from;
  return liveDrag(
    beginGesture(`Edit ${name}`),
    'Drag the point. Ctrl toggles snapping; Esc cancels.',
    (pointer) => {
      const point = difference(snapped(pointer.at, pointer), entity);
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
function pathHandles(entity: Entity, name: string, path: readonly Point[]): Handle[] {
  const spliced = (at: number, remove: number, ...points: Point[]): Point[] => [
    ...path.slice(0, at),
    ...points,
    ...path.slice(at + remove),
  ];
  return path.flatMap((point, i) => {
    const before = path[i - 1] ?? { x: 0, y: 0 };
    const middle = { x: (before.x + point.x) / 2, y: (before.y + point.y) / 2 };
    const remove = (): undefined =>
      void edit(`Edit ${name}`, (tx) => tx.put('entities', withField(entity, name, spliced(i, 1))));
    return [
      pointHandle(entity, point, ({ shift }) =>
        shift ? remove() : dragPoint(entity, name, point, (moved) => spliced(i, 1, moved)),
      ),
      pointHandle(
        entity,
        middle,
        () => dragPoint(entity, name, undefined, (added) => spliced(i, 0, added)),
        2,
      ),
    ];
  });
}

function fieldHandles(entity: Entity): Handle[] {
  return Object.entries(fieldsOf(kindOf(currentProject().settings, entity.kind), entity)).flatMap(
    ([name, value]) => {
      if (typeof value !== 'object' || value === null) return [];
      if (!('x' in value)) return pathHandles(entity, name, value);
      // A point on the entity itself would keep the entity from being grabbed.
      return value.x === 0 && value.y === 0
        ? []
        : [pointHandle(entity, value, () => dragPoint(entity, name, value, (moved) => moved))];
    },
  );
}

function turnHandle(entities: readonly Entity[], pixel: number): Handle {
  const { x, y } = directionOf(entities[0]!.facing);
  const reach = Math.max(TURN_REACH, TURN_REACH_PIXELS * pixel);
  const at = fromEntity(entities[0]!, { x: x * reach, y: y * reach });
  return {
    at,
    radius: 4,
    color: COLORS.selection,
    grab: () => startTurning(beginGesture('Turn entities'), entities),
  };
}

function handles(pixel: number): Handle[] {
  const entities = selectedEntities();
  if (entities.length === 0) return [];
  return [
    ...(entities.length === 1 ? fieldHandles(entities[0]!) : []),
    turnHandle(entities, pixel),
  ];
}

export function handleUnder({ at, pixel }: Pointer): Handle | undefined {
  const distance = (handle: Handle): number => Math.hypot(handle.at.x - at.x, handle.at.y - at.y);
  const near = handles(pixel).filter((handle) => distance(handle) <= GRAB_PIXELS * pixel);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

export function drawHandles(pen: Pen): void {
  for (const { at, radius, color } of handles(1 / pen.cellSize)) pen.dot(at, radius, color);
}
