import type { Gesture } from '@shared/document/history';
import { areasAt, isRoom, isUnlocked } from '@shared/edit/areas';
import { linedUp } from '@shared/edit/entities';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { LIMITS } from '@shared/limits';
import { facingOf } from '@shared/math/angle';
import { contains, grow, samePoint, type Point } from '@shared/math/geometry';
import { clamp, wrap } from '@shared/math/numbers';
import { areaOf, type Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { captionUnder, editCaption, noteText } from '../../editor/map/captions';
import { entityBox, fromEntity } from '../../editor/map/entityMarks';
import { selectEntities } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import { difference, type Drag, type Pointer } from '../../editor/map/tool';
import { snapToCells } from './options';

/** In CSS pixels: how near a press must be, however far out the zoom is. */
export const GRAB_PIXELS = 7;
const SNAPPED_DEGREES = 45;
/** Nearer than this, in tiles, the pointer gives no clear direction. */
const TURN_DEAD_ZONE = 0.6;

function stackUnder({ world }: Editor, { z, at, pixel }: Pointer, kind?: string): Entity[] {
  return entityIndexOf(world)
    .pick(world.floor(z), at, GRAB_PIXELS * pixel)
    .filter((entity) => kind === undefined || entity.kind === kind);
}

/**
 * An entity that stands at the pointer, or whose caption does; of a stack, the one that is selected.
 * Areas leave the rest of their ground free.
 */
export function thingUnder(editor: Editor, pointer: Pointer, kind?: string): Entity | undefined {
  const ids = painterStore.get(editor).selectedEntities;
  const stack = stackUnder(editor, pointer, kind);
  const found =
    stack.find(({ id }) => ids.includes(id)) ?? stack[0] ?? captionUnder(editor, pointer);
  return kind === undefined || found?.kind === kind ? found : undefined;
}

/** They take turns by id, which does not change as the pointer moves. */
function nextInStack(editor: Editor, pointer: Pointer, { id }: Entity): string | undefined {
  const ids = stackUnder(editor, pointer)
    .map((each) => each.id)
    .sort();
  return ids.length > 1 && ids.includes(id) ? ids[(ids.indexOf(id) + 1) % ids.length] : undefined;
}

function areasUnder({ world }: Editor, { z, at }: Pointer): Entity[] {
  const near = entityIndexOf(world).within(world.floor(z), { ...at, width: 0, height: 0 });
  return areasAt(
    world.settings,
    near.filter((each) => isUnlocked(each) && !each.copyOf),
    at,
  );
}

/** As `thingUnder`, or else an area by its edge. */
export function entityUnder(editor: Editor, pointer: Pointer): Entity | undefined {
  const { at, pixel } = pointer;
  const isAtEdge = (area: Entity): boolean =>
    !contains(grow(entityBox(editor.world.settings, area), -GRAB_PIXELS * pixel), at.x, at.y);
  return thingUnder(editor, pointer) ?? areasUnder(editor, pointer).find(isAtEdge);
}

/** The smallest area round the pointer, unless it is a room, which is only ever picked by its name or edge. */
export function areaAround(editor: Editor, pointer: Pointer): Entity | undefined {
  return areasUnder(editor, pointer).find((area) => !isRoom(editor.world.settings, area));
}

/** Those that can be moved. */
export function selectedEntities(editor: Editor): Entity[] {
  const { entities } = editor.world;
  const { selectedEntities: ids, z } = painterStore.get(editor);
  return ids
    .flatMap((id) => entities.get(id) ?? [])
    .filter((entity) => entity.z === z && isUnlocked(entity));
}

/** Ctrl does the opposite of the option. */
export function snaps(editor: Editor, { mod }: Pointer): boolean {
  return snapToCells.get(editor) !== mod;
}

/** The nearest corner of a cell, or else the nearest pixel of art. */
export function snappedCorner(editor: Editor, at: Point, pointer: Pointer): Point {
  const half = snaps(editor, pointer) ? 0.5 : 0;
  const { x, y } = snapped(editor, { x: at.x + half, y: at.y + half }, pointer);
  return { x: x - half, y: y - half };
}

/** The middle of a position's cell, or else the nearest pixel of art. */
export function snapped(editor: Editor, { x, y }: Point, pointer: Pointer): Point {
  const { tileSize } = editor.world.settings;
  const snap = (value: number): number =>
    clamp(
      snaps(editor, pointer)
        ? Math.floor(value) + 0.5
        : Math.round(value * tileSize) / tileSize + 0,
      -LIMITS.coordinate,
      LIMITS.coordinate,
    );
  return { x: snap(x), y: snap(y) };
}

/** A drag that shows on the map as it goes. `entities` gives them as they should be now, if they changed. */
export function liveDrag(
  gesture: Gesture,
  hint: string,
  entities: (pointer: Pointer) => readonly Entity[] | undefined,
): Drag {
  return {
    move(pointer) {
      if (!gesture.active) return;
      for (const entity of entities(pointer) ?? []) gesture.tx.put('entities', entity);
      gesture.tx.flush();
    },
    release: () => gesture.commit(),
    cancel: () => gesture.cancel(),
    hint: () => hint,
  };
}

/** Turns entities to face as the pointer lies from the first of them. */
export function startTurning(editor: Editor, gesture: Gesture, entities: readonly Entity[]): Drag {
  let shown = entities[0]!.facing;
  const drag = liveDrag(gesture, '', (pointer) => {
    const { x, y } = difference(pointer.at, entities[0]!);
    const step = snaps(editor, pointer) ? SNAPPED_DEGREES : 1;
    const facing = wrap(Math.round(facingOf(x, y) / step) * step, 360);
    if (
      facing === shown ||
      Math.hypot(x, y) < Math.max(TURN_DEAD_ZONE, GRAB_PIXELS * pointer.pixel)
    )
      return undefined;
    shown = facing;
    return entities.map((entity) => (entity.facing === facing ? entity : { ...entity, facing }));
  });
  return { ...drag, hint: () => `Facing ${shown}°. Drag to turn; Ctrl toggles snapping.` };
}

/**
 * Selects the entity if it is not selected, and drags the selection. Shift adds or removes it
 * instead. A second click selects the next of a stack, or edits a name or a note.
 */
export function grabEntity(editor: Editor, start: Pointer, grabbed: Entity): Drag | undefined {
  const ids = painterStore.get(editor).selectedEntities;
  const isSelected = ids.includes(grabbed.id);
  if (start.shift)
    return void selectEntities(
      editor,
      isSelected ? ids.filter((id) => id !== grabbed.id) : [...ids, grabbed.id],
    );
  selectEntities(editor, isSelected ? ids : [grabbed.id]);
  const entities = selectedEntities(editor);
  const { settings } = editor.world;
  const area = areaOf(kindOf(settings, grabbed.kind), grabbed);
  let shown: Point | undefined;
  const drag = liveDrag(
    editor.history.begin('Move Entities'),
    'Drag to move. Ctrl toggles snapping; Esc cancels.',
    (pointer) => {
      const pull = difference(pointer.at, start.at);
      if (!shown && Math.hypot(pull.x, pull.y) < 3 * pointer.pixel) return undefined;
      const by = area
        ? difference(snappedCorner(editor, fromEntity(area, pull), pointer), area)
        : difference(snapped(editor, fromEntity(grabbed, pull), pointer), grabbed);
      if (shown && samePoint(by, shown)) return undefined;
      shown = by;
      return by.x === 0 && by.y === 0
        ? entities
        : entities.map((entity) => linedUp(editor.world, { ...entity, ...fromEntity(entity, by) }));
    },
  );
  const isOnText =
    noteText(settings, grabbed) !== undefined || captionUnder(editor, start) === grabbed;
  return {
    ...drag,
    release() {
      drag.release();
      if (!isSelected || ids.length > 1 || shown) return;
      const next = nextInStack(editor, start, grabbed);
      if (next) selectEntities(editor, [next]);
      else if (isOnText) editCaption(editor, grabbed);
    },
  };
}
