import { analyze, type Analysis, type FileFacts } from '@shared/check/problems';
import { solve } from '@shared/check/solution';
import type { Project } from '@shared/document/project';
import { useMissingFiles } from '../importing/state';
import { useProjectFiles } from '../project/state';
import { runInSlices } from './slices';
import { useCheck } from './state';

/** In milliseconds, from an edit to the check. */
const DELAY = 120;

function fileFacts(): FileFacts {
  return {
    missingFiles: useMissingFiles.getState().files,
    damaged: useProjectFiles.getState().damaged,
  };
}

/**
 * Keeps `useCheck` true to a project, and does nothing between edits. An edit abandons the check under
 * way; the next one loses little by that, since what is known of each chunk is remembered.
 */
export function watchProject(project: Project): () => void {
  let running: AbortController | undefined;
  let timer: number | undefined;
  /** The last analysis, until an edit. */
  let fresh: Analysis | undefined;

  /** The last check was abandoned, so the next waits for a pause rather than be abandoned too. */
  let outrun = false;

  async function check(): Promise<void> {
    timer = undefined;
    const { signal } = (running = new AbortController());
    const analysis = fresh ?? (await runInSlices(analyze(project, fileFacts()), signal));
    outrun = signal.aborted;
    if (!analysis || outrun) return;
    useCheck.setState({ analysis: (fresh = analysis) });
    if (!useCheck.getState().showSolution) return;
    const solution = await runInSlices(solve(project, analysis), signal);
    if (solution) useCheck.setState({ solution });
  }

  function schedule(): void {
    running?.abort();
    if (outrun) clearTimeout(timer);
    if (outrun || timer === undefined) timer = window.setTimeout(() => void check(), DELAY);
  }

  function invalidate(): void {
    fresh = undefined;
    schedule();
  }

  const subscriptions = [
    project.changed.subscribe(invalidate),
    useMissingFiles.subscribe(invalidate),
    useProjectFiles.subscribe((now, before) => now.damaged !== before.damaged && invalidate()),
    useCheck.subscribe((now, before) => now.showSolution !== before.showSolution && schedule()),
  ];
  invalidate();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    running?.abort();
    clearTimeout(timer);
    useCheck.setState({ analysis: undefined, solution: undefined, current: undefined });
  };
}
