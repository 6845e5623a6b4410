import type { ReactNode } from 'react';
import { Button, IconButton, type ButtonProps } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';
import { Tooltip } from '../ui/Tooltip';
import { keyName, useCommands, type AnyCommand } from './commands';
import { useEditor, useWatched } from './store';

function useCommand(id: string): {
  command?: AnyCommand;
  enabled: boolean;
  checked?: boolean;
  title?: string;
  run(): void;
} {
  const commands = useCommands();
  const command = commands.find(id);
  const enabled = useWatched(() => command !== undefined && commands.isEnabled(command));
  const checked = useWatched(() => command && commands.isChecked(command));
  const title = useWatched(() => command && commands.titleOf(command));
  return { command, enabled, checked, title, run: () => commands.run(id) };
}

interface CommandButtonProps extends Pick<ButtonProps, 'variant' | 'className'> {
  readonly id: string;
  /** Shows the command's label, or this text, beside its icon. */
  readonly text?: boolean | string;
}

export function CommandButton({ id, text, ...look }: CommandButtonProps): ReactNode {
  const { command, enabled, checked, title, run } = useCommand(id);
  if (!command) return null;
  const { label, shortcuts, checkedIcon } = command;
  const icon = checked && checkedIcon ? checkedIcon : command.icon;
  const props = { ...look, disabled: !enabled, pressed: checked, onClick: run };
  if (icon && !text)
    return (
      <IconButton icon={icon} label={label} tooltip={title} shortcut={shortcuts?.[0]} {...props} />
    );
  return (
    <Tooltip label={label} shortcut={shortcuts?.[0]}>
      <Button icon={icon} {...props}>
        {typeof text === 'string' ? text : label}
      </Button>
    </Tooltip>
  );
}

/** A command's key, within a sentence. */
export function CommandKey({ id }: { readonly id: string }): ReactNode {
  const editor = useEditor();
  return <kbd>{useWatched(() => keyName(editor, id))}</kbd>;
}

/** A command as a row of a `Menu`. */
export function CommandItem({ id }: { readonly id: string }): ReactNode {
  const { command, enabled, checked, run } = useCommand(id);
  if (!command) return null;
  const { label, icon, shortcuts } = command;
  return (
    <MenuItem
      label={label}
      icon={icon}
      shortcut={shortcuts?.[0]}
      checked={checked}
      disabled={!enabled}
      onSelect={run}
    />
  );
}

/** The commands whose ids have a prefix, but for the first, which has a button beside the menu. */
export function CommandMenu({
  label,
  prefix,
}: {
  readonly label: string;
  readonly prefix: string;
}): ReactNode {
  const [, ...rest] = useCommands()
    .all()
    .filter(({ id }) => id.startsWith(prefix));
  return (
    <Menu label={label}>
      {rest.map(({ id }) => (
        <CommandItem key={id} id={id} />
      ))}
    </Menu>
  );
}
