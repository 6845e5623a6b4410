import './app.css';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { DocumentContext } from '../document/hooks';
import { useDocumentStore } from '../document/store';
import { Welcome } from '../project/Welcome';
import { DialogHost } from '../ui/Dialog';
import { Guard } from '../ui/Guard';
import { Notices } from './Notices';
import { Workspace } from './Workspace';

export function App(): ReactNode {
  const document = useDocumentStore((state) => state.document);
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <DocumentContext value={document}>
        <Guard key={document?.key} name="The editor">
          {document ? <Workspace /> : <Welcome />}
        </Guard>
        <DialogHost />
        <Notices />
      </DocumentContext>
    </Tooltip.Provider>
  );
}
