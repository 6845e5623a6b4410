import type { MenuEntry } from '@shared/ipc/app';
import { isMapBusy } from '../draw/frameBudget';
import type { Commands } from '../editor/commands';
import { stateChanged } from '../platform/appStore';
import { whenIdle } from '../platform/idle';
import { invoke } from '../platform/ipc';
import { useDialogs } from '../ui/dialogs';
import { textActionOf } from './keyboard';
import { useOpenProject } from './openProject';

/** Rebuilding the native menus is slow enough to wait for a pause. */
const SETTLE_MS = 120;

/** What the menus hold, while an element has the keyboard. */
export function menuEntries(commands: Commands, focused: Element | null): MenuEntry[] {
  const hasDialog = useDialogs.getState().dialogs.length > 0;
  // A text field keeps the usual keys, whatever the commands were given.
  const usualKeys = new Map(commands.bindable().map(({ id, shortcuts }) => [id, shortcuts?.[0]]));
  return commands.all().flatMap((command): MenuEntry[] => {
    if (!command.menu) return [];
    const { id, shortcuts } = command;
    const { name, section, submenu } = command.menu;
    const role = name === 'Edit' && focused ? textActionOf(focused, usualKeys.get(id)) : undefined;
    const behindDialog = hasDialog && id !== 'app.quit' && !command.worksInDialogs;
    return [
      {
        id,
        label: role ? command.label : commands.titleOf(command),
        role,
        menu: name,
        section,
        submenu,
        shortcut: role ? usualKeys.get(id) : shortcuts?.[0],
        enabled: role !== undefined || (!behindDialog && commands.isEnabled(command)),
        checked: commands.isChecked(command),
      },
    ];
  });
}

export function keepMenuCurrent(): void {
  let shown = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    // No menu can open during a drag, whose frames have no time to spare.
    if (isMapBusy()) return schedule();
    const { commands } = useOpenProject.getState();
    const entries = menuEntries(commands, document.activeElement);
    const text = JSON.stringify(entries);
    if (text !== shown) void invoke('app.setMenu', entries);
    shown = text;
  };
  const schedule = (): void => void (timer ??= setTimeout(whenIdle, SETTLE_MS, send));
  stateChanged.subscribe(schedule);
  useDialogs.subscribe(schedule);
  // The Edit menu follows the focus, and what is typed there.
  for (const type of ['focusin', 'focusout', 'input', 'keyup'])
    window.addEventListener(type, schedule);
  schedule();
}
