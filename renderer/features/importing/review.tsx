import { groupBy } from '@shared/collections';
import { inFile } from '@shared/errors';
import { IMAGE_KINDS } from '@shared/image/format';
import type { ArtSource } from '@shared/importers/art/cutout';
import { artImporter, type ArtChoices } from '@shared/importers/art/importer';
import { importerOf } from '@shared/importers/list';
import { soundImporter, type SoundChoices } from '@shared/importers/sound/importer';
import type { Choices, Review } from '@shared/importing/importer';
import { problemIn } from '@shared/importing/problem';
import type { StagedImport, StagedPlan } from '@shared/ipc/import';
import { plural } from '@shared/words';
import { CUE_TYPES } from '@shared/world/cueTypes';
import { editorPart, type Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { syncDocument } from '../../editor/mirror';
import { invoke } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { confirm } from '../../ui/prompts';
import { dismissToast, notify, reportError, useToasts } from '../../ui/toasts';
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
    notify((reviews(editor).error = `${problems[0].file}: ${problems[0].message}`), 'error');
  } else if (plans.length === 0) {
    notify(`There is no new art there: no ${IMAGE_KINDS} file, and no atlas.`, 'warning');
  }
}

/** Has the user point at the files that maps lack, for as long as any do and the user will. */
async function withLocated(staged: StagedImport, tokens: number[]): Promise<StagedImport> {
  const stuck = staged.problems.filter(({ missing }) => missing !== undefined);
  if (stuck.length === 0) return staged;
  const missing = stuck[0]!.missing!;
  const lacking = stuck.filter((problem) => problem.missing === missing);
  const wanted = await confirm({
    title: `Where is “${baseName(missing)}”?`,
    action: 'Locate…',
    message: (
      <>
        <p className="import-path">
          {baseName(lacking[0]!.file)}
          {lacking.length > 1
            ? ` and ${plural(lacking.length - 1, 'other file')} need`
            : ' needs'}{' '}
          “{missing}”, which is neither there nor nearby.
        </p>
        <p className="muted">Other missing files are then looked for in the same folder.</p>
      </>
    ),
  });
  if (!wanted) return staged;
  const again = await invoke('import.locate', { missing });
  if (!again) return withLocated(staged, tokens);
  tokens.push(...again.plans.map(({ token }) => token));
  const problems = [...staged.problems.filter((each) => !stuck.includes(each)), ...again.problems];
  return withLocated({ ...staged, plans: [...staged.plans, ...again.plans], problems }, tokens);
}

function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

async function reviewInTurn(editor: Editor, staged: StagedImport, type?: string): Promise<void> {
  if (editor.signal.aborted) return;
  const maps = staged.plans.filter(({ importer }) => importer !== artImporter.name);
  const problems = [...staged.problems];
  const reviewOf = (plan: StagedPlan): Review | undefined =>
    importerOf(plan).review?.(plan.content, editor.world);
  const here = (): Choices => ({ floor: painterStore.get(editor).z });
  const toReview: StagedPlan[] = [];
  // A type of sprites is none for a sound, unless the game asks for sounds of that name too.
  const isForSprites =
    type !== undefined && editor.world.library.first(type) && !Object.hasOwn(CUE_TYPES, type);
  const forSounds: SoundChoices = { type: isForSprites ? undefined : type };
  for (const plan of maps) {
    const choices = plan.importer === soundImporter.name ? forSounds : here();
    if (reviewOf(plan)) toReview.push(plan);
    else
      await applyPlan(editor, plan, choices).catch((error) =>
        problems.push(problemIn(plan.file, inFile(plan.file, error))),
      );
  }
  await reviewArt(editor, { ...staged, problems }, type).catch(reportError);
  // Maps that have terrain to choose are reviewed together, since the same choices suit them all.
  const batches = groupBy(toReview, (plan) => (importerOf(plan).sources ? plan.importer : plan));
  for (const plans of batches.values()) {
    if (editor.signal.aborted) return;
    if (!reviewOf(plans[0]!)) await applyPlan(editor, plans[0]!, here());
    else await showDialog(<MapDialog plans={plans} floor={here().floor!} />);
  }
}

const reviews = editorPart(() => ({ last: Promise.resolve(), error: '' }));

/** Takes files through review and into the project, after any that came before them. */
export function reviewImport(editor: Editor, staged: StagedImport, type?: string): Promise<void> {
  const tokens = staged.plans.map(({ token }) => token);
  const queue = reviews(editor);
  // The last import's error would lie over this one's dialog.
  for (const { id, message } of useToasts.getState().toasts)
    if (message === queue.error) dismissToast(id);
  return (queue.last = queue.last
    .then(async () => reviewInTurn(editor, await withLocated(staged, tokens), type))
    .finally(() => invoke('import.release', tokens))
    .catch(reportError));
}
