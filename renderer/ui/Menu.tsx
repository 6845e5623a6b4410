import { Check, Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { formatShortcut } from './shortcuts';
import { Button, IconButton } from './Button';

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

interface MenuItemProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly shortcut?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly onSelect: () => void;
}

export function MenuItem({
  label,
  icon,
  shortcut,
  checked,
  disabled,
  onSelect,
}: MenuItemProps): ReactNode {
  const Item = checked === undefined ? DropdownMenu.Item : DropdownMenu.CheckboxItem;
  const Icon = checked === undefined ? icon : checked && Check;
  return (
    <Item className="list-row" checked={checked} disabled={disabled} onSelect={onSelect}>
      {Icon ? <Icon size={14} /> : <svg width={14} height={14} />}
      <span className="grow">{label}</span>
      {shortcut && <kbd>{formatShortcut(shortcut)}</kbd>}
    </Item>
  );
}
