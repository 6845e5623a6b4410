import { Plus, Scissors, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ArtSource } from '@shared/importers/art/cutout';
import type { ArtChoices } from '@shared/importers/art/importer';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import type { FileProblem } from '@shared/importing/problem';
import type { StagedImport } from '@shared/ipc/import';
import { HERO } from '@shared/tagging/characters';
import { checkName } from '@shared/tagging/names';
import { plural } from '@shared/words';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox, Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { askForText } from '../../ui/prompts';
import { reportError } from '../../ui/toasts';
import { DraftList } from './DraftList';
import { SlicerDialog } from './slicer/SlicerDialog';
import { useReview } from './useReview';
import './importing.css';

const MOST_PROBLEMS = 100;

function Problems({ problems }: { readonly problems: readonly FileProblem[] }): ReactNode {
  return (
    <section className="import-problems" role="alert">
      <h3 className="row tone-warning">
        <TriangleAlert size={14} />
        {plural(problems.length, 'file')} cannot be imported
      </h3>
      <ul className="scroll">
        {problems.slice(0, MOST_PROBLEMS).map(({ file, message }) => (
          <li key={file} title={file}>
            {file.replace(/^.*[\\/]/, '')}
            <span className="muted">: {message}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface TypeChoiceProps {
  readonly type: string | undefined;
  readonly types: readonly string[];
  readonly onChange: (type: string | undefined) => void;
}

function TypeChoice({ type, types, onChange }: TypeChoiceProps): ReactNode {
  const askForType = (): Promise<void> =>
    askForText({
      title: 'New type',
      label: 'Name',
      action: 'Add',
      onSubmit: (typed) => onChange(checkName('type', typed, types)),
    });
  return (
    <div className="row import-type">
      <span className="muted">Type</span>
      <Select
        label="Type"
        value={type ?? ''}
        options={[{ value: '', label: 'Guess from names' }, ...types]}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
      <IconButton icon={Plus} label="New type" onClick={askForType} />
    </div>
  );
}

interface ImportDialogProps {
  readonly staged: StagedImport;
  readonly sources: readonly ArtSource[];
  readonly type?: string;
  readonly onApprove: (choices: ArtChoices) => void;
}

export function ImportDialog({
  staged,
  sources,
  type: offered,
  onApprove,
}: ImportDialogProps): ReactNode {
  const { problems, passedOver } = staged;
  const { sprites } = useEditor();
  const close = useCloseDialog();
  const declared = useProject((project) => project.settings.types);
  const [type, setType] = useState(offered);
  const [bySlices, setBySlices] = useState(false);
  const [wantsHero, setWantsHero] = useState(false);
  const review = useReview(sources, type, bySlices);
  const drafts = review.drafts.filter(({ skipped }) => !skipped);
  const types = [...new Set([...declared, ...(type ? [type] : [])])];
  const soleType = drafts.every((draft) => draft.type === drafts[0]!.type)
    ? drafts[0]?.type
    : undefined;
  const mayBeHero = soleType !== undefined && drafts.some(({ tags }) => tags.facing !== undefined);
  const loneSheet = sources.length === 1 && sources[0]!.pages.length > 0 ? sources[0] : undefined;

  async function slice(source: ArtSource): Promise<void> {
    const images = await sprites.loadPages(source.file);
    await showDialog(
      <SlicerDialog
        sheet={{ ...source, images }}
        initial={review.cuts.get(source)?.settings}
        onDone={(cutouts, settings) => review.cutSource(source, { cutouts, settings })}
      />,
    );
  }
  const openSlicer = (source: ArtSource): void => void slice(source).catch(reportError);

  function chooseHero(on: boolean): void {
    setWantsHero(on);
    // Among the tiles, the hero could be matched with any of them.
    if (on && soleType === FALLBACK_TYPE) setType(HERO);
  }

  function approve(): void {
    onApprove({ drafts, asHero: wantsHero && mayBeHero });
    close();
  }

  const footer = (
    <>
      <span className="grow muted">
        Files are copied into the project’s art folder; edit them there.
        {passedOver > 0 && ` Passed over ${plural(passedOver, 'other file')}.`}
      </span>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" autoFocus disabled={drafts.length === 0} onClick={approve}>
        Import {plural(drafts.length, 'asset')}
      </Button>
    </>
  );
  return (
    <Dialog title="Import art" width={860} footer={footer}>
      {sources.length > 0 && (
        <>
          <div className="row import-options">
            <TypeChoice type={type} types={types} onChange={setType} />
            {sources.some(({ slices }) => slices.length > 0) && (
              <Checkbox
                label="An asset for each Aseprite slice"
                checked={bySlices}
                onChange={setBySlices}
              />
            )}
            {mayBeHero && (
              <Checkbox label="Use as the whole hero" checked={wantsHero} onChange={chooseHero} />
            )}
            <span className="grow" />
            {loneSheet && (
              <Button icon={Scissors} onClick={() => openSlicer(loneSheet)}>
                Slice sheet…
              </Button>
            )}
          </div>
          <DraftList review={review} types={types} onSlice={openSlicer} />
        </>
      )}
      {problems.length > 0 && <Problems problems={problems} />}
    </Dialog>
  );
}
