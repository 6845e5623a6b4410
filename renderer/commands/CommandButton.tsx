import type { ReactNode } from 'react';
import { Button, IconButton, type ButtonProps } from '../ui/Button';
import { MenuItem } from '../ui/Menu';
import { Tooltip } from '../ui/Tooltip';
import type { Command } from './command';
import { findCommand, isChecked, isEnabled, runCommand, useCommandRevision } from './registry';

function useCommand(id: string): { command?: Command; enabled: boolean; checked?: boolean } {
  const command = useCommandRevision(() => findCommand(id));
  const enabled = useCommandRevision(() => command !== undefined && isEnabled(command));
  const checked = useCommandRevision(() => command && isChecked(command));
  return { command, enabled, checked };
}

interface CommandButtonProps extends Pick<ButtonProps, 'variant' | 'className'> {
  readonly id: string;
  /** Shows the command's label, or this text, beside its icon. */
  readonly text?: boolean | string;
}

export function CommandButton({ id, text, ...look }: CommandButtonProps): ReactNode {
  const { command, enabled, checked } = useCommand(id);
  if (!command) return null;
  const { label, icon, shortcuts } = command;
  const props = { ...look, disabled: !enabled, pressed: checked, onClick: () => runCommand(id) };
  if (icon && !text)
    return <IconButton icon={icon} label={label} shortcut={shortcuts?.[0]} {...props} />;
  return (
    <Tooltip label={label} shortcut={shortcuts?.[0]}>
      <Button icon={icon} {...props}>
        {typeof text === 'string' ? text : label}
      </Button>
    </Tooltip>
  );
}

/** A command as a row of a `Menu`. */
export function CommandItem({ id }: { readonly id: string }): ReactNode {
  const { command, enabled, checked } = useCommand(id);
  if (!command) return null;
  const { label, icon, shortcuts } = command;
  return (
    <MenuItem
      label={label}
      icon={icon}
      shortcut={shortcuts?.[0]}
      checked={checked}
      disabled={!enabled}
      onSelect={() => runCommand(id)}
    />
  );
}
