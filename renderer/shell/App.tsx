import './shell.css';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { CommandsContext } from '../editor/commands';
import { EditorContext } from '../editor/store';
import { Welcome } from '../features/project/Welcome';
import { DialogHost } from '../ui/Dialog';
import { Guard } from '../ui/Guard';
import { Notices } from './Notices';
import { useOpenProject } from './openProject';
import { Workspace } from './Workspace';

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
