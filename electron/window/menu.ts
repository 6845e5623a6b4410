import { Menu, type MenuItemConstructorOptions } from 'electron';
import { groupBy } from '@shared/collections';
import { MENUS, type MenuEntry } from '@shared/ipc/app';

const IS_MAC = process.platform === 'darwin';

type Run = (commandId: string) => void;

/** The page handles every key, so these are only shown. macOS always acts on them, so it gets no plain keys. */
function acceleratorOf(shortcut: string | undefined): string | undefined {
  if (IS_MAC && !shortcut?.startsWith('Mod+')) return undefined;
  return shortcut
    ?.replace('Mod', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/\+\+$|^\+$/, (plus) => `${plus.slice(1)}Plus`);
}

function itemOf(entry: MenuEntry, run: Run): MenuItemConstructorOptions {
  return {
    id: entry.id,
    // A single ampersand would mark a mnemonic.
    label: entry.label.replaceAll('&', '&&'),
    type: entry.checked === undefined ? 'normal' : 'checkbox',
    checked: entry.checked,
    enabled: entry.enabled,
    accelerator: acceleratorOf(entry.shortcut),
    registerAccelerator: false,
    click: () => run(entry.id),
  };
}

function sectionOf(entries: readonly MenuEntry[], run: Run): MenuItemConstructorOptions[] {
  return [...groupBy(entries, (entry) => entry.submenu ?? entry)].map(([key, members]) =>
    typeof key === 'string'
      ? { label: key, submenu: members.map((entry) => itemOf(entry, run)) }
      : itemOf(key, run),
  );
}

function menuOf(entries: readonly MenuEntry[], run: Run): MenuItemConstructorOptions[] {
  return [...groupBy(entries, (entry) => entry.section)]
    .sort(([a], [b]) => a - b)
    .flatMap(([, section]): MenuItemConstructorOptions[] => [
      { type: 'separator' },
      ...sectionOf(section, run),
    ])
    .slice(1);
}

/** Builds the native menus from the page's commands. */
export function setMenu(entries: readonly MenuEntry[], run: Run): void {
  const byMenu = groupBy(entries, (entry) => entry.menu);
  const menus = MENUS.map((name) => ({
    label: `&${name}`,
    submenu: menuOf(byMenu.get(name) ?? [], run),
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      IS_MAC ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus,
    ),
  );
}
