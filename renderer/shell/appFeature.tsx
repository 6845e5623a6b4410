import { Images, Keyboard, Map as MapIcon, Search, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AppInfo } from '@shared/ipc/app';
import type { AnyCommand, Command } from '../editor/commands';
import { useStoredKeys } from '../editor/keymap';
import { toolHost } from '../editor/map/toolHost';
import { showMode, viewStore, type Mode } from '../editor/view';
import type { Feature } from '../features/feature';
import { invoke } from '../platform/ipc';
import { Dialog } from '../ui/Dialog';
import { showDialog } from '../ui/dialogs';
import { onDemand } from '../ui/onDemand';
import { useTheme } from '../ui/theme';
import { CommandPalette } from './CommandPalette';

const ShortcutSheet = onDemand(async () => (await import('./ShortcutSheet')).ShortcutSheet);

function AboutDialog({ info }: { readonly info: AppInfo }): ReactNode {
  return (
    <Dialog title="About Undercroft" width={380}>
      <div className="about">
        <h1>Undercroft</h1>
        <p>An editor for top-down dungeons with many floors.</p>
        <p className="muted">
          Version {info.version} · Electron {info.electron} · MIT licence
        </p>
      </div>
    </Dialog>
  );
}

function modeCommand(mode: Mode, details: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  return {
    ...details,
    id: `view.${mode}`,
    scope: 'project',
    menu: { name: 'View', section: 0 },
    checked: (editor) => viewStore.get(editor).mode === mode,
    run: (editor) => showMode(editor, mode),
  };
}

const commands: readonly AnyCommand[] = [
  modeCommand('map', { label: 'Map', icon: MapIcon, shortcuts: ['Mod+1'] }),
  modeCommand('assets', { label: 'Assets', icon: Images, shortcuts: ['Mod+2'] }),
  {
    id: 'view.lightTheme',
    label: 'Light Theme',
    scope: 'app',
    icon: SunMoon,
    menu: { name: 'View', section: 90 },
    checked: () => useTheme.getState().theme === 'light',
    run: () => useTheme.setState(({ theme }) => ({ theme: theme === 'light' ? 'dark' : 'light' })),
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard Shortcuts',
    scope: 'app',
    icon: Keyboard,
    shortcuts: ['Mod+/'],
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

/** The command palette, which finds what these features offer. */
export function searchFeature(features: readonly Feature[]): Feature {
  const find: AnyCommand = {
    id: 'help.commands',
    label: 'Find Anything…',
    scope: 'app',
    icon: Search,
    shortcuts: ['Mod+P', 'Mod+Shift+P'],
    menu: { name: 'Help', section: 0 },
    run: () => showDialog(<CommandPalette features={features} />),
  };
  return { commands: [find] };
}

export const appFeature: Feature = {
  commands,
  // A tool's hint may name a key.
  attach: (editor) =>
    editor.onClose(useStoredKeys.subscribe(() => toolHost(editor).changed.emit())),
};
