import type { MenuEntry } from '@shared/ipc/app';
import type { AnyCommand, Commands } from '../editor/commands';
import { stateChanged } from '../platform/appStore';
import { invoke } from '../platform/ipc';
import { useDialogs } from '../ui/dialogs';
import { textActionOf } from './keyboard';
import { useOpenProject } from './openProject';

/** Rebuilding the native menus is slow enough to wait for a pause. */
const SETTLE_MS = 120;

function entriesOf(commands: Commands, command: AnyCommand): MenuEntry[] {
  if (!command.menu) return [];
  const { id, menu, shortcuts } = command;
  const behindDialog =
    useDialogs.getState().dialogs.length > 0 && id !== 'app.quit' && !command.worksInDialogs;
  const { name, section, submenu } = menu;
  const focused = document.activeElement;
  const role = name === 'Edit' && focused ? textActionOf(focused, shortcuts?.[0]) : undefined;
  const enabled = role !== undefined || (!behindDialog && commands.isEnabled(command));
  return [
    {
      id,
      label: role ? command.label : commands.titleOf(command),
      role,
      menu: name,
      section,
      submenu,
      shortcut: shortcuts?.[0],
      enabled,
      checked: commands.isChecked(command),
    },
  ];
}

export function keepMenuCurrent(): void {
  let shown = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    const { commands } = useOpenProject.getState();
    const entries = commands.all().flatMap((command) => entriesOf(commands, command));
    const text = JSON.stringify(entries);
    if (text !== shown) void invoke('app.setMenu', entries);
    shown = text;
  };
  const schedule = (): void => void (timer ??= setTimeout(send, SETTLE_MS));
  stateChanged.subscribe(schedule);
  useDialogs.subscribe(schedule);
  // The Edit menu follows the focus, and what is typed there.
  for (const type of ['focusin', 'focusout', 'input', 'keyup'])
    window.addEventListener(type, schedule);
  schedule();
}
