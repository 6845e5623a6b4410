import type { ArtSource } from '@shared/importers/art/cutout';
import { namedWallsIn, type Finishes } from '@shared/importers/art/finish';
import type { ArtChoices } from '@shared/importers/art/importer';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { otherTileSize } from '@shared/importers/art/takeover';
import { olderVersions } from '@shared/importers/art/versions';
import type { FileProblem } from '@shared/importing/problem';
import type { StagedImport } from '@shared/ipc/import';
import { HERO } from '@shared/tagging/characters';
import { isMatchedType } from '@shared/tagging/gameNames';
import { checkName } from '@shared/tagging/names';
import { freeType } from '@shared/tagging/putToUse';
import { plural } from '@shared/words';
import { Plus, Scissors, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox, Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Answers } from '../../ui/DialogButtons';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { askForText } from '../../ui/prompts';
import { reportError } from '../../ui/toasts';
import { BeforeAndAfter } from './BeforeAndAfter';
import { DraftList } from './DraftList';
import './importing.css';
import { ReplaceOffer, SheetOffer } from './Offers';
import { SlicerDialog } from './slicer/SlicerDialog';
import { useReview } from './useReview';

const MOST_PROBLEMS = 100;

const SIDES = [
  { value: 'right', label: 'Drawn facing right; mirror it' },
  { value: 'left', label: 'Drawn facing left; mirror it' },
  { value: 'none', label: 'Do not mirror' },
] as const;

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
  const { sprites, world } = useEditor();
  const close = useCloseDialog();
  const settings = useProject((project) => project.settings);
  const [type, setType] = useState(offered);
  const [{ slices, layers, side, tileSize, replaces, drifts }, setOptions] = useState<ArtChoices>({
    side: 'right',
  });
  const choose = (changes: ArtChoices): void =>
    setOptions((options) => ({ ...options, ...changes }));
  const [wantsHero, setWantsHero] = useState(false);
  const [declined, setDeclined] = useState<ReadonlySet<string>>(new Set());
  const review = useReview(sources, { type, slices, layers, side, tileSize, replaces, drifts });
  const older = useMemo(() => olderVersions(sources, world.assets.values()), [sources, world]);
  const drafts = useMemo(() => review.drafts.filter(({ skipped }) => !skipped), [review.drafts]);
  const types = [
    ...new Set([...settings.types, ...(type ? [type] : []), ...drafts.map((draft) => draft.type)]),
  ];
  const figures = new Set(drafts.map((draft) => draft.character ?? draft.type));
  const mayBeHero =
    figures.size === 1 &&
    drafts.some(({ tags, character }) => (tags.facing ?? character) !== undefined);
  const asHero = wantsHero && mayBeHero;
  const [finishes, setFinishes] = useState<Finishes>({ namedWalls: true, quietFloor: true });
  const changing = useMemo(() => {
    const walls = new Set(namedWallsIn(drafts)?.pieces);
    const drawn = new Set(
      [...new Set(drafts.map((draft) => draft.type))].filter((each) =>
        isMatchedType(settings, each),
      ),
    );
    return drafts.filter((draft) => asHero || drawn.has(draft.type) || walls.has(draft));
  }, [drafts, asHero, settings]);
  const shown = useMemo(
    () =>
      review.drafts.map((draft) =>
        !asHero && declined.has(draft.type) ? { ...draft, type: FALLBACK_TYPE } : draft,
      ),
    [review.drafts, asHero, declined],
  );
  const offeredSize = tileSize ?? otherTileSize(drafts, settings);
  const count = drafts.length + drafts.filter(({ mirrored }) => mirrored).length;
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
    // In a type that has other art, the hero could be matched with any of it.
    const isMixed = [...figures].some(
      (each) => each === FALLBACK_TYPE || world.library.first(each),
    );
    if (on && isMixed) setType(freeType(world, HERO, HERO));
  }

  function approve(): void {
    onApprove({
      drafts: shown.filter(({ skipped }) => !skipped),
      asHero,
      tileSize,
      replaces,
      drifts,
      ...finishes,
    });
    close();
  }

  const footer = (
    <>
      <span className="grow muted">
        Files are copied into the project’s art folder; edit them there.
        {passedOver > 0 && ` Passed over ${plural(passedOver, 'other file')}.`}
      </span>
      <Answers autoFocus disabled={count === 0 && !replaces} onClick={approve}>
        {replaces
          ? `Replace${count > 0 ? `, and add ${count}` : ''}`
          : `Import ${plural(count, 'asset')}`}
      </Answers>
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
                checked={slices ?? false}
                onChange={(on) => choose({ slices: on })}
              />
            )}
            {sources.some((source) => source.layers?.length) && (
              <Checkbox
                label="A part for each layer"
                checked={layers ?? false}
                onChange={(on) => choose({ layers: on })}
              />
            )}
            {drafts.some(({ isSideView }) => isSideView) && (
              <Select
                label="Side-view art"
                value={side}
                options={SIDES}
                onChange={(chosen) => choose({ side: chosen })}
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
          <div className="row import-options">
            {!replaces && <SheetOffer sources={sources} review={review} />}
            {offeredSize && (
              <Checkbox
                label={`Change the project’s tile size from ${settings.tileSize} to ${offeredSize}`}
                checked={tileSize !== undefined}
                onChange={(on) => choose({ tileSize: on ? offeredSize : undefined })}
              />
            )}
          </div>
          <ReplaceOffer
            older={older}
            review={review}
            replacing={replaces !== undefined}
            onDrifts={(found) => choose({ drifts: found })}
            onChange={(on) =>
              choose({
                replaces: on
                  ? new Map(Array.from(older, ([{ file }, old]) => [file, old]))
                  : undefined,
              })
            }
          />
          {shown.length > 0 && (
            <DraftList review={{ ...review, drafts: shown }} types={types} onSlice={openSlicer} />
          )}
          {changing.length > 0 && (
            <BeforeAndAfter
              {...{ drafts: changing, asHero, tileSize, declined, finishes }}
              onFinish={(changes) => setFinishes({ ...finishes, ...changes })}
              onDecline={(changed, isDeclined) =>
                setDeclined(
                  new Set(
                    isDeclined
                      ? [...declined, changed]
                      : [...declined].filter((each) => each !== changed),
                  ),
                )
              }
            />
          )}
        </>
      )}
      {problems.length > 0 && <Problems problems={problems} />}
    </Dialog>
  );
}
