import { create } from 'zustand';
import { InputError } from '@shared/errors';

interface MapStatusState {
  /** What the tool does now. */
  readonly hint: string;
  /** Why the tool would do nothing here. */
  readonly refusal?: string;
  /** Why the last action did nothing. It stays until the next one. */
  readonly notice?: string;
}

export const useMapStatus = create<MapStatusState>(() => ({ hint: '' }));

export function setNotice(notice: string | undefined): void {
  useMapStatus.setState({ notice });
}

/** Runs an action of the user's. A refusal goes to the status bar; returns whether there was none. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setNotice(error.message);
    return false;
  }
}
