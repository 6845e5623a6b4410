import { ChevronRight } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { MenuEntry } from '@shared/ipc/app';
import { layOutMenu, MENUS, type MenuName } from '@shared/ipc/menus';
import { useCommands } from '../editor/commands';
import { invoke } from '../platform/ipc';
import { useDialogs } from '../ui/dialogs';
import { MenuItem } from '../ui/Menu';
import { IS_MAC, shortcutsOf } from '../ui/shortcuts';
import { menuEntries } from './menu';

interface RowsProps {
  readonly name: MenuName;
  /** What had the keyboard before the menus. */
  readonly opener: Element | null;
  readonly onChoose: (entry: MenuEntry) => void;
}

function Rows({ name, opener, onChoose }: RowsProps): ReactNode {
  return layOutMenu<MenuEntry, ReactNode>(menuEntries(useCommands(), opener), name, {
    item: (entry) => (
      <MenuItem
        key={entry.id}
        within={Menubar}
        label={entry.label}
        shortcut={entry.shortcut}
        checked={entry.checked}
        disabled={!entry.enabled}
        onSelect={() => onChoose(entry)}
      />
    ),
    submenu: (label, items) => (
      <Menubar.Sub key={label}>
        <Menubar.SubTrigger className="list-row">
          <svg width={14} height={14} />
          <span className="grow">{label}</span>
          <ChevronRight size={14} />
        </Menubar.SubTrigger>
        <Menubar.Portal>
          <Menubar.SubContent className="menu bar-menu" alignOffset={-5} collisionPadding={6} loop>
            {items}
          </Menubar.SubContent>
        </Menubar.Portal>
      </Menubar.Sub>
    ),
    line: (section) => <Menubar.Separator key={section} className="menu-separator" />,
  });
}

/** F10 opens the first menu, and Alt with its first letter any one, unless a command has that key. */
function menuOpenedBy(event: KeyboardEvent): MenuName | undefined {
  if (event.defaultPrevented || useDialogs.getState().dialogs.length > 0) return undefined;
  const [pressed] = shortcutsOf(event);
  return pressed === 'F10' ? MENUS[0] : MENUS.find((name) => pressed === `Alt+${name[0]}`);
}

function PageMenuBar(): ReactNode {
  const commands = useCommands();
  const [open, setOpen] = useState('');
  const [opener, setOpener] = useState<Element | null>(null);
  const chosen = useRef<MenuEntry>(undefined);

  function show(name: string): void {
    const focused = document.activeElement;
    if (!open && !focused?.closest('.bar-menu')) setOpener(focused);
    setOpen(name);
  }

  /** As with the system's menus, the keyboard goes back to where it was, and then the item acts. */
  function finish(event: Event): void {
    event.preventDefault();
    if (document.querySelector('.bar-menu')) return;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.closest('.menu-bar')) focused.blur();
    if (document.activeElement === document.body && opener instanceof HTMLElement)
      opener.focus({ preventScroll: true });
    const entry = chosen.current;
    chosen.current = undefined;
    if (entry?.role) void invoke('app.editText', entry.role);
    else if (entry) commands.run(entry.id);
  }

  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const name = menuOpenedBy(event);
      if (!name) return;
      event.preventDefault();
      show(name);
    };
    const listening = new AbortController();
    window.addEventListener('keydown', hear, { signal: listening.signal });
    window.addEventListener('blur', () => setOpen(''), { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <Menubar.Root className="menu-bar" aria-label="Menus" value={open} onValueChange={show}>
      {MENUS.map((name) => (
        <Menubar.Menu key={name} value={name}>
          <Menubar.Trigger aria-keyshortcuts={`Alt+${name[0]}`}>{name}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className="menu bar-menu"
              collisionPadding={4}
              loop
              onCloseAutoFocus={finish}
            >
              <Rows name={name} opener={opener} onChoose={(entry) => (chosen.current = entry)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
      {open && <div className="menu-shield" />}
    </Menubar.Root>
  );
}

/** The application's menus, in the theme's colours. macOS shows them in its own bar. */
export function MenuBar(): ReactNode {
  return IS_MAC ? null : <PageMenuBar />;
}
