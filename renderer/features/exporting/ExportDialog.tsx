import { Binary, Braces, FileArchive, Gamepad2, Globe, Grid3x3, Package } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Problem } from '@shared/check/problem';
import { messageOf } from '@shared/errors';
import type { ExportChoices, ExportFormat, ExportMemory } from '@shared/ipc/export';
import type { ExportResult } from '@shared/pack/summary';
import { CommandKey } from '../../editor/CommandButton';
import { useEditor } from '../../editor/store';
import { Cancelled, invoke } from '../../platform/ipc';
import { useJobs } from '../../platform/jobs';
import { Button } from '../../ui/Button';
import { Checkbox, Field, Segmented } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { JobProgress } from '../../ui/JobProgress';
import { reportError } from '../../ui/toasts';
import { BlockingErrors, ExportReport } from './ExportReport';
import { HhaTypeIds } from './HhaTypeIds';
import { keepExported, keptStore } from './keepExported';
import { findBlockingErrors, runExport, useExporting } from './runExport';
import './exporting.css';

const CONSTANTS = [
  { value: 'none', label: 'None' },
  { value: 'ts', label: 'TypeScript' },
  { value: 'h', label: 'C' },
] as const;

interface ExportRun {
  readonly errors: readonly Problem[];
  readonly result?: ExportResult;
  readonly failure?: string;
}

const ICONS = {
  package: Package,
  globe: Globe,
  archive: FileArchive,
  binary: Binary,
  grid: Grid3x3,
  braces: Braces,
  gamepad: Gamepad2,
};

interface FormatChoiceProps {
  readonly formats: readonly ExportFormat[];
  readonly value: string;
  readonly onChange: (format: string) => void;
}

function FormatChoice({ formats, value, onChange }: FormatChoiceProps): ReactNode {
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {formats.map(({ name, label, hint, icon }) => {
        const Icon = ICONS[icon];
        return (
          <label key={name}>
            <input
              type="radio"
              name="export-format"
              aria-label={label}
              checked={name === value}
              onChange={() => onChange(name)}
            />
            <strong className="row">
              <Icon size={15} />
              {label}
            </strong>
            <span className="muted">{hint}</span>
          </label>
        );
      })}
    </div>
  );
}

function failureOf(error: unknown): string {
  const cause = error instanceof Cancelled ? 'Cancelled' : messageOf(error).replace(/\.$/, '');
  return `${cause}. The last export is untouched.`;
}

function useExportRun(format: string): [ExportRun, (choices: ExportChoices) => Promise<void>] {
  const editor = useEditor();
  const [found, setFound] = useState<Record<string, readonly Problem[]>>({});
  const [run, setRun] = useState<Partial<ExportRun>>({});
  useEffect(() => void findBlockingErrors(editor).then(setFound, reportError), [editor]);
  const errors = found[format] ?? [];
  async function start(choices: ExportChoices): Promise<void> {
    setRun({});
    try {
      const outcome = await runExport(editor, choices, errors.length > 0);
      if (outcome && 'errors' in outcome) setFound({ ...found, [format]: outcome.errors });
      else setRun({ ...outcome });
    } catch (error) {
      setRun({ failure: failureOf(error) });
    }
  }
  return [{ ...run, errors }, start];
}

function ExportStatus(): ReactNode {
  const job = useJobs(({ jobs }) => jobs.find(({ label }) => label === 'Export'));
  return (
    <div className={job ? 'export-progress grow' : 'muted grow'}>
      {job ? (
        <JobProgress job={job} />
      ) : (
        <>
          <CommandKey id="export.again" /> repeats the last export.
        </>
      )}
    </div>
  );
}

interface ExportDialogProps {
  readonly formats: readonly ExportFormat[];
  readonly remembered: ExportMemory;
  /** Chosen at first, in place of the last one. */
  readonly wanted?: string;
}

export function ExportDialog({ formats, remembered, wanted }: ExportDialogProps): ReactNode {
  const close = useCloseDialog();
  const editor = useEditor();
  const kept = keptStore.use(({ choices }) => choices?.format);
  const [choices, setChoices] = useState<ExportChoices>({
    constants: 'none',
    ...remembered.choices,
    format: wanted ?? remembered.choices?.format ?? formats[0]!.name,
  });
  const [{ targets }, setMemory] = useState(remembered);
  const [{ errors, result, failure }, start] = useExportRun(choices.format);
  const { busy } = useExporting();
  const { format, constants } = choices;
  const { options } = formats.find(({ name }) => name === format)!;
  const target = targets[format];
  const shown = result?.format === format ? result : undefined;

  function keep(chosen: ExportChoices | null): void {
    keepExported(editor, chosen).catch(reportError);
  }

  function exportNow(): void {
    if (busy) return;
    start(choices)
      .then(() => invoke('export.memory'))
      .then(setMemory, reportError)
      // Its options may have changed since the box was ticked.
      .then(() => kept === format && keep(choices), reportError);
  }

  const footer = (
    <>
      <ExportStatus />
      <Button onClick={close}>Close</Button>
      <Button
        variant={errors.length > 0 ? 'danger' : 'primary'}
        aria-disabled={busy}
        autoFocus
        onClick={exportNow}
      >
        {errors.length > 0 ? 'Export anyway' : 'Export'}
      </Button>
    </>
  );
  return (
    <Dialog title="Export" width={720} footer={footer}>
      <FormatChoice
        formats={formats}
        value={format}
        onChange={(format) => setChoices({ ...choices, format })}
      />
      <Field label="Export to">
        <span className={`export-target grow truncate ${target ? '' : 'muted'}`} title={target}>
          <bdi>{target ?? 'You will be asked where.'}</bdi>
        </span>
        <Button
          disabled={busy}
          onClick={() => void invoke('export.chooseTarget', format).then(setMemory, reportError)}
        >
          Choose…
        </Button>
      </Field>
      {options.includes('constants') && (
        <Field label="Constants">
          <Segmented
            label="Constants"
            value={constants}
            options={CONSTANTS}
            onChange={(constants) => setChoices({ ...choices, constants })}
          />
          <span className="muted">
            Your types, tags, kinds and maps, named in a file beside the pack.
          </span>
        </Field>
      )}
      <Field label="Live">
        <Checkbox
          label="Keep exported"
          checked={kept === format}
          onChange={(on) => keep(on ? choices : null)}
        />
        <span className="muted">Repeats this export after each edit, saved or not.</span>
      </Field>
      {options.includes('typeIds') && <HhaTypeIds />}
      {errors.length > 0 && !shown && <BlockingErrors errors={errors} />}
      {failure && (
        <p className="export-failure tone-error" role="alert">
          {failure}
        </p>
      )}
      {shown && <ExportReport result={shown} />}
    </Dialog>
  );
}
