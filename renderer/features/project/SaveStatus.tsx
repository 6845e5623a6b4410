import './project.css';
import {
  Check,
  CircleDot,
  FileWarning,
  GitMerge,
  LifeBuoy,
  LoaderCircle,
  RefreshCw,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '@shared/words';
import { useCommands } from '../../editor/commands';
import { useProjectFiles } from '../../editor/files';
import { useEditor, useWatched } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog } from '../../ui/dialogs';
import { Tooltip } from '../../ui/Tooltip';

function DamagedDialog(): ReactNode {
  const commands = useCommands();
  const damaged = useProjectFiles((files) => files.damaged);
  return (
    <Dialog
      title="Damaged files"
      width={560}
      footer={<Button onClick={() => commands.run('project.reveal')}>Show project folder</Button>}
    >
      <p>
        {damaged.length > 0
          ? 'These could not be read, and saving leaves them as they are. Repair one in a text editor or with git, and it loads by itself.'
          : 'Every file can be read again.'}
      </p>
      <ul className="stack scroll damaged">
        {damaged.map(({ file, line, reason, floor }) => (
          <li key={file}>
            <code>{line === undefined ? file : `${file}:${line}`}</code>
            {floor !== undefined && <span className="muted"> (floor {floor})</span>}
            <p className="muted">{reason}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Saved(): ReactNode {
  const commands = useCommands();
  const { history } = useEditor();
  const unsaved = useWatched(() => history.unsaved);
  const saving = useProjectFiles((files) => files.saving);
  if (saving || !unsaved) {
    return (
      <span className="save-status" role="status">
        {saving ? <LoaderCircle size={13} /> : <Check size={13} />}
        {saving ? 'Saving…' : 'Saved'}
      </span>
    );
  }
  return (
    <Tooltip label="Save" shortcut={commands.find('project.save')?.shortcuts?.[0]}>
      <button className="save-status unsaved" onClick={() => commands.run('project.save')}>
        <CircleDot size={13} />
        Unsaved changes
      </button>
    </Tooltip>
  );
}

export function SaveStatus(): ReactNode {
  const commands = useCommands();
  const { damaged, behindDisk, marked, recovery, offersGitSetup } = useProjectFiles();
  return (
    <>
      {damaged.length > 0 && (
        <button
          className="save-status tone-error"
          onClick={() => void showDialog(<DamagedDialog />)}
        >
          <FileWarning size={13} />
          {damaged.length === 1 ? '1 damaged file' : `${damaged.length} damaged files`}
        </button>
      )}
      {marked.length > 0 && (
        <button
          className="save-status tone-warning"
          onClick={() => commands.run('project.mergeMarked')}
        >
          <GitMerge size={13} />
          {plural(marked.length, 'file')} to merge
        </button>
      )}
      {recovery && (
        <button
          className="save-status tone-warning"
          onClick={() => commands.run('project.recover')}
        >
          <LifeBuoy size={13} />
          Work from a crash
        </button>
      )}
      {offersGitSetup && (
        <Tooltip label="Have git merge this project by cell and field, not by line">
          <button className="save-status" onClick={() => commands.run('project.setUpGit')}>
            <GitMerge size={13} />
            Set up git merging
          </button>
        </Tooltip>
      )}
      {behindDisk && (
        <Tooltip label="Merge the changes on disk with yours">
          <button
            className="save-status tone-warning"
            onClick={() => commands.run('project.mergeDisk')}
          >
            <RefreshCw size={13} />
            Changed on disk
          </button>
        </Tooltip>
      )}
      <Saved />
    </>
  );
}
