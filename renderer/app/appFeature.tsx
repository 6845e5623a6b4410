import { Images, Keyboard, Map as MapIcon, Redo2, Search, SunMoon, Undo2 } from 'lucide-react';
import type { Command } from '../commands/command';
import { CommandPalette } from '../commands/CommandPalette';
import { refreshCommands, runCommand } from '../commands/registry';
import { ShortcutSheet } from '../commands/ShortcutSheet';
import { currentDocument, useDocumentStore, withEachDocument } from '../document/store';
import { closeDialogs, showDialog } from '../ui/dialogs';
import { notify, reportError } from '../ui/toasts';
import { AboutDialog } from './AboutDialog';
import { acceptDroppedFiles } from './drop';
import type { Feature } from './feature';
import { invoke, onEvent } from './ipc';
import { followJobs } from './jobs';
import { useView, type Mode } from './view';

function modeCommand(mode: Mode, details: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  return {
    ...details,
    id: `view.${mode}`,
    scope: 'project',
    menu: { name: 'View', section: 0 },
    checked: () => useView.getState().mode === mode,
    run: () => useView.setState({ mode, previewMaximized: false }),
  };
}

const commands: readonly Command[] = [
  {
    id: 'edit.undo',
    label: 'Undo',
    scope: 'project',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    menu: { name: 'Edit', section: 0 },
    enabled: () =>
      currentDocument().history.undoLabel !== undefined || currentDocument().history.inGesture,
    run: () => currentDocument().history.undo(),
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    scope: 'project',
    icon: Redo2,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    menu: { name: 'Edit', section: 0 },
    enabled: () => currentDocument().history.redoLabel !== undefined,
    run: () => currentDocument().history.redo(),
  },
  modeCommand('map', { label: 'Map', icon: MapIcon, shortcuts: ['Mod+1'] }),
  modeCommand('assets', { label: 'Assets', icon: Images, shortcuts: ['Mod+2'] }),
  {
    id: 'view.lightTheme',
    label: 'Light Theme',
    scope: 'app',
    icon: SunMoon,
    menu: { name: 'View', section: 90 },
    checked: () => useView.getState().theme === 'light',
    run: () => useView.setState(({ theme }) => ({ theme: theme === 'light' ? 'dark' : 'light' })),
  },
  {
    id: 'help.commands',
    label: 'Find a Command…',
    scope: 'app',
    icon: Search,
    shortcuts: ['Mod+Shift+P'],
    menu: { name: 'Help', section: 0 },
    run: () => showDialog(<CommandPalette />),
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard Shortcuts',
    scope: 'app',
    icon: Keyboard,
    shortcuts: ['F1', 'Mod+/'],
    menu: { name: 'Help', section: 0 },
    run: () => showDialog(<ShortcutSheet />),
  },
  {
    id: 'help.about',
    label: 'About Undercroft',
    scope: 'app',
    menu: { name: 'Help', section: 1 },
    run: async () => showDialog(<AboutDialog info={await invoke('app.info')} />),
  },
  {
    id: 'app.quit',
    label: 'Quit',
    scope: 'app',
    shortcuts: ['Mod+Q'],
    menu: { name: 'File', section: 100 },
    run: () => invoke('app.quit'),
  },
];

function applyTheme(): void {
  const { theme } = useView.getState();
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  void invoke('app.setTheme', theme);
}

function start(): void {
  applyTheme();
  useView.subscribe(applyTheme);
  useView.subscribe(refreshCommands);
  useDocumentStore.subscribe(refreshCommands);
  withEachDocument(() => () => {
    closeDialogs();
    useView.setState({ mode: 'map', previewMaximized: false });
  });
  onEvent('app.command', runCommand);
  onEvent('app.error', (message) => notify(message, 'error'));
  window.addEventListener('unhandledrejection', (event) => reportError(event.reason));
  window.addEventListener('error', (event) => {
    if (event.error) reportError(event.error);
  });
  followJobs();
  acceptDroppedFiles();
}

export const appFeature: Feature = { commands, start };
