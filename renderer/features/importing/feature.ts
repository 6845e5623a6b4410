import type { Request } from '@shared/ipc/contract';
import { union, type Rect } from '@shared/math/geometry';
import { Boxes, FolderDown, Grid2x2Plus, ImagePlus, Link2 } from 'lucide-react';
import { createElement } from 'react';
import type { Editor } from '../../editor/editor';
import { missingStore } from '../../editor/files';
import { onEvent } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { followDisk } from './hotReload';

const MissingFilesDialog = onDemand(
  async () => (await import('./MissingFilesDialog')).MissingFilesDialog,
);

/** More art than this, in files or in pixels, is too much to decode on a guess. */
const [FEW_FILES, FEW_PIXELS] = [48, 2 ** 21];

/** Has a small project's art decoded while the workspace is laid out, so that its first frames have art. */
function preloadArt({ world, sprites }: Editor): void {
  const reaches = new Map<string, Rect>();
  for (const { frames } of world.library.assets)
    for (const { file, rect, width, height } of frames) {
      const reach = { x: 0, y: 0, width: (rect?.x ?? 0) + width, height: (rect?.y ?? 0) + height };
      if (reaches.set(file, union(reaches.get(file), reach)).size > FEW_FILES) return;
    }
  let pixels = 0;
  for (const [file, { width, height }] of reaches)
    if ((pixels += width * height) <= FEW_PIXELS) sprites.pages(file);
}

async function chooseImport(editor: Editor, what: Request<'import.choose'>): Promise<void> {
  await (await import('./actions')).chooseImport(editor, what);
}

export const importingFeature: Feature = {
  commands: [
    {
      id: 'import.files',
      label: 'Import Files…',
      scope: 'project',
      icon: ImagePlus,
      shortcuts: ['Mod+I'],
      menu: { name: 'File', section: 30 },
      run: (editor) => chooseImport(editor, {}),
    },
    {
      id: 'import.folder',
      label: 'Import Folder…',
      scope: 'project',
      icon: FolderDown,
      menu: { name: 'File', section: 30 },
      run: (editor) => chooseImport(editor, { folders: true }),
    },
    {
      id: 'tiled.import',
      label: 'Import Tiled Map…',
      scope: 'project',
      icon: Grid2x2Plus,
      menu: { name: 'File', section: 30 },
      async run(editor) {
        const { tiledImporter } = await import('@shared/importers/tiled/importer');
        await chooseImport(editor, { importer: tiledImporter.name });
      },
    },
    {
      id: 'ldtk.import',
      label: 'Import LDtk Project…',
      scope: 'project',
      icon: Boxes,
      menu: { name: 'File', section: 30 },
      async run(editor) {
        const { ldtkImporter } = await import('@shared/importers/ldtk/importer');
        await chooseImport(editor, { importer: ldtkImporter.name });
      },
    },
    {
      id: 'import.relink',
      label: 'Relink Missing Files…',
      scope: 'project',
      icon: Link2,
      menu: { name: 'Assets', section: 90 },
      enabled: (editor) => missingStore.get(editor).files.size > 0,
      run: () => showDialog(createElement(MissingFilesDialog)),
    },
  ],
  attach(editor) {
    preloadArt(editor);
    followDisk(editor);
    editor.onClose(
      onEvent('import.staged', (staged) => {
        void import('./review').then(({ reviewImport }) => reviewImport(editor, staged));
      }),
    );
  },
};
