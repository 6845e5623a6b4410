import type { MenuEntry } from '@shared/ipc/app';
import { invoke } from '../app/ipc';
import { useDialogs } from '../ui/dialogs';
import type { Command } from './command';
import { allCommands, isChecked, isEnabled, useCommandRevision } from './registry';

/** Rebuilding the native menus is slow enough to wait for a pause. */
const SETTLE_MS = 120;

function entriesOf(command: Command): MenuEntry[] {
  if (!command.menu) return [];
  const { id, label, menu, shortcuts } = command;
  const behindDialog = useDialogs.getState().dialogs.length > 0 && id !== 'app.quit';
  const enabled = !behindDialog && isEnabled(command);
  const { name, section, submenu } = menu;
  return [
    {
      id,
      label,
      menu: name,
      section,
      submenu,
      shortcut: shortcuts?.[0],
      enabled,
      checked: isChecked(command),
    },
  ];
}

export function keepMenuCurrent(): void {
  let shown = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    const entries = allCommands().flatMap(entriesOf);
    const text = JSON.stringify(entries);
    if (text !== shown) void invoke('app.setMenu', entries);
    shown = text;
  };
  const schedule = (): void => void (timer ??= setTimeout(send, SETTLE_MS));
  useCommandRevision.subscribe(schedule);
  useDialogs.subscribe(schedule);
  schedule();
}
