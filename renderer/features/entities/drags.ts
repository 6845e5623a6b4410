import type { Gesture } from '@shared/document/history';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { LIMITS } from '@shared/limits';
import { facingOf } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';
import { clamp, wrap } from '@shared/math/numbers';
import type { Entity } from '@shared/world/entity';
import type { Editor } from '../../editor/editor';
import { selectEntities } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import { difference, samePoint, type Drag, type Pointer } from '../../editor/map/tool';
import { snapToCells } from './options';

/** In CSS pixels: how near a press must be, however far out the zoom is. */
export const GRAB_PIXELS = 7;
const SNAPPED_DEGREES = 45;
/** Nearer than this, in tiles, the pointer gives no clear direction. */
const TURN_DEAD_ZONE = 0.6;

export function entityUnder(editor: Editor, { z, at, pixel }: Pointer): Entity | undefined {
  return entityIndexOf(editor.world).pick(editor.world.floor(z), at, GRAB_PIXELS * pixel);
}

export function selectedEntities(editor: Editor): Entity[] {
  const { entities } = editor.world;
  const { selectedEntities: ids, z } = painterStore.get(editor);
  return ids.flatMap((id) => entities.get(id) ?? []).filter((entity) => entity.z === z);
}

/** Ctrl does the opposite of the option. */
function snaps(editor: Editor, { mod }: Pointer): boolean {
  return snapToCells.get(editor) !== mod;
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

/** Selects the entity if it is not selected, and drags the selection. Shift adds or removes it instead. */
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
  let shown: Point | undefined;
  return liveDrag(
    editor.history.begin('Move entities'),
    'Drag to move. Ctrl toggles snapping; Esc cancels.',
    (pointer) => {
      const pull = difference(pointer.at, start.at);
      if (!shown && Math.hypot(pull.x, pull.y) < 3 * pointer.pixel) return undefined;
      const by = difference(
        snapped(editor, { x: grabbed.x + pull.x, y: grabbed.y + pull.y }, pointer),
        grabbed,
      );
      if (shown && samePoint(by, shown)) return undefined;
      shown = by;
      return by.x === 0 && by.y === 0
        ? entities
        : entities.map((entity) => ({ ...entity, x: entity.x + by.x, y: entity.y + by.y }));
    },
  );
}
