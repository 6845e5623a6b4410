import { transact } from '@shared/document/transaction';
import { freeMapName } from '@shared/edit/maps';
import { messageOf } from '@shared/errors';
import { importerOf } from '@shared/importers/list';
import type { Choices, Plan, Question, Review } from '@shared/importing/importer';
import type { StagedPlan } from '@shared/ipc/import';
import { LIMITS } from '@shared/limits';
import type { Progress } from '@shared/progress';
import { floorLabel, type Floor } from '@shared/world/floor';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { MapChoice, newMapRefusal } from '../../editor/map/MapChoice';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { NumberField } from '../../ui/NumberField';
import { reportError } from '../../ui/toasts';
import { applyPlan } from './applyPlan';
import './importing.css';

/** Tries the plan on a copy, since what fits depends on the project too. */
function listLosses(editor: Editor, plan: Plan, choices: Choices): readonly string[] {
  const importer = importerOf(plan);
  const paths = new Map(Array.from(importer.images(plan.content, choices), (file) => [file, file]));
  const copy = editor.world.clone();
  try {
    return transact(copy, (tx) => importer.apply(plan.content, { tx, paths, choices })).leftOut;
  } catch (error) {
    // Other choices may still do.
    return [messageOf(error)];
  }
}

function Losses({ losses }: { readonly losses: readonly string[] }): ReactNode {
  if (losses.length === 0) return <p className="tone-success">All of this map carries over.</p>;
  return (
    <section className="stack import-losses">
      <h3 className="row">
        <TriangleAlert size={14} className="tone-warning" />
        Will be left out
      </h3>
      <ul className="scroll" aria-label="Will be left out" tabIndex={0}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </section>
  );
}

interface MapDialogProps {
  readonly plan: StagedPlan;
  readonly review: Review;
}

/** The review of any importer's map, drawn from what the importer declares. */
export function MapDialog({ plan, review }: MapDialogProps): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const { proposed, newMap, namedFloors = [] } = review;
  const into = (map: string | undefined): Choices => ({
    map,
    floor: map === undefined ? proposed.floor : newMap.floor,
  });
  const [floors] = useState(() => editor.world.floors);
  const [choices, setChoices] = useState<Choices>(() => ({
    ...proposed,
    ...into(newMap.preferred ? freeMapName(editor.world, newMap.name) : undefined),
  }));
  const [losses] = useState(() => listLosses(editor, plan, { ...choices, map: undefined }));
  const [partsDone, setPartsDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const busy = partsDone !== undefined;
  const asksFloor = review.questions.some(({ key }) => key === 'floor');
  const isTaken = ({ z }: Floor): boolean =>
    namedFloors.includes(z) || (asksFloor && z === choices.floor);
  const replaced = choices.map === undefined ? floors.filter(isTaken) : [];

  function chooseMap(map: string | undefined): void {
    const isRenaming = map !== undefined && choices.map !== undefined;
    setChoices({ ...choices, ...(isRenaming ? { map } : into(map)) });
  }

  async function run(): Promise<void> {
    running.current = new AbortController();
    setPartsDone(0);
    const onProgress = ({ done }: Progress): void => setPartsDone(done);
    await applyPlan(editor, plan, choices, { signal: running.current.signal, onProgress });
    zoomToFit(editor);
  }

  function controlFor(question: Question): ReactNode {
    const common = { label: question.label, disabled: busy };
    const choose = (value: unknown): void => setChoices({ ...choices, [question.key]: value });
    if (question.key === 'floor') {
      const range = { min: -LIMITS.floor, max: LIMITS.floor };
      return <NumberField {...common} {...range} integer value={choices.floor} onCommit={choose} />;
    }
    return (
      <Checkbox {...common} hideLabel checked={choices[question.key] ?? false} onChange={choose} />
    );
  }

  const footer = (
    <>
      {busy && (
        <progress className="grow" aria-label="Importing" value={partsDone} max={plan.partCount} />
      )}
      <Button onClick={close}>Cancel</Button>
      <Button
        variant="primary"
        disabled={busy || newMapRefusal(editor.world, choices.map) !== undefined}
        onClick={() => void run().catch(reportError).finally(close)}
      >
        {['Import', 'Replace floor'][replaced.length] ?? 'Replace floors'}
      </Button>
    </>
  );
  return (
    <Dialog title={review.title} width={500} footer={footer}>
      <p className="muted">{review.summary}</p>
      <MapChoice value={choices.map} suggested={newMap.name} onChange={chooseMap} disabled={busy} />
      {review.questions.map((question) => (
        <Field key={question.key} label={question.label}>
          {controlFor(question)}
        </Field>
      ))}
      <p className="muted">{review.note}</p>
      {replaced.length > 0 && (
        <p className="tone-warning" role="status">
          The map replaces {replaced.map(floorLabel).join(', ')}, with{' '}
          {replaced.length > 1 ? 'their' : 'its'} entities.
        </p>
      )}
      <Losses losses={losses} />
    </Dialog>
  );
}
