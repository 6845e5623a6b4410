import { inFile } from '@shared/errors';
import { IMAGE_KINDS } from '@shared/image/format';
import type { ArtSource } from '@shared/importers/art/cutout';
import { artImporter, type ArtChoices } from '@shared/importers/art/importer';
import { importerOf } from '@shared/importers/list';
import type { Choices, Review } from '@shared/importing/importer';
import { problemIn } from '@shared/importing/problem';
import type { StagedImport, StagedPlan } from '@shared/ipc/import';
import { editorPart, type Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { syncDocument } from '../../editor/mirror';
import { invoke } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { notify, reportError } from '../../ui/toasts';
import { applyPlan } from './applyPlan';
import { ImportDialog } from './ImportDialog';
import { MapDialog } from './MapDialog';

/** Art has a review of its own, which also lists the files that could not be read. */
async function reviewArt(editor: Editor, staged: StagedImport, type?: string): Promise<void> {
  const { sprites } = editor;
  const { plans, problems } = staged;
  const plan = plans.find(({ importer }) => importer === artImporter.name);
  const sources = (plan?.content ?? []) as readonly ArtSource[];
  if (plan || problems.length > 1) {
    let choices: ArtChoices | undefined;
    const approve = (given: ArtChoices): void => void (choices = given);
    await showDialog(<ImportDialog {...{ staged, sources, type }} onApprove={approve} />);
    for (const { file } of sources) sprites.forget(file);
    if (plan && choices) await applyPlan(editor, plan, choices).then(() => syncDocument(editor));
  } else if (problems[0]) {
    notify(`${problems[0].file}: ${problems[0].message}`, 'error');
  } else if (plans.length === 0) {
    notify(`There is no new art there: no ${IMAGE_KINDS} file, and no atlas.`, 'warning');
  }
}

async function reviewInTurn(editor: Editor, staged: StagedImport, type?: string): Promise<void> {
  if (editor.signal.aborted) return;
  const maps = staged.plans.filter(({ importer }) => importer !== artImporter.name);
  const problems = [...staged.problems];
  const reviewOf = (plan: StagedPlan): Review | undefined =>
    importerOf(plan).review?.(plan.content, editor.world);
  const here = (): Choices => ({ floor: painterStore.get(editor).z });
  const toReview: StagedPlan[] = [];
  for (const plan of maps) {
    if (reviewOf(plan)) toReview.push(plan);
    else
      await applyPlan(editor, plan, here()).catch((error) =>
        problems.push(problemIn(plan.file, inFile(plan.file, error))),
      );
  }
  await reviewArt(editor, { ...staged, problems }, type).catch(reportError);
  for (const plan of toReview) {
    if (editor.signal.aborted) return;
    const review = reviewOf(plan);
    if (!review) await applyPlan(editor, plan, here());
    else
      await showDialog(
        <MapDialog
          plan={plan}
          review={{ ...review, proposed: { ...here(), ...review.proposed } }}
        />,
      );
  }
}

const reviews = editorPart(() => ({ last: Promise.resolve() }));

/** Takes files through review and into the project, after any that came before them. */
export function reviewImport(editor: Editor, staged: StagedImport, type?: string): Promise<void> {
  const tokens = staged.plans.map(({ token }) => token);
  const queue = reviews(editor);
  return (queue.last = queue.last
    .then(() => reviewInTurn(editor, staged, type))
    .finally(() => invoke('import.release', tokens))
    .catch(reportError));
}
