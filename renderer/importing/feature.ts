import { FolderDown, Grid2x2Plus, ImagePlus, Link2 } from 'lucide-react';
import { createElement } from 'react';
import { tiledImporter } from '@shared/importers/tiled/importer';
import type { Feature } from '../app/feature';
import { onEvent } from '../app/ipc';
import { refreshCommands } from '../commands/registry';
import { withEachDocument } from '../document/store';
import { showDialog } from '../ui/dialogs';
import { chooseImport, importFiles } from './actions';
import { followDisk } from './hotReload';
import { MissingFilesDialog } from './MissingFilesDialog';
import { preloadArt } from './preloadArt';
import { reviewImport } from './review';
import { useMissingFiles } from './state';

export const importingFeature: Feature = {
  commands: [
    {
      id: 'import.files',
      label: 'Import Files…',
      scope: 'project',
      icon: ImagePlus,
      shortcuts: ['Mod+I'],
      menu: { name: 'File', section: 30 },
      run: () => importFiles(),
    },
    {
      id: 'import.folder',
      label: 'Import Folder…',
      scope: 'project',
      icon: FolderDown,
      menu: { name: 'File', section: 30 },
      run: () => chooseImport({ folders: true }),
    },
    {
      id: 'tiled.import',
      label: 'Import Tiled Map…',
      scope: 'project',
      icon: Grid2x2Plus,
      menu: { name: 'File', section: 30 },
      run: () => chooseImport({ importer: tiledImporter.name }),
    },
    {
      id: 'import.relink',
      label: 'Relink Missing Files…',
      scope: 'project',
      icon: Link2,
      menu: { name: 'Assets', section: 90 },
      enabled: () => useMissingFiles.getState().files.size > 0,
      run: () => showDialog(createElement(MissingFilesDialog)),
    },
  ],
  start() {
    withEachDocument(preloadArt);
    withEachDocument(followDisk);
    useMissingFiles.subscribe(refreshCommands);
    onEvent('import.staged', (staged) => void reviewImport(staged));
  },
};
