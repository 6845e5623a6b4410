import { Checker, type Analysis, type FileFacts } from '@shared/check/problems';
import { solve } from '@shared/check/solution';
import type { Patch } from '@shared/document/patch';
import type { Editor } from '../../editor/editor';
import { filesStore, missingStore } from '../../editor/files';
import { runInSlices } from './slices';
import { checkStore } from './state';

/** In milliseconds, from an edit to the check. */
const DELAY = 120;

function fileFacts(editor: Editor): FileFacts {
  return {
    missingFiles: missingStore.get(editor).files,
    ruinedFiles: missingStore.get(editor).ruined,
    damaged: filesStore.get(editor).damaged,
  };
}

/**
 * Keeps `useCheck` true to a project, and does nothing between edits. An edit abandons the check under
 * way; the next one loses little by that, since what is known of each map and chunk is remembered.
 */
export function watchProject(editor: Editor): void {
  const checker = new Checker();
  let running: AbortController | undefined;
  let timer: number | undefined;
  /** The last analysis, until an edit. */
  let fresh: Analysis | undefined;

  /** The last check was abandoned, so the next waits for a pause rather than be abandoned too. */
  let wasAbandoned = false;

  async function check(): Promise<void> {
    timer = undefined;
    const { signal } = (running = new AbortController());
    const analysis =
      fresh ?? (await runInSlices(checker.analyze(editor.world, fileFacts(editor)), signal));
    wasAbandoned = signal.aborted;
    if (!analysis || wasAbandoned) return;
    checkStore.set(editor, { analysis: (fresh = analysis) });
    if (!checkStore.get(editor).showSolution) return;
    const solution = await runInSlices(solve(analysis.game), signal);
    if (solution) checkStore.set(editor, { solution });
  }

  function schedule(): void {
    running?.abort();
    if (wasAbandoned) clearTimeout(timer);
    if (wasAbandoned || timer === undefined) timer = window.setTimeout(() => void check(), DELAY);
  }

  function invalidate(): void {
    fresh = undefined;
    schedule();
  }

  function noteChange(patch?: Patch): void {
    checker.forget(editor.world, patch);
    invalidate();
  }

  editor.world.changed.subscribe(noteChange);
  editor.mapChanged.subscribe(() => {
    checkStore.set(editor, { solution: undefined });
    invalidate();
  });
  missingStore.watch(editor, invalidate);
  filesStore.watch(editor, (now, before) => now.damaged !== before.damaged && noteChange());
  checkStore.watch(editor, (now, before) => now.showSolution !== before.showSolution && schedule());
  invalidate();
  editor.onClose(() => {
    running?.abort();
    clearTimeout(timer);
  });
}
