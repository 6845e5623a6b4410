import './commands.css';
import type { ReactNode } from 'react';
import { groupBy } from '@shared/collections';
import { useCommands } from '../editor/commands';
import { Dialog } from '../ui/Dialog';
import { formatShortcut } from '../ui/shortcuts';

interface Row {
  readonly group: string;
  readonly label: string;
  readonly keys: readonly string[];
}

/** What is held or dragged, and so is no command. */
const GESTURES: readonly Row[] = [
  { group: 'On the map', label: 'Pan', keys: ['Space+drag', 'Middle drag'] },
  { group: 'On the map', label: 'Zoom at the pointer', keys: ['Mod+wheel'] },
  { group: 'On the map', label: 'Line from the last cell', keys: ['Shift+click'] },
  { group: 'On the map', label: 'Pick up a brush', keys: ['Right drag'] },
  { group: 'In the preview', label: 'Walk', keys: ['WASD', 'Arrows', 'Click'] },
  { group: 'In the preview', label: 'Attack', keys: ['Space'] },
  { group: 'In the preview', label: 'Give the keys back', keys: ['Escape'] },
];

export function ShortcutSheet(): ReactNode {
  const rows = useCommands()
    .all()
    .flatMap(({ label, shortcuts, menu, scope }): Row[] => {
      const group = menu?.submenu ?? menu?.name ?? (scope === 'assets' ? 'Assets' : 'Map');
      return shortcuts?.length ? [{ group, label, keys: shortcuts }] : [];
    });
  return (
    <Dialog title="Keyboard shortcuts" width={1080}>
      <div className="shortcut-sheet" tabIndex={0}>
        {[...groupBy([...GESTURES, ...rows], (row) => row.group)].map(([group, members]) => (
          <section key={group}>
            <h3 className="heading">{group}</h3>
            {members.map(({ label, keys }) => (
              <div key={label + keys.join()} className="row">
                <span className="grow truncate">{label}</span>
                {keys.map((key) => (
                  <kbd key={key}>{formatShortcut(key)}</kbd>
                ))}
              </div>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
