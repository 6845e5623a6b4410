import { useView } from '../app/view';
import { currentSession } from './current';
import type { Game } from './game/game';

export function focusGame(): void {
  currentSession().game.surface.element.focus();
}

/** Escape gives the keyboard back to whatever had it before the game, and restores the layout. */
export function releaseFocusOnEscape({ surface: { element } }: Game): void {
  let before: EventTarget | null = null;
  element.addEventListener('focus', ({ relatedTarget }) => (before = relatedTarget ?? before));
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    useView.setState({ previewMaximized: false });
    element.blur();
    // A text field would swallow the tools' keys.
    if (before instanceof HTMLElement && !before.matches('input, textarea')) before.focus();
    before = null;
  });
}
