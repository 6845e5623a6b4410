import './commands.css';
import { Command as List } from 'cmdk';
import type { ReactNode } from 'react';
import { useCommands } from '../editor/commands';
import { Dialog } from '../ui/Dialog';
import { useCloseDialog } from '../ui/dialogs';
import { formatShortcut } from '../ui/shortcuts';

/** Every typed word must appear. A label that begins with what was typed comes first. */
function rank(_id: string, search: string, [label = '', place = '']: string[] = []): number {
  const typed = search.trim().toLowerCase();
  const text = `${label} ${place}`.toLowerCase();
  if (!typed.split(/\s+/).every((word) => text.includes(word))) return 0;
  return (text.startsWith(typed) ? 0.5 : 0) + 0.5 / label.length;
}

export function CommandPalette(): ReactNode {
  const close = useCloseDialog();
  const commands = useCommands();
  function choose(id: string): void {
    close();
    commands.run(id);
  }
  return (
    <Dialog title="Commands" width={520}>
      <List className="stack" label="Find a command" filter={rank} loop>
        <List.Input className="input" placeholder="Type what you want to do" />
        <List.List className="command-list">
          <List.Empty className="muted padded">No command here has those words.</List.Empty>
          {commands
            .all()
            .filter((command) => commands.isEnabled(command))
            .map(({ id, label, icon: Icon, menu, shortcuts }) => {
              const place = menu?.submenu ?? menu?.name ?? '';
              return (
                <List.Item
                  key={id}
                  value={id}
                  keywords={[label, place]}
                  className="list-row"
                  onSelect={() => choose(id)}
                >
                  {Icon ? <Icon size={14} /> : <svg width={14} height={14} />}
                  <span className="truncate">{label}</span>
                  <span className="grow muted truncate">{place}</span>
                  {shortcuts?.[0] && <kbd>{formatShortcut(shortcuts[0])}</kbd>}
                </List.Item>
              );
            })}
        </List.List>
      </List>
    </Dialog>
  );
}
