import type { Problem } from '@shared/check/problem';
import { analyze } from '@shared/check/problems';
import { solve, type Solution } from '@shared/check/solution';
import type { Project } from '@shared/document/project';
import { clearReferences } from '@shared/edit/entities';
import { wrap } from '@shared/math/numbers';
import { createBot } from '@shared/proof/bot';
import type { Steps } from '@shared/proof/steps';
import { HERO_START } from '@shared/world/kinds';
import { findMap } from '@shared/world/source';
import type { Editor } from '../../editor/editor';
import { selectEntities } from '../../editor/map/selection';
import { chooseEntityKind, goTo, showFloor } from '../../editor/map/state';
import { viewStore } from '../../editor/view';
import { notify } from '../../ui/toasts';
import { relinkFile } from '../importing/hotReload';
import { gameRunner } from '../preview/runner';
import { runInSlices } from './slices';
import { checkStore, problemKey, problemsIn } from './state';

export function showProblems(editor: Editor): void {
  viewStore.set(editor, { problemsOpen: true, mode: 'map', previewMaximized: false });
}

/** Marks a problem as the current one, and shows its place if it has one. */
export function goToProblem(editor: Editor, problem: Problem): void {
  const { floor, x, y, entity } = problem;
  checkStore.set(editor, { current: problemKey(problem) });
  const map = problem.map !== null && findMap(editor.world, problem.map);
  if (map) editor.showMap(map.id);
  if (floor === null) return;
  if (x === null || y === null) showFloor(editor, floor);
  else goTo(editor, { x: x + 0.5, y: y + 0.5, z: floor });
  if (entity !== undefined) selectEntities(editor, [entity]);
}

/** Goes so many problems on in the list, and round at its ends. */
export function stepThroughProblems(editor: Editor, step: number): void {
  const state = checkStore.get(editor);
  const problems = problemsIn(state);
  const at = problems.findIndex((problem) => problemKey(problem) === state.current);
  const next = problems[wrap(at < 0 && step < 0 ? step : at + step, problems.length)];
  if (next) goToProblem(editor, next);
}

export interface Remedy {
  readonly label: string;
  run(): unknown;
}

/** What can be done about a problem that has no place to go to. */
export function remedyFor(editor: Editor, { code, file, entity }: Problem): Remedy | undefined {
  if (code === 'entity-without-floor' && entity)
    return {
      label: 'Delete it',
      run: () =>
        editor.edit('Delete entity', (tx) => {
          tx.remove('entities', entity);
          clearReferences(tx, (id) => id === entity);
        }),
    };
  if ((code === 'missing-file' || code === 'ruined-art') && file)
    return { label: 'Relink…', run: () => relinkFile(editor, file) };
  if (code !== 'no-hero-start') return undefined;
  return { label: 'Place one', run: () => chooseEntityKind(editor, HERO_START) };
}

function* solveAfresh(project: Project): Steps<Solution> {
  return yield* solve((yield* analyze(project, {}, [project.map])).game);
}

/** The bot plays with hazards off: it proves the way, and does not fight. */
export async function playSolution(editor: Editor): Promise<void> {
  const project = editor.world;
  const stale = new AbortController();
  const unsubscribe = project.changed.subscribe(() => stale.abort());
  const solution = await runInSlices(solveAfresh(project), stale.signal).finally(unsubscribe);
  if (!solution) return notify('The map changed while the route was being found. Try again.');
  if (!solution.route) return notify(solution.reason, 'warning');
  if (editor.signal.aborted || editor.world !== project) return;
  await gameRunner(editor).playProject({ hazards: false });
  const bot = createBot(solution.route);
  gameRunner(editor).drive((simulation) => {
    const input = bot(simulation);
    if (!input && simulation.status === 'playing') {
      const { x, y, z } = simulation.hero;
      notify(`The bot is stuck at ${Math.floor(x)}, ${Math.floor(y)} on floor ${z}.`, 'warning');
    }
    return input;
  });
}
