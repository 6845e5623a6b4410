import { FileArchive, Package, RadioTower, RefreshCw } from 'lucide-react';
import { createElement } from 'react';
import { formatBytes } from '@shared/pack/summary';
import { plural } from '@shared/words';
import type { Editor } from '../../editor/editor';
import { invoke } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/toasts';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { followEdits, keepExported, keptStore } from './keepExported';
import { KeptStatus } from './KeptStatus';
import { exportStore, runExport } from './runExport';

const ExportDialog = onDemand(async () => (await import('./ExportDialog')).ExportDialog);

const MENU = { name: 'File', section: 31 } as const;

async function openDialog(wanted?: string): Promise<void> {
  const [formats, remembered] = [await invoke('export.formats'), await invoke('export.memory')];
  await showDialog(createElement(ExportDialog, { formats, remembered, wanted }));
  await invoke('export.release');
}

/** Falls back on the dialog where there is a choice to make. */
async function exportAgain(editor: Editor): Promise<void> {
  const { choices, targets } = await invoke('export.memory');
  if (!choices) return openDialog();
  const outcome = await runExport(editor, choices, false);
  if (!outcome) return;
  if ('errors' in outcome) return openDialog();
  await invoke('export.release');
  const { bytes, warnings } = outcome.result;
  const done = `Exported ${formatBytes(bytes)} to ${targets[choices.format]}`;
  if (warnings.length === 0) notify(done, 'success');
  else notify(`${done}, with ${plural(warnings.length, 'warning')}: ${warnings[0]}`, 'warning');
}

export const exportingFeature: Feature = {
  commands: [
    {
      id: 'export.dialog',
      label: 'Export…',
      scope: 'project',
      icon: Package,
      shortcuts: ['Mod+E'],
      menu: MENU,
      run: () => openDialog(),
    },
    {
      id: 'export.zip',
      label: 'Export a Zip for itch.io…',
      scope: 'project',
      icon: FileArchive,
      menu: MENU,
      run: () => openDialog('zip'),
    },
    {
      id: 'export.again',
      label: 'Export Again',
      scope: 'project',
      icon: RefreshCw,
      shortcuts: ['Mod+Shift+E'],
      menu: MENU,
      enabled: (editor) => !exportStore.get(editor).busy,
      run: exportAgain,
    },
    {
      id: 'export.keep',
      label: 'Keep Exported',
      scope: 'project',
      icon: RadioTower,
      menu: MENU,
      checked: (editor) => !!keptStore.get(editor).choices,
      run: async (editor) => {
        const choices = keptStore.get(editor).choices
          ? null
          : (await invoke('export.memory')).choices;
        return choices === undefined ? openDialog() : keepExported(editor, choices);
      },
    },
  ],
  panels: [{ slot: 'status', name: 'The live export', Content: KeptStatus }],
  attach: followEdits,
};
