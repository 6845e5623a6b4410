import type { PointerEvent as ReactPointerEvent } from 'react';
import type { History } from '@shared/document/history';
import type { Transaction } from '@shared/document/transaction';

/** How far, in CSS pixels, a press may wander and still be a click. */
const CLICK_SLACK = 4;

export type ScreenPointer = Pick<
  PointerEvent,
  'clientX' | 'clientY' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'
>;

interface DragHandlers {
  move(pointer: ScreenPointer): void;
  /** `click`: it was let go where it was pressed. `cancel`: Escape, or the system took the pointer. */
  end(outcome: 'drop' | 'click' | 'cancel'): void;
}

/** Follows a press across the whole window, even if the pressed element goes away meanwhile. */
export function trackDrag(press: ReactPointerEvent, { move, end }: DragHandlers): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let moved = false;
  const finish = (outcome: Parameters<typeof end>[0]): void => {
    listening.abort();
    end(outcome);
  };
  const onMove = (event: PointerEvent): void => {
    const away = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if ((moved ||= away > CLICK_SLACK)) move(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    finish('cancel');
  };
  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('pointerup', () => finish(moved ? 'drop' : 'click'), options);
  window.addEventListener('pointercancel', () => finish('cancel'), options);
  window.addEventListener('keydown', onKey, options);
}

/** A drag that edits as it goes, and is one undo step. With `atOnce`, the press itself counts. */
export function dragEdit(
  history: History,
  press: ReactPointerEvent,
  label: string,
  change: (tx: Transaction, pointer: ScreenPointer) => void,
  { atOnce = false } = {},
): void {
  if (press.button !== 0) return;
  // Leaving a field commits its text, which must not cut into the gesture.
  if (press.currentTarget instanceof HTMLElement) press.currentTarget.focus();
  const gesture = history.begin(label);
  const move = (pointer: ScreenPointer): void => {
    if (!gesture.active) return;
    change(gesture.tx, pointer);
    gesture.tx.flush();
  };
  if (atOnce) move(press);
  trackDrag(press, {
    move,
    end: (outcome) => (outcome === 'cancel' ? gesture.cancel() : gesture.commit()),
  });
}
