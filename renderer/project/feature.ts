import { Castle, FilePlus2, FolderOpen, Save, Settings } from 'lucide-react';
import { createElement } from 'react';
import type { Feature } from '../app/feature';
import { invoke } from '../app/ipc';
import type { Command } from '../commands/command';
import { setDynamicCommands } from '../commands/registry';
import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/toasts';
import { followSessions } from './lifecycle';
import { RecoveryDialog } from './RecoveryDialog';
import { SettingsDialog } from './SettingsDialog';
import { useLaunch, useProjectFiles } from './state';
import { describeTime } from './time';

const OPENING = { name: 'File', section: 0 } as const;
const SAVING = { name: 'File', section: 1 } as const;
const RESTORING = { name: 'File', section: 80 } as const;
const PROJECT = { name: 'File', section: 90 } as const;

const commands: readonly Command[] = [
  {
    id: 'project.new',
    label: 'New Project…',
    scope: 'app',
    icon: FilePlus2,
    shortcuts: ['Mod+N'],
    menu: OPENING,
    run: () => invoke('project.new', 'starter'),
  },
  {
    id: 'project.sample',
    label: 'New Copy of the Sample…',
    scope: 'app',
    icon: Castle,
    menu: OPENING,
    run: () => invoke('project.new', 'sample'),
  },
  {
    id: 'project.open',
    label: 'Open Project…',
    scope: 'app',
    icon: FolderOpen,
    shortcuts: ['Mod+O'],
    menu: OPENING,
    run: () => invoke('project.open'),
  },
  {
    id: 'project.save',
    label: 'Save',
    scope: 'project',
    icon: Save,
    shortcuts: ['Mod+S'],
    menu: SAVING,
    run: () => invoke('project.save'),
  },
  {
    id: 'project.saveAs',
    label: 'Save As…',
    scope: 'project',
    shortcuts: ['Mod+Shift+S'],
    menu: SAVING,
    run: () => invoke('project.saveAs'),
  },
  {
    id: 'project.reload',
    label: 'Reload from Disk',
    scope: 'project',
    menu: RESTORING,
    run: () => invoke('project.reload'),
  },
  {
    id: 'project.recover',
    label: 'Restore Unsaved Work…',
    scope: 'project',
    menu: RESTORING,
    enabled: () => useProjectFiles.getState().recovery !== undefined,
    run: () =>
      showDialog(createElement(RecoveryDialog, { offer: useProjectFiles.getState().recovery! })),
  },
  {
    id: 'project.settings',
    label: 'Project Settings…',
    scope: 'project',
    icon: Settings,
    shortcuts: ['Mod+,'],
    menu: PROJECT,
    run: () => showDialog(createElement(SettingsDialog)),
  },
  {
    id: 'project.reveal',
    label: 'Show Project Folder',
    scope: 'project',
    menu: PROJECT,
    run: () => invoke('project.reveal'),
  },
  {
    id: 'project.close',
    label: 'Close Project',
    scope: 'project',
    shortcuts: ['Mod+W'],
    menu: PROJECT,
    run: () => invoke('project.close'),
  },
];

function listRecent(): void {
  const items = useLaunch
    .getState()
    .recent.map(({ token, name, dir, missing }, index): Command => ({
      id: `project.recent.${index}`,
      label: `${name} (${dir})`,
      scope: 'app',
      menu: { ...OPENING, submenu: 'Open Recent' },
      enabled: () => !missing,
      run: () => invoke('project.openRecent', token),
    }));
  setDynamicCommands('recent', items);
}

async function restoreBackup(time: number): Promise<void> {
  await invoke('project.restoreBackup', time);
  notify('The backup is restored. Save to keep it, or undo to go back.', 'success');
}

function listBackups(): void {
  const items = useProjectFiles.getState().backups.map((time, index): Command => ({
    id: `project.backup.${index}`,
    label: `Before the save of ${describeTime(time, 'medium').replace('Today', 'today')}`,
    scope: 'project',
    menu: { ...RESTORING, submenu: 'Restore Backup' },
    run: () => restoreBackup(time),
  }));
  setDynamicCommands('backups', items);
}

function start(): void {
  useLaunch.subscribe(listRecent);
  useProjectFiles.subscribe(listBackups);
  followSessions();
}

export const projectFeature: Feature = { commands, start };
