import type { Problem } from '@shared/check/problem';
import type { Progression } from '@shared/check/progression';
import type { Report } from '@shared/check/report';
import type { Solution } from '@shared/check/solution';
import type { Spot } from '@shared/logic/rulebook';
import type { Editor } from '../../editor/editor';
import { editorStore } from '../../editor/store';
import { viewStore } from '../../editor/view';

export const TABS = ['Problems', 'Proof', 'Progression'] as const;
export type Tab = (typeof TABS)[number];

interface CheckState {
  /** The latest result. It stays on show until a newer one is ready. */
  readonly report?: Report;
  /** The project has changed since. */
  readonly isStale: boolean;
  /** These two are worked out only while they are shown. */
  readonly solution?: Solution;
  readonly progression?: Progression;
  readonly tab: Tab;
  readonly showMarkers: boolean;
  readonly showReach: boolean;
  readonly showSolution: boolean;
  /** The `problemKey` of the problem that was last gone to. */
  readonly current?: string;
  /** The step of the story, or the part of the graph, that was last gone to. */
  readonly pointed?: Spot;
  /** The bot is trying its route before it plays. */
  readonly isRehearsing: boolean;
}

export const checkStore = editorStore<CheckState>(
  {
    isStale: true,
    tab: 'Problems',
    showMarkers: true,
    showReach: false,
    showSolution: false,
    isRehearsing: false,
  },
  ['showMarkers', 'showReach'],
);
export const useCheck = checkStore.use;

const NONE: readonly Problem[] = [];

export function problemsIn({ report }: CheckState): readonly Problem[] {
  return report?.problems ?? NONE;
}

export function isTabShown(editor: Editor, tab: Tab): boolean {
  const { problemsOpen, mode, previewMaximized } = viewStore.get(editor);
  return problemsOpen && mode === 'map' && !previewMaximized && checkStore.get(editor).tab === tab;
}

/** The same for a problem from one check to the next. */
export function problemKey({ code, map, floor, x, y, entity, file, message }: Problem): string {
  return JSON.stringify([code, map, floor, x, y, entity, file, message]);
}
