import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuEntry } from '@shared/ipc/app';
import { layOutMenu, MENUS } from '@shared/ipc/menus';

export interface MenuState {
  /** The page's commands. */
  readonly entries: readonly MenuEntry[];
  readonly run: (commandId: string) => void;
  /** Whether one of the system's file pickers is open. */
  readonly picking: boolean;
  /** Whether the manual's window has the focus. */
  readonly reading?: boolean;
}

type ItemOf = (entry: MenuEntry) => Item;

const LINE: Item = { type: 'separator' };
const ABOUT = 'help.about';
const QUIT = 'app.quit';

/** The page handles every key, so these are only shown. macOS always acts on them, so it gets no plain keys. */
function acceleratorOf(shortcut: string | undefined, isMac: boolean): string | undefined {
  if (isMac && !shortcut?.startsWith('Mod+')) return undefined;
  return shortcut
    ?.replace('Mod', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/\+\+$|^\+$/, (plus) => `${plus.slice(1)}Plus`);
}

/** With no mnemonics, since Alt and a letter would bring the hidden bar out. */
function menusOf(entries: readonly MenuEntry[], item: ItemOf): Item[] {
  return MENUS.map((name) => ({
    label: name,
    submenu: layOutMenu(entries, name, {
      item,
      submenu: (label, submenu) => ({ label, submenu }),
      line: () => LINE,
    }),
  }));
}

function macMenusOf({ entries, picking, reading }: MenuState, itemOf: ItemOf): Item[] {
  const application: Item = {
    role: 'appMenu',
    submenu: [
      ...entries.filter(({ id }) => id === ABOUT).map(itemOf),
      LINE,
      { role: 'services' },
      LINE,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      LINE,
      { role: 'quit' },
    ],
  };
  // A picker and the manual get Cmd+C and the like only through the system's own Edit menu.
  if (picking || reading) return [application, { role: 'editMenu' }, { role: 'windowMenu' }];
  const rest = entries.filter(({ id }) => id !== ABOUT && id !== QUIT);
  const menus = menusOf(rest, itemOf);
  const help: Item = { ...menus.pop(), role: 'help' };
  return [application, ...menus, { role: 'windowMenu' }, help];
}

export function menuTemplate(state: MenuState, platform: NodeJS.Platform): Item[] {
  const isMac = platform === 'darwin';
  const itemOf: ItemOf = ({ id, label, checked, enabled, shortcut, role }) => ({
    id,
    // A single ampersand would mark a mnemonic.
    label: label.replaceAll('&', '&&'),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled,
    accelerator: acceleratorOf(shortcut, isMac),
    registerAccelerator: false,
    ...(role ? { role } : { click: () => state.run(id) }),
  });
  return isMac ? macMenusOf(state, itemOf) : menusOf(state.entries, itemOf);
}
