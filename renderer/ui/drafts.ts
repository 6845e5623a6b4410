/** Whether this is a `TextField` with text that is typed but not yet committed. */
export function hasDraft(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && 'draft' in target.dataset;
}

/** Commits such text and keeps the focus, so that a save or another command counts it. */
export function commitDraft(target: EventTarget | null): void {
  if (!hasDraft(target)) return;
  target.blur();
  target.focus();
}

/**
 * A press picks its asset or frame before the focused field loses the focus. Call this first, or
 * what was typed for the old one goes to the new.
 */
export function commitTyping(): void {
  const field = document.activeElement;
  if (hasDraft(field)) field.blur();
}
