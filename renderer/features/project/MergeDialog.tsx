import { useMemo, useState, type ReactNode } from 'react';
import { applyDelta } from '@shared/document/delta';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { MergeQuestion } from '@shared/ipc/project';
import type { Conflict, Picks, Side } from '@shared/merge/conflict';
import { pickingAll } from '@shared/merge/merge';
import { plural } from '@shared/words';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Answers } from '../../ui/DialogButtons';
import { useCloseDialog } from '../../ui/dialogs';
import { ConflictPicture, spotOf } from './ConflictPicture';
import './project.css';

const BOTH: readonly Side[] = ['mine', 'theirs'];

interface ChoiceProps {
  readonly label: string;
  readonly result: Project;
  readonly conflict: Conflict;
  readonly value: string;
  readonly chosen: boolean;
  readonly onChoose: () => void;
}

function Version({ label, result, conflict, value, chosen, onChoose }: ChoiceProps): ReactNode {
  const spot = useMemo(() => spotOf(result, conflict), [result, conflict]);
  return (
    <button
      type="button"
      className="card merge-version"
      aria-label={label}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <strong>{label}</strong>
      {spot && <ConflictPicture {...spot} />}
      <span>{value}</span>
    </button>
  );
}

interface MergeDialogProps {
  readonly question: MergeQuestion;
  readonly onMerge: (picks: Picks) => void;
}

/** Shows both versions of each conflict side by side. Closing it merges nothing. */
export function MergeDialog({ question, onMerge }: MergeDialogProps): ReactNode {
  const { conflicts, labels } = question;
  const editor = useEditor();
  const close = useCloseDialog();
  const [picks, setPicks] = useState<Picks>(new Map());
  const [shown, setShown] = useState(conflicts[0]!);
  const results = useMemo(
    () =>
      BOTH.map((side) => {
        const copy = editor.world.clone();
        transact(copy, (tx) => applyDelta(tx, question[side]));
        return copy;
      }),
    [editor, question],
  );

  function choose(side: Side): void {
    const next = new Map(picks).set(shown.key, side);
    setPicks(next);
    setShown(conflicts.find(({ key }) => !next.has(key)) ?? shown);
  }

  const left = conflicts.length - picks.size;
  const footer = (
    <>
      {BOTH.map((side) => (
        <Button key={side} onClick={() => setPicks(pickingAll(conflicts, side))}>
          {`All: ${labels[side]}`}
        </Button>
      ))}
      <span className="grow muted">{left > 0 && `${left} left to choose`}</span>
      <Answers
        disabled={left > 0}
        onClick={() => {
          onMerge(picks);
          close();
        }}
      >
        Merge
      </Answers>
    </>
  );
  return (
    <Dialog
      title={`${plural(conflicts.length, 'conflict')} to decide`}
      width={1060}
      footer={footer}
    >
      <p className="muted">
        These were changed two ways. Click the version to keep. All other changes of both sides are
        kept.
      </p>
      <div className="merge">
        <ul className="scroll" aria-label="Conflicts">
          {conflicts.map((conflict) => {
            const side = picks.get(conflict.key);
            return (
              <li key={conflict.key}>
                <button
                  type="button"
                  className="list-row"
                  aria-current={conflict === shown}
                  onClick={() => setShown(conflict)}
                >
                  <span>{conflict.subject}</span>
                  <small className={side ? 'tone-success' : 'muted'}>
                    {side ? labels[side] : 'Not chosen'}
                  </small>
                </button>
              </li>
            );
          })}
        </ul>
        {BOTH.map((side, index) => (
          <Version
            key={side}
            label={labels[side]}
            result={results[index]!}
            conflict={shown}
            value={shown[side]}
            chosen={picks.get(shown.key) === side}
            onChoose={() => choose(side)}
          />
        ))}
      </div>
    </Dialog>
  );
}
