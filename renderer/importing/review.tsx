import { inFile } from '@shared/errors';
import type { ArtSource } from '@shared/importers/art/cutout';
import { artImporter, type ArtChoices } from '@shared/importers/art/importer';
import { importerOf } from '@shared/importers/list';
import { problemIn } from '@shared/importing/problem';
import type { StagedImport } from '@shared/ipc/import';
import { invoke } from '../app/ipc';
import { currentDocument, useDocumentStore, type OpenDocument } from '../document/store';
import { usePainter } from '../painter/state';
import { syncDocument } from '../project/sync';
import { showDialog } from '../ui/dialogs';
import { notify, reportError } from '../ui/toasts';
import { applyPlan } from './applyPlan';
import { ImportDialog } from './ImportDialog';
import { MapDialog } from './MapDialog';

/** Art has a review of its own, which also lists the files that could not be read. */
async function reviewArt(staged: StagedImport, type?: string): Promise<void> {
  const { sprites } = currentDocument();
  const { plans, problems } = staged;
  const plan = plans.find(({ importer }) => importer === artImporter.name);
  const sources = (plan?.content ?? []) as readonly ArtSource[];
  if (plan || problems.length > 1) {
    let choices: ArtChoices | undefined;
    const approve = (given: ArtChoices): void => void (choices = given);
    await showDialog(<ImportDialog {...{ staged, sources, type }} onApprove={approve} />);
    for (const { file } of sources) sprites.forget(file);
    if (plan && choices) await applyPlan(plan, choices).then(syncDocument);
  } else if (problems[0]) {
    notify(`${problems[0].file}: ${problems[0].message}`, 'error');
  } else if (plans.length === 0) {
    notify(
      'There is no new art there. Undercroft reads PNG, BMP, Aseprite and JSON sheets.',
      'warning',
    );
  }
}

async function reviewInTurn(
  document: OpenDocument,
  staged: StagedImport,
  type?: string,
): Promise<void> {
  const isOpen = (): boolean => useDocumentStore.getState().document === document;
  if (!isOpen()) return;
  const maps = staged.plans.filter(({ importer }) => importer !== artImporter.name);
  const problems = [...staged.problems];
  for (const plan of maps.filter((map) => !importerOf(map).review)) {
    await applyPlan(plan, { floor: usePainter.getState().z }).catch((error) =>
      problems.push(problemIn(plan.file, inFile(plan.file, error))),
    );
  }
  await reviewArt({ ...staged, problems }, type).catch(reportError);
  for (const plan of maps) {
    const review = isOpen() && importerOf(plan).review?.(plan.content, document.world);
    if (review) await showDialog(<MapDialog plan={plan} review={review} />);
  }
}

let queue = Promise.resolve();

/** Takes files through review and into the project, after any that came before them. */
export function reviewImport(staged: StagedImport, type?: string): Promise<void> {
  const [document, tokens] = [currentDocument(), staged.plans.map(({ token }) => token)];
  return (queue = queue
    .then(() => reviewInTurn(document, staged, type))
    .finally(() => invoke('import.release', tokens))
    .catch(reportError));
}
