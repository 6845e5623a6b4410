import { isRoom, withArea } from '@shared/edit/areas';
import { withField } from '@shared/edit/entities';
import { checkCellCount } from '@shared/edit/region';
import { directionOf } from '@shared/math/angle';
import { samePoint, type Point, type Rect } from '@shared/math/geometry';
import { areaOf, fieldsOf, type Entity } from '@shared/world/entity';
import { isPath, isPoint, type FieldValue } from '@shared/world/fields';
import { isEditorOnly, kindOf } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { fromEntity } from '../../editor/map/entityMarks';
import { labelSize } from '../../editor/map/marquee';
import type { Pen } from '../../editor/map/pen';
import { difference, type Drag, type Pointer } from '../../editor/map/tool';
import {
  GRAB_PIXELS,
  liveDrag,
  selectedEntities,
  snapped,
  snappedCorner,
  startTurning,
} from './drags';
import { drawLightReach, lightHandles } from './lightHandles';

/** How far from its entity the turning handle lies: in tiles, or in CSS pixels where that is more. */
const TURN_REACH = 0.85;
const TURN_REACH_PIXELS = 22;

/** A spot on the selection that can be dragged. */
export interface Handle {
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
  const kind = kindOf(editor.world.settings, entity.kind);
  return Object.entries(fieldsOf(kind, entity)).flatMap(([name, value]) => {
    const isListed = kind?.fields.some((field) => field.name === name && field.list);
    if (isPath(value) && !isListed) return pathHandles(editor, entity, name, value);
    const points = isPath(value) ? value : isPoint(value) ? [value] : [];
    return points.flatMap((point, i) => {
      const valueWith = (moved: Point): FieldValue => (isListed ? points.with(i, moved) : moved);
      // A point on the entity itself would keep the entity from being grabbed.
      if (point.x === 0 && point.y === 0) return [];
      return pointHandle(entity, point, () => dragPoint(editor, entity, name, point, valueWith));
    });
  });
}

function turnHandle(editor: Editor, entities: readonly Entity[], pixel: number): Handle {
  const { x, y } = directionOf(entities[0]!.facing);
  const reach = Math.max(TURN_REACH, TURN_REACH_PIXELS * pixel);
  const at = fromEntity(entities[0]!, { x: x * reach, y: y * reach });
  return {
    at,
    radius: 4,
    color: COLORS.selection,
    grab: () => startTurning(editor, editor.history.begin('Turn Entities'), entities),
  };
}

/** Along one axis: moves the near end (0), the far end (1) or neither, and leaves at least a cell. */
function stretched(start: number, length: number, end: number, to: number): [number, number] {
  const least = Math.min(1, length);
  if (end === 1) return [start, Math.max(least, to - start)];
  const moved = end === 0 ? Math.min(to, start + length - least) : start;
  return [moved, start + length - moved];
}

/** One on each corner and each side. */
function sizeHandles(editor: Editor, entity: Entity, area: Rect): Handle[] {
  const spots = [0, 0.5, 1].flatMap((y) => [0, 0.5, 1].map((x) => ({ x, y })));
  return spots
    .filter(({ x, y }) => x !== 0.5 || y !== 0.5)
    .map((spot) => ({
      at: fromEntity(area, { x: spot.x * area.width, y: spot.y * area.height }),
      radius: 3,
      color: COLORS.cursor,
      grab() {
        let shown = area;
        const drag = liveDrag(editor.history.begin('Resize Area'), '', (pointer) => {
          const to = snappedCorner(editor, pointer.at, pointer);
          const [x, width] = stretched(area.x, area.width, spot.x, to.x);
          const [y, height] = stretched(area.y, area.height, spot.y, to.y);
          if (width === shown.width && height === shown.height) return undefined;
          checkCellCount(width * height);
          shown = { x, y, width, height };
          return [withArea(entity, shown)];
        });
        return {
          ...drag,
          preview: (pen) => labelSize(pen, shown),
          hint: () => 'Drag to resize. Ctrl toggles snapping; Esc cancels.',
        };
      },
    }));
}

function handles(editor: Editor, pixel: number): Handle[] {
  const { settings } = editor.world;
  const entities = selectedEntities(editor);
  const only = entities.length === 1 ? entities[0] : undefined;
  const area = only && areaOf(kindOf(settings, only.kind), only);
  const facing = entities.filter(
    (each) => !isRoom(settings, each) && !isEditorOnly(settings, each),
  );
  return [
    ...(only ? fieldHandles(editor, only) : []),
    ...(only ? lightHandles(editor, only) : []),
    ...(area ? sizeHandles(editor, only, area) : []),
    ...(facing.length > 0 ? [turnHandle(editor, facing, pixel)] : []),
  ];
}

export function handleUnder(editor: Editor, { at, pixel }: Pointer): Handle | undefined {
  const distance = (handle: Handle): number => Math.hypot(handle.at.x - at.x, handle.at.y - at.y);
  const near = handles(editor, pixel).filter((handle) => distance(handle) <= GRAB_PIXELS * pixel);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

export function drawHandles(editor: Editor, pen: Pen): void {
  const [only, other] = selectedEntities(editor);
  if (only && !other) drawLightReach(editor, pen, only);
  for (const { at, radius, color } of handles(editor, 1 / pen.cellSize)) pen.dot(at, radius, color);
}
