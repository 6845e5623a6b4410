import { cellOf, contains, grow, type Point } from '@shared/math/geometry';
import type { Editor } from '../../../editor/editor';
import { mapFrame, moveCamera } from '../../../editor/map/camera';
import { painterStore } from '../../../editor/map/state';
import { attempt } from '../../../editor/map/status';
import { pointerAt, type Pointer } from '../../../editor/map/tool';
import { toolHost } from '../../../editor/map/toolHost';
import { takeArrow } from '../../../ui/arrows';

function cursorPointer(
  editor: Editor,
  event: KeyboardEvent,
  step: Point = { x: 0, y: 0 },
): Pointer {
  const { hover, camera } = painterStore.get(editor);
  const { x, y } = hover ?? cellOf(camera);
  return pointerAt(editor, { x: x + step.x + 0.5, y: y + step.y + 0.5 }, event);
}

function moveCursor(editor: Editor, event: KeyboardEvent, step: Point): void {
  const pointer = cursorPointer(editor, event, step);
  const { camera } = painterStore.get(editor);
  const isInSight = contains(grow(mapFrame(editor).area, -1), pointer.at.x, pointer.at.y);
  if (!isInSight) moveCamera(editor, { x: camera.x + step.x, y: camera.y + step.y });
  toolHost(editor).move(pointer);
}

/**
 * The map by keyboard alone: arrows move a cursor, or the selection, and Enter is the mouse button.
 * Returns a function that stops listening.
 */
export function listenToKeys(editor: Editor, surface: HTMLElement): () => void {
  let isEnterHeld = false;
  const press = (event: KeyboardEvent): void => {
    const step = takeArrow(event);
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    surface.dataset.keyCursor = 'on';
    if (step) {
      attempt(editor, () => {
        if (toolHost(editor).isDragging || !toolHost(editor).tool.nudge?.(editor, step))
          moveCursor(editor, event, step);
      });
    } else if (!isEnterHeld) {
      isEnterHeld = true;
      toolHost(editor).press(cursorPointer(editor, event));
    }
  };
  const release = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !isEnterHeld) return;
    isEnterHeld = false;
    toolHost(editor).release(cursorPointer(editor, event));
  };
  const abort = (): void => {
    if (isEnterHeld) toolHost(editor).cancelDrag();
    isEnterHeld = false;
  };
  const listening = new AbortController();
  const { signal } = listening;
  surface.addEventListener('keydown', press, { signal });
  surface.addEventListener('keyup', release, { signal });
  surface.addEventListener('blur', abort, { signal });
  return () => listening.abort();
}
