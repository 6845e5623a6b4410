import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { transact } from '@shared/document/transaction';
import { importerOf } from '@shared/importers/list';
import type { Choices, Plan, Question, Review } from '@shared/importing/importer';
import type { StagedPlan } from '@shared/ipc/import';
import { LIMITS } from '@shared/limits';
import type { Progress } from '@shared/progress';
import { floorLabel } from '@shared/world/floor';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Field, Select } from '../../ui/controls';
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
  return transact(copy, (tx) => importer.apply(plan.content, { tx, paths, choices })).leftOut;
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
  const [losses] = useState(() => listLosses(editor, plan, review.proposed));
  const [floors] = useState(() => editor.world.floors);
  const [choices, setChoices] = useState(review.proposed);
  const [partsDone, setPartsDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const busy = partsDone !== undefined;
  const replaced = floors.find(({ z }) => z === choices.floor);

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
    const { key, options } = question;
    return (
      <Select
        {...common}
        value={String(options.findIndex(({ value }) => value === choices[key]))}
        options={options.map(({ label }, index) => ({ label, value: String(index) }))}
        onChange={(index) => choose(options[Number(index)]!.value)}
      />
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
        disabled={busy}
        onClick={() => void run().catch(reportError).finally(close)}
      >
        {replaced ? 'Replace floor' : 'Import'}
      </Button>
    </>
  );
  return (
    <Dialog title={review.title} width={500} footer={footer}>
      <p className="muted">{review.summary}</p>
      {review.questions.map((question) => (
        <Field key={question.key} label={question.label}>
          {controlFor(question)}
        </Field>
      ))}
      <p className="muted">{review.note}</p>
      {replaced && (
        <p className="tone-warning" role="status">
          The map replaces {floorLabel(replaced)}, with its entities.
        </p>
      )}
      <Losses losses={losses} />
    </Dialog>
  );
}
