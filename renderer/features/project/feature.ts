import {
  Castle,
  FilePlus2,
  FolderOpen,
  GitMerge,
  LayoutTemplate,
  Save,
  Settings,
} from 'lucide-react';
import { createElement } from 'react';
import type { AnyCommand, AppCommand, Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { filesStore } from '../../editor/files';
import { invoke } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/toasts';
import type { Feature } from '../feature';
import { useRecent } from './recent';
import { RecoveryDialog } from './RecoveryDialog';
import { SaveStatus } from './SaveStatus';
import { SettingsDialog } from './SettingsDialog';
import { describeTime } from './time';

const OPENING = { name: 'File', section: 0 } as const;
const SAVING = { name: 'File', section: 1 } as const;
const RESTORING = { name: 'File', section: 80 } as const;
const PROJECT = { name: 'File', section: 90 } as const;

const commands: readonly AnyCommand[] = [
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
    id: 'project.template',
    label: 'New Project from a Template…',
    scope: 'app',
    icon: LayoutTemplate,
    menu: OPENING,
    run: () => invoke('project.new', 'rooms'),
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
    id: 'project.mergeDisk',
    label: 'Merge Changes from Disk',
    scope: 'project',
    menu: RESTORING,
    enabled: (editor) => filesStore.get(editor).behindDisk,
    run: () => invoke('project.mergeDisk'),
  },
  {
    id: 'project.mergeMarked',
    label: 'Merge Conflicted Files…',
    scope: 'project',
    menu: RESTORING,
    enabled: (editor) => filesStore.get(editor).marked.length > 0,
    run: () => invoke('project.mergeMarked'),
  },
  {
    id: 'project.setUpGit',
    label: 'Set Up Git Merging',
    scope: 'project',
    icon: GitMerge,
    menu: PROJECT,
    enabled: (editor) => filesStore.get(editor).offersGitSetup,
    async run() {
      await invoke('project.setUpGit');
      notify(
        'Git now merges this project by cell and field. Each clone needs this once.',
        'success',
      );
    },
  },
  {
    id: 'project.recover',
    label: 'Restore Unsaved Work…',
    scope: 'project',
    menu: RESTORING,
    enabled: (editor) => filesStore.get(editor).recovery !== undefined,
    run: (editor) =>
      showDialog(createElement(RecoveryDialog, { offer: filesStore.get(editor).recovery! })),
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

function recentCommands(): AppCommand[] {
  return useRecent.getState().recent.map(({ token, name, dir, missing }, index) => ({
    id: `project.recent.${index}`,
    label: `${name} (${dir})`,
    scope: 'app',
    menu: { ...OPENING, submenu: 'Open Recent' },
    enabled: () => !missing,
    run: () => invoke('project.openRecent', token),
  }));
}

async function restoreBackup(time: number): Promise<void> {
  await invoke('project.restoreBackup', time);
  notify('The backup is restored. Save to keep it, or undo to go back.', 'success');
}

function backupCommands(editor: Editor): Command[] {
  return filesStore.get(editor).backups.map((time, index) => ({
    id: `project.backup.${index}`,
    label: `Before the save of ${describeTime(time, 'medium').replace('Today', 'today')}`,
    scope: 'project',
    menu: { ...RESTORING, submenu: 'Restore Backup' },
    run: () => restoreBackup(time),
  }));
}

export const projectFeature: Feature = {
  commands,
  changingCommands: (editor) => [...recentCommands(), ...(editor ? backupCommands(editor) : [])],
  panels: [{ slot: 'status', name: 'The save status', Content: SaveStatus }],
};
