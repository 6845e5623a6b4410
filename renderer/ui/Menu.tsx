import { Check, Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu, type Menubar } from 'radix-ui';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button, IconButton } from './Button';
import { formatShortcut } from './shortcuts';

interface MenuProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Shows the label on the button. */
  readonly text?: boolean;
  readonly children: ReactNode;
}

/** A button that drops down `MenuItem`s or `CommandItem`s. */
export function Menu({ label, icon = Ellipsis, text, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        {text ? <Button icon={icon}>{label}</Button> : <IconButton icon={icon} label={label} />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={6}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** Gives a handler for `onContextMenu`, and the menu that it opens at the pointer. */
export function useContextMenu(
  label: string,
  items: ReactNode,
): [open: (event: MouseEvent) => void, menu: ReactNode] {
  const [shown, show] = useState<{ left: number; top: number; opener: Element }>();
  function open(event: MouseEvent): void {
    event.preventDefault();
    show({ left: event.clientX, top: event.clientY, opener: event.currentTarget });
  }
  function giveFocusBack(event: Event): void {
    event.preventDefault();
    if (document.activeElement === document.body && shown?.opener instanceof HTMLElement)
      shown.opener.focus();
  }
  const menu = shown && (
    <DropdownMenu.Root
      key={`${shown.left} ${shown.top}`}
      open
      modal={false}
      onOpenChange={() => show(undefined)}
    >
      {createPortal(
        <DropdownMenu.Trigger asChild>
          <span
            aria-label={label}
            style={{ position: 'fixed', left: shown.left, top: shown.top }}
          />
        </DropdownMenu.Trigger>,
        document.body,
      )}
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          side="right"
          align="start"
          collisionPadding={6}
          onCloseAutoFocus={giveFocusBack}
        >
          {items}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
  return [open, menu];
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="menu-separator" />;
}

interface MenuItemProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly shortcut?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly onSelect: () => void;
  /** The kind of menu that it lies in. */
  readonly within?: typeof DropdownMenu | typeof Menubar;
}

export function MenuItem({
  label,
  icon,
  shortcut,
  checked,
  disabled,
  onSelect,
  within = DropdownMenu,
}: MenuItemProps): ReactNode {
  const Item = checked === undefined ? within.Item : within.CheckboxItem;
  const Icon = checked === undefined ? icon : checked && Check;
  return (
    <Item className="list-row" checked={checked} disabled={disabled} onSelect={onSelect}>
      {Icon ? <Icon size={14} /> : <svg width={14} height={14} />}
      <span className="grow truncate">{label}</span>
      {shortcut && <kbd>{formatShortcut(shortcut)}</kbd>}
    </Item>
  );
}
