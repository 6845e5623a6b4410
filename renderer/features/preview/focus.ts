import type { Editor } from '../../editor/editor';
import { viewStore } from '../../editor/view';
import { gameRunner } from './runner';

/** In milliseconds. */
const MENU_CLOSING_TIME = 500;

export function focusGame(editor: Editor): void {
  const { element } = gameRunner(editor).game.surface;
  const fromMenu = document.activeElement?.closest('[role=menu]');
  element.focus();
  if (!fromMenu) return;
  // A menu hands the keyboard to its button as it closes, which is after its command has run.
  const signal = AbortSignal.timeout(MENU_CLOSING_TIME);
  window.addEventListener('focusin', () => element.focus(), { once: true, signal });
}

/** Escape gives the keyboard back to whatever had it before the game, and restores the layout. */
export function releaseFocusOnEscape(editor: Editor): void {
  const { element } = gameRunner(editor).game.surface;
  let before: EventTarget | null = null;
  element.addEventListener('focus', ({ relatedTarget }) => (before = relatedTarget ?? before));
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    viewStore.set(editor, { previewMaximized: false });
    element.blur();
    // A text field would swallow the tools' keys.
    if (before instanceof HTMLElement && !before.matches('input, textarea')) before.focus();
    before = null;
  });
}
