import { canSilence, dismissalId, dropDismissals, levelOf, setLevel } from '@shared/check/policy';
import { CODES, severityOf, type ProblemCode } from '@shared/check/problem';
import { plural } from '@shared/words';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Segmented, type Option } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { useCheck } from './state';

const LABELS = { error: 'Error', warning: 'Warning', note: 'Note', off: 'Off' };

function CheckRow({ code }: { readonly code: ProblemCode }): ReactNode {
  const editor = useEditor();
  const level = useProject(({ settings }) => levelOf(settings, code));
  const own = severityOf(code);
  const name = code[0]!.toUpperCase() + code.slice(1).replaceAll('-', ' ');
  const levels = own === 'error' ? ([own, 'warning', 'off'] as const) : ([own, 'off'] as const);
  const options = levels.map((value): Option<keyof typeof LABELS> => ({
    value,
    label: LABELS[value],
  }));
  return (
    <div className="row">
      <span className="grow truncate">{name}</span>
      {canSilence(code) ? (
        <Segmented
          label={name}
          value={level ?? own}
          options={options}
          onChange={(chosen) => {
            if (chosen === (level ?? own)) return;
            const lowered = chosen === own ? undefined : chosen === 'off' ? chosen : 'warning';
            editor.edit('Change Check', (tx) => setLevel(tx, code, lowered));
          }}
        />
      ) : (
        <span className="muted">Always an error</span>
      )}
    </div>
  );
}

/** Dismissals whose problem has been mended, or whose check is off. */
function Leftovers(): ReactNode {
  const editor = useEditor();
  const report = useCheck((state) => (state.isStale ? undefined : state.report));
  if (!report) return null;
  const { world } = editor;
  const used = new Set(report.dismissed.map((problem) => dismissalId(world, problem)));
  const ids = (world.settings.dismissed ?? []).map(({ id }) => id).filter((id) => !used.has(id));
  if (ids.length === 0) return null;
  return (
    <Button onClick={() => editor.edit('Forget Dismissals', (tx) => dropDismissals(tx, ids))}>
      Forget {plural(ids.length, 'unused dismissal')}
    </Button>
  );
}

export function ChecksDialog(): ReactNode {
  const footer = (
    <>
      <Leftovers />
      <DoneButton />
    </>
  );
  return (
    <Dialog title="Checks" width={1080} footer={footer}>
      <p className="muted">
        Only an error stops an export. These choices are saved with the project, and the command
        line obeys them too.
      </p>
      <div className="checks">
        {CODES.map((code) => (
          <CheckRow key={code} code={code} />
        ))}
      </div>
    </Dialog>
  );
}
