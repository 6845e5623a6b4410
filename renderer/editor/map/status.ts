import { InputError } from '@shared/errors';
import type { Editor } from '../editor';
import { editorStore } from '../store';

interface MapStatusState {
  /** What the tool does now. */
  readonly hint: string;
  /** Why the tool would do nothing here. */
  readonly refusal?: string;
  /** Why the last action did nothing. It stays until the next one. */
  readonly notice?: string;
}

export const statusStore = editorStore<MapStatusState>({ hint: '' });
export const useMapStatus = statusStore.use;

export function setNotice(editor: Editor, notice: string | undefined): void {
  statusStore.set(editor, { notice });
}

/** Runs an action of the user's. A refusal goes to the status bar; returns whether there was none. */
export function attempt(editor: Editor, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setNotice(editor, error.message);
    return false;
  }
}
