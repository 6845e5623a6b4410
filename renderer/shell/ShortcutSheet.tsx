import './commands.css';
import { Plus, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { groupBy } from '@shared/collections';
import { fold } from '@shared/words';
import { useCommands, type AnyCommand } from '../editor/commands';
import { bind, clashes, isReserved, rebind, storedKeymap, storeKeymap } from '../editor/keymap';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { confirm } from '../ui/prompts';
import { formatShortcut } from '../ui/shortcuts';
import { SearchField } from '../ui/TextField';
import { ClashQuestion, KeyRecorder, type KeyChange } from './KeyRecorder';

interface Row {
  readonly group: string;
  readonly label: string;
  readonly keys: readonly string[];
  /** As it is declared. A gesture has none. */
  readonly command?: AnyCommand;
  readonly isChanged?: boolean;
}

/** What is held or dragged, and so is no command. */
const GESTURES: readonly Row[] = [
  { group: 'On the map', label: 'Pan', keys: ['Space+drag', 'Middle drag'] },
  { group: 'On the map', label: 'Zoom at the pointer', keys: ['Mod+wheel'] },
  { group: 'On the map', label: 'Line from the last cell', keys: ['Shift+click'] },
  { group: 'On the map', label: 'Pick up a brush', keys: ['Right drag'] },
  { group: 'In the preview', label: 'Walk', keys: ['WASD', 'Arrows', 'Click'] },
  { group: 'In the preview', label: 'Attack', keys: ['Space'] },
  { group: 'In the preview', label: 'Use', keys: ['E'] },
  { group: 'In the preview', label: 'Give the keys back', keys: ['Escape'] },
];

function rowOf(command: AnyCommand, { shortcuts: keys = [] }: AnyCommand): Row {
  const { label, menu, scope, shortcuts = [] } = command;
  const group = menu?.submenu ?? menu?.name ?? (scope === 'assets' ? 'Assets' : 'Map');
  return { group, label, keys, command, isChanged: keys.join() !== shortcuts.join() };
}

/** One letter means that key. Anything longer is looked for in the name, the group and the keys. */
function isFound({ group, label, keys, isChanged }: Row, search: string): boolean {
  const typed = fold(search.trim());
  if (typed === '') return keys.length > 0 || isChanged === true;
  const shown = keys.map((key) => fold(formatShortcut(key)));
  if (typed.length === 1) return shown.some((key) => key === typed || key.endsWith(`+${typed}`));
  const text = fold(`${label} ${group} ${shown.join(' ')}`);
  return typed.split(/\s+/).every((word) => text.includes(word));
}

/** The key being recorded: one that replaces `old`, or else one more. */
interface Recording {
  readonly row: Row;
  readonly old?: string;
}

interface KeyRowProps {
  readonly row: Row;
  readonly recording?: Recording;
  readonly onRecord: (old?: string) => void;
  readonly onReset: () => void;
}

function KeyRow({ row, recording, onRecord, onReset }: KeyRowProps): ReactNode {
  const { label, keys, command, isChanged } = row;
  const isRecording = (key?: string): boolean =>
    recording !== undefined && recording.row.command?.id === command?.id && recording.old === key;
  return (
    <div className={isChanged ? 'row is-changed' : 'row'} role="group" aria-label={label}>
      <span className="grow truncate" title={label}>
        {label}
      </span>
      {isChanged && (
        <button aria-label="Reset" title="Reset" onClick={onReset}>
          <RotateCcw size={13} />
        </button>
      )}
      {keys.map((key) =>
        command && !isReserved(key) ? (
          <button
            key={key}
            aria-label={`Change ${formatShortcut(key)}`}
            aria-pressed={isRecording(key)}
            onClick={() => onRecord(key)}
          >
            <kbd>{formatShortcut(key)}</kbd>
          </button>
        ) : (
          <kbd key={key}>{formatShortcut(key)}</kbd>
        ),
      )}
      {command && (
        <button
          aria-label="Add a key"
          title="Add a key"
          aria-pressed={isRecording()}
          onClick={() => onRecord()}
        >
          <Plus size={13} />
        </button>
      )}
    </div>
  );
}

async function resetAll(): Promise<void> {
  const message = 'Every command gets back the keys that it came with.';
  if (await confirm({ title: 'Reset all shortcuts?', action: 'Reset', danger: true, message }))
    storeKeymap(new Map());
}

export function ShortcutSheet(): ReactNode {
  const declared = useCommands().bindable();
  const keymap = storedKeymap();
  const bound = bind(declared, keymap);
  const [search, setSearch] = useState('');
  const [recording, setRecording] = useState<Recording>();
  const [question, setQuestion] = useState<KeyChange>();
  const rows = [...GESTURES, ...declared.map((each, index) => rowOf(each, bound[index]!))].filter(
    (row) => isFound(row, search),
  );

  function stop(): void {
    setRecording(undefined);
    setQuestion(undefined);
  }

  function apply({ command, keys }: KeyChange): void {
    storeKeymap(rebind(declared, keymap, command.id, keys));
    stop();
  }

  function propose(command: AnyCommand, keys: readonly string[]): void {
    const change = { command, keys, losers: clashes(bound, command, keys) };
    if (change.losers.length === 0) return apply(change);
    setRecording(undefined);
    setQuestion(change);
  }

  function record({ row, old }: Recording, key?: string): void {
    const given = key === undefined ? [] : [key];
    const kept = row.keys.flatMap((each) => (each === old ? given : each));
    propose(row.command!, [...new Set([...kept, ...given])]);
  }

  const footer = question ? (
    <ClashQuestion change={question} onAccept={() => apply(question)} onCancel={stop} />
  ) : recording ? (
    <KeyRecorder
      key={`${recording.row.label} ${recording.old}`}
      label={recording.row.label}
      onKey={(key) => record(recording, key)}
      onRemove={recording.old === undefined ? undefined : () => record(recording)}
      onCancel={stop}
    />
  ) : (
    <>
      <span className="grow muted">Click a key to change or remove it.</span>
      <Button disabled={keymap.size === 0} onClick={() => void resetAll()}>
        Reset all
      </Button>
    </>
  );

  return (
    <Dialog title="Keyboard shortcuts" width={1080} footer={footer}>
      <SearchField
        label="Search commands"
        placeholder="Search by name or by key. This also finds the commands that have no key."
        value={search}
        onChange={setSearch}
        onPointerDown={stop}
      />
      <div className="shortcut-scroller scroll">
        {rows.length === 0 && <p className="muted">No command has those words or that key.</p>}
        <div className="shortcut-sheet">
          {[...groupBy(rows, (row) => row.group)].map(([group, members]) => (
            <section key={group}>
              <h3 className="heading">{group}</h3>
              {members.map((row) => (
                <KeyRow
                  key={row.command?.id ?? row.label}
                  row={row}
                  recording={recording}
                  onRecord={(old) => {
                    setQuestion(undefined);
                    setRecording({ row, old });
                  }}
                  onReset={() => propose(row.command!, row.command!.shortcuts ?? [])}
                />
              ))}
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
