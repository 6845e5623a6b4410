import { dismiss, dismissalId, dropDismissals } from '@shared/check/policy';
import { isArtNote, placeText, type Problem } from '@shared/check/problem';
import type { Project } from '@shared/document/project';
import { clearReferences } from '@shared/edit/entities';
import { InputError } from '@shared/errors';
import type { Spot } from '@shared/logic/rulebook';
import { wrap } from '@shared/math/numbers';
import { HERO_START } from '@shared/world/kinds';
import { findMap } from '@shared/world/source';
import type { Editor } from '../../editor/editor';
import { selectEntities } from '../../editor/map/selection';
import { chooseEntityKind, goTo, painterStore, showFloor } from '../../editor/map/state';
import { showMode, viewStore } from '../../editor/view';
import { askForText } from '../../ui/prompts';
import { relinkFile } from '../importing/hotReload';
import { libraryStore, showType } from '../library/selection/state';
import { checkStore, problemKey, problemsIn, type Tab } from './state';

export function goToSpot(editor: Editor, spot: Spot): void {
  goTo(editor, { ...spot, x: spot.x + 0.5, y: spot.y + 0.5 });
  // From further off, a cell cannot be made out.
  painterStore.set(editor, ({ camera }) => ({
    camera: { ...camera, zoom: Math.max(1, camera.zoom) },
  }));
  checkStore.set(editor, { pointed: spot });
}

export function spotText(world: Project, { map, x, y, z }: Spot): string {
  return placeText({ map: world.inMap(map).map.name, floor: z, x, y }, world);
}

export function showProblems(editor: Editor, tab: Tab = 'Problems'): void {
  checkStore.set(editor, { tab });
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

function showCoverage(editor: Editor, { message }: Problem): void {
  showType(
    editor,
    editor.world.settings.types.find((type) => message.includes(`"${type}"`)),
  );
  libraryStore.set(editor, { tab: 'coverage' });
  showMode(editor, 'assets');
}

export interface Remedy {
  readonly label: string;
  run(): unknown;
}

/** What can be done about a problem, besides going to its place. */
export function remedyFor(editor: Editor, problem: Problem): Remedy | undefined {
  const { code, file, entity } = problem;
  if (isArtNote(problem))
    return { label: 'Show in Coverage', run: () => showCoverage(editor, problem) };
  if (code === 'soft-lock') return { label: 'See how', run: () => showProblems(editor, 'Proof') };
  if (code === 'entity-without-floor' && entity)
    return {
      label: 'Delete it',
      run: () =>
        editor.edit('Delete Entity', (tx) => {
          tx.remove('entities', entity);
          clearReferences(tx, (id) => id === entity);
        }),
    };
  if ((code === 'missing-file' || code === 'ruined-art') && file)
    return { label: 'Relink…', run: () => relinkFile(editor, file) };
  if (code !== 'no-hero-start') return undefined;
  return { label: 'Place one', run: () => chooseEntityKind(editor, HERO_START) };
}

/** Asks for the reason and dismisses a problem, or brings back one that is dismissed. */
export async function toggleDismissal(editor: Editor, problem: Problem): Promise<void> {
  const id = dismissalId(editor.world, problem);
  if ('reason' in problem)
    return editor.edit('Bring Back Problem', (tx) => dropDismissals(tx, [id]));
  await askForText({
    title: problem.severity === 'note' ? 'Dismiss Note' : 'Dismiss Problem',
    message: problem.message,
    label: 'Why it is as it should be',
    action: 'Dismiss',
    onSubmit(reason) {
      if (!reason) throw new InputError('Give a reason, for whoever meets this next.');
      editor.edit('Dismiss Problem', (tx) => dismiss(tx, { id, reason }));
    },
  });
}
