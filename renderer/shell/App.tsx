import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { CommandsContext } from '../editor/commands';
import { EditorContext } from '../editor/store';
import { Welcome } from '../features/project/Welcome';
import { useJobs } from '../platform/jobs';
import { IconButton } from '../ui/Button';
import { DialogHost } from '../ui/Dialog';
import { Guard } from '../ui/Guard';
import { JobProgress } from '../ui/JobProgress';
import { dismissToast, useToasts } from '../ui/toasts';
import { useOpenProject } from './openProject';
import { Workspace } from './Workspace';
import './shell.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

/** Toasts and running jobs. They stay in reach over a dialog. */
function Notices(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  const jobs = useJobs((state) => state.jobs);
  return (
    <div className="notices" aria-live="polite">
      {toasts.map(({ id, tone, message }) => {
        const Icon = ICONS[tone];
        return (
          <div
            key={id}
            className={`toast tone-${tone}`}
            role={tone === 'error' ? 'alert' : 'status'}
          >
            <Icon size={16} />
            <p>{message}</p>
            <IconButton icon={X} label="Dismiss" onClick={() => dismissToast(id)} />
          </div>
        );
      })}
      {jobs.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
    </div>
  );
}

export function App(): ReactNode {
  const { ready, editor, commands } = useOpenProject();
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <EditorContext value={editor}>
        <CommandsContext value={commands}>
          <Guard key={editor?.setup.session} name="The editor">
            {editor ? <Workspace /> : ready && <Welcome />}
          </Guard>
          <DialogHost />
          <Notices />
        </CommandsContext>
      </EditorContext>
    </Tooltip.Provider>
  );
}
