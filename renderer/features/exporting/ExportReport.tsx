import { placeText, type Problem } from '@shared/check/problem';
import { formatBytes, formatShare, versionNotice, type ExportResult } from '@shared/pack/summary';
import { plural } from '@shared/words';
import { CircleAlert, CircleCheck, FolderOpen, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { invoke } from '../../platform/ipc';
import { Button } from '../../ui/Button';
import { useCloseDialog } from '../../ui/dialogs';
import { reportError } from '../../ui/toasts';
import { showProblems } from '../problems/actions';
import { AtlasPages } from './AtlasPages';

const LISTED_ERRORS = 50;

export function BlockingErrors({ errors }: { readonly errors: readonly Problem[] }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  function leaveForProblems(): void {
    close();
    showProblems(editor);
  }
  return (
    <section className="stack" aria-label="Errors">
      <div className="row" role="alert">
        <CircleAlert className="tone-error" size={16} />
        <strong className="grow">The project has {plural(errors.length, 'error')}</strong>
        <Button onClick={leaveForProblems}>Show problems</Button>
      </div>
      <ul className="export-notes scroll">
        {errors.slice(0, LISTED_ERRORS).map((error, index) => (
          <li key={index}>
            <span className="grow">{error.message}</span>
            <span className="muted numeric">{placeText(error, editor.world)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ExportReport({ result }: { readonly result: ExportResult }): ReactNode {
  const { format, bytes, files, atlas, warnings } = result;
  const pages = atlas?.details ?? [];
  const notice = versionNotice(result);
  return (
    <section className="stack" aria-label="Result">
      <div className="row" role="status">
        <CircleCheck className="tone-success" size={16} />
        <strong>Exported {formatBytes(bytes)}</strong>
        <span className="muted grow">
          {plural(files.length, 'file')}
          {atlas && ` · ${plural(atlas.pages, 'atlas page')}, ${formatShare(atlas.occupancy)} full`}
        </span>
        <Button
          icon={FolderOpen}
          onClick={() => void invoke('export.reveal', format).catch(reportError)}
        >
          Show in folder
        </Button>
      </div>
      {notice && (
        <details className="muted">
          <summary>For programmers: which runtime reads it</summary>
          {notice}
        </details>
      )}
      {warnings.length > 0 && (
        <ul className="export-notes scroll" aria-label="Warnings">
          {warnings.map((warning, index) => (
            <li key={index}>
              <TriangleAlert className="tone-warning" size={14} />
              {warning}
            </li>
          ))}
        </ul>
      )}
      {pages.length > 0 && <AtlasPages pages={pages} />}
    </section>
  );
}
