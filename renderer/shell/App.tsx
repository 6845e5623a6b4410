import type { ReactNode } from 'react';
import { CommandsContext } from '../editor/commands';
import { EditorContext } from '../editor/store';
import { Welcome } from '../features/project/Welcome';
import { useJobs } from '../platform/jobs';
import { DialogHost } from '../ui/Dialog';
import { useDialogs } from '../ui/dialogs';
import { Guard } from '../ui/Guard';
import { JobProgress } from '../ui/JobProgress';
import { InTwoSteps } from '../ui/Later';
import { Toasts } from '../ui/ToastList';
import { TooltipHost } from '../ui/Tooltip';
import { MenuBar } from './MenuBar';
import { useOpenProject } from './openProject';
import { Workspace } from './Workspace';
import './shell.css';

/** Toasts, unless a dialog shows them, and running jobs, which stay in reach over a dialog. */
function Notices(): ReactNode {
  const hasDialog = useDialogs((state) => state.dialogs.length > 0);
  const jobs = useJobs((state) => state.jobs);
  return (
    <div className="notices" aria-live="polite">
      {!hasDialog && <Toasts />}
      {jobs.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
    </div>
  );
}

export function App(): ReactNode {
  const editor = useOpenProject((open) => open.editor);
  const commands = useOpenProject((open) => open.commands);
  const isWelcome = useOpenProject((open) => open.ready && !open.editor);
  return (
    <EditorContext value={editor}>
      <CommandsContext value={commands}>
        <Guard key={editor?.setup.session} name="The editor">
          {editor && (
            <InTwoSteps>
              <Workspace />
            </InTwoSteps>
          )}
          {isWelcome && (
            <>
              <MenuBar />
              <Welcome />
            </>
          )}
        </Guard>
        <DialogHost />
        <Notices />
        <TooltipHost />
      </CommandsContext>
    </EditorContext>
  );
}
