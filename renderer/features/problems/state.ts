import type { Problem } from '@shared/check/problem';
import type { Analysis } from '@shared/check/problems';
import type { Solution } from '@shared/check/solution';
import { editorStore } from '../../editor/store';

interface CheckState {
  /** The latest result. It stays on show until a newer one is ready. */
  readonly analysis?: Analysis;
  /** Worked out only while it is shown. */
  readonly solution?: Solution;
  readonly showMarkers: boolean;
  readonly showReach: boolean;
  readonly showSolution: boolean;
  /** The `problemKey` of the problem that was last gone to. */
  readonly current?: string;
}

export const checkStore = editorStore<CheckState>(
  { showMarkers: true, showReach: false, showSolution: false },
  ['showMarkers', 'showReach'],
);
export const useCheck = checkStore.use;

const NONE: readonly Problem[] = [];

export function problemsIn({ analysis }: CheckState): readonly Problem[] {
  return analysis?.problems ?? NONE;
}

/** The same for a problem from one check to the next. */
export function problemKey({ code, map, floor, x, y, entity, file, message }: Problem): string {
  return JSON.stringify([code, map, floor, x, y, entity, file, message]);
}
