import { createBot } from '@shared/check/bot';
import type { Problem } from '@shared/check/problem';
import { analyze } from '@shared/check/problems';
import { solve, type Solution } from '@shared/check/solution';
import type { Steps } from '@shared/check/steps';
import type { Project } from '@shared/document/project';
import { wrap } from '@shared/math/numbers';
import { HERO_START } from '@shared/world/kinds';
import { useView } from '../app/view';
import { currentProject } from '../document/store';
import { relinkFile } from '../importing/actions';
import { selectEntities } from '../painter/selection';
import { chooseEntityKind, goTo, showFloor } from '../painter/state';
import { restartPreview, setPreviewDriver } from '../preview/driver';
import { notify } from '../ui/toasts';
import { runInSlices } from './slices';
import { problemKey, problemsIn, useCheck } from './state';

export function showProblems(): void {
  useView.setState({ problemsOpen: true, mode: 'map', previewMaximized: false });
}

/** Marks a problem as the current one, and shows its place if it has one. */
export function goToProblem(problem: Problem): void {
  const { floor, x, y, entity } = problem;
  useCheck.setState({ current: problemKey(problem) });
  if (floor === null) return;
  if (x === null || y === null) showFloor(floor);
  else goTo({ x: x + 0.5, y: y + 0.5, z: floor });
  if (entity !== undefined) selectEntities([entity]);
}

/** Goes so many problems on in the list, and round at its ends. */
export function stepThroughProblems(step: number): void {
  const state = useCheck.getState();
  const problems = problemsIn(state);
  const at = problems.findIndex((problem) => problemKey(problem) === state.current);
  const next = problems[wrap(at < 0 && step < 0 ? step : at + step, problems.length)];
  if (next) goToProblem(next);
}

export interface Remedy {
  readonly label: string;
  run(): unknown;
}

/** What can be done about a problem that has no place to go to. */
export function remedyFor({ code, file }: Problem): Remedy | undefined {
  if (code === 'missing-file' && file) return { label: 'Relink…', run: () => relinkFile(file) };
  if (code !== 'no-hero-start') return undefined;
  return { label: 'Place one', run: () => chooseEntityKind(HERO_START) };
}

function* solveAfresh(project: Project): Steps<Solution> {
  return yield* solve(project, yield* analyze(project));
}

/** The bot plays with hazards off: it proves the way, and does not fight. */
export async function playSolution(): Promise<void> {
  const project = currentProject();
  const stale = new AbortController();
  const unsubscribe = project.changed.subscribe(() => stale.abort());
  const solution = await runInSlices(solveAfresh(project), stale.signal).finally(unsubscribe);
  if (!solution) return notify('The map changed while the route was being found. Try again.');
  if (!solution.route) return notify(solution.reason, 'warning');
  if (project !== currentProject()) return;
  await restartPreview({ hazards: false });
  const bot = createBot(solution.route);
  setPreviewDriver((simulation) => {
    const input = bot(simulation);
    if (!input && simulation.status === 'playing') {
      const { x, y, z } = simulation.hero;
      notify(`The bot is stuck at ${Math.floor(x)}, ${Math.floor(y)} on floor ${z}.`, 'warning');
    }
    return input;
  });
}
