import { cellOf, contains, grow, type Point } from '@shared/math/geometry';
import { mapFrame, moveCamera } from '../camera';
import { session } from '../session';
import { usePainter } from '../state';
import { attempt } from '../status';
import { pointerAt, type Pointer } from '../tools/tool';

const STEPS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function cursorPointer(event: KeyboardEvent, step: Point = { x: 0, y: 0 }): Pointer {
  const { hover, camera } = usePainter.getState();
  const { x, y } = hover ?? cellOf(camera);
  return pointerAt({ x: x + step.x + 0.5, y: y + step.y + 0.5 }, event);
}

function moveCursor(event: KeyboardEvent, step: Point): void {
  const pointer = cursorPointer(event, step);
  const { camera } = usePainter.getState();
  const isInSight = contains(grow(mapFrame().area, -1), pointer.at.x, pointer.at.y);
  if (!isInSight) moveCamera({ x: camera.x + step.x, y: camera.y + step.y });
  session.move(pointer);
}

/**
 * The map by keyboard alone: arrows move a cursor, or the selection, and Enter is the mouse button.
 * Returns a function that stops listening.
 */
export function listenToKeys(surface: HTMLElement): () => void {
  let isEnterHeld = false;
  const press = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    surface.dataset.keyCursor = 'on';
    if (step) {
      attempt(() => {
        if (session.isDragging || !session.tool.nudge?.(step)) moveCursor(event, step);
      });
    } else if (!isEnterHeld) {
      isEnterHeld = true;
      session.press(cursorPointer(event));
    }
  };
  const release = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !isEnterHeld) return;
    isEnterHeld = false;
    session.release(cursorPointer(event));
  };
  const abort = (): void => {
    if (isEnterHeld) session.cancelDrag();
    isEnterHeld = false;
  };
  const listening = new AbortController();
  const { signal } = listening;
  surface.addEventListener('keydown', press, { signal });
  surface.addEventListener('keyup', release, { signal });
  surface.addEventListener('blur', abort, { signal });
  return () => listening.abort();
}
