import { Link2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useMissingFiles } from '../../editor/files';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { useCloseDialog } from '../../ui/dialogs';
import { reportError } from '../../ui/toasts';
import { relinkFile } from './hotReload';
import './importing.css';

const MOST_LISTED = 200;

export function MissingFilesDialog(): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const files = [...useMissingFiles((state) => state.files)].sort();
  const allFound = files.length === 0;
  useEffect(() => void (allFound && close()), [allFound, close]);
  return (
    <Dialog title="Missing files" width={520} footer={<DoneButton />}>
      <p className="muted">
        Assets keep their tags and pivots while a file is missing. Relink one, and the others of its
        folder are looked for beside it.
      </p>
      <ul className="stack scroll missing-files">
        {files.slice(0, MOST_LISTED).map((file) => (
          <li key={file} className="row">
            <span className="grow truncate" title={file}>
              {file}
            </span>
            <Button
              icon={Link2}
              aria-label={`Relink ${file}`}
              onClick={() => relinkFile(editor, file).catch(reportError)}
            >
              Relink…
            </Button>
          </li>
        ))}
        {files.length > MOST_LISTED && (
          <li className="muted">and {files.length - MOST_LISTED} more</li>
        )}
      </ul>
    </Dialog>
  );
}
