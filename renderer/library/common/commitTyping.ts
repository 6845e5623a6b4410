import { hasDraft } from '../../ui/drafts';

/**
 * A press picks its asset or frame before the focused field loses the focus. Call this first, or
 * what was typed for the old one goes to the new.
 */
export function commitTyping(): void {
  const field = document.activeElement;
  if (hasDraft(field)) field.blur();
}
