import { useEffect, useState, type ReactNode } from 'react';
import type { AnyCommand } from '../editor/commands';
import { isReserved } from '../editor/keymap';
import { Button } from '../ui/Button';
import { formatShortcut, shortcutsOf } from '../ui/shortcuts';

const HALF_PRESSED = /^(Shift|Control|Alt|AltGraph|Meta|\w+Lock|Dead|Process|Unidentified)$/;
/** They still move the focus and press buttons, so that all this works by keyboard alone. */
const BUTTON_KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Space'];

/** Hears keys before the dialog does. Escape calls `onCancel`, and leaves the dialog open. */
function useKeys(onCancel: () => void, onKey?: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return onKey?.(event);
      event.stopPropagation();
      onCancel();
    };
    window.addEventListener('keydown', hear, { capture: true });
    return () => window.removeEventListener('keydown', hear, { capture: true });
  });
}

interface KeyRecorderProps {
  /** The command's. */
  readonly label: string;
  readonly onKey: (shortcut: string) => void;
  readonly onRemove?: () => void;
  readonly onCancel: () => void;
}

/** A dialog's footer that waits for a shortcut to be pressed. */
export function KeyRecorder({ label, onKey, onRemove, onCancel }: KeyRecorderProps): ReactNode {
  const [refusal, setRefusal] = useState('');
  useKeys(onCancel, (event) => {
    const [shortcut] = shortcutsOf(event);
    if (HALF_PRESSED.test(event.key) || BUTTON_KEYS.includes(shortcut ?? '')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!shortcut) setRefusal('The system keeps those keys for itself.');
    else if (isReserved(shortcut))
      setRefusal(`${formatShortcut(shortcut)} steers the map and the controls.`);
    else onKey(shortcut);
  });
  return (
    <>
      <span className="grow" role="status">
        {refusal && <span className="tone-warning">{refusal} </span>}
        Press the new keys for <strong>{label}</strong>.
      </span>
      {onRemove && <Button onClick={onRemove}>Remove key</Button>}
      <Button onClick={onCancel}>Cancel</Button>
    </>
  );
}

export interface KeyChange {
  readonly command: AnyCommand;
  readonly keys: readonly string[];
  /** The commands that have one of those keys now. */
  readonly losers: readonly AnyCommand[];
}

interface ClashQuestionProps {
  readonly change: KeyChange;
  readonly onAccept: () => void;
  readonly onCancel: () => void;
}

/** A dialog's footer that asks whether to take keys from other commands. */
export function ClashQuestion({ change, onAccept, onCancel }: ClashQuestionProps): ReactNode {
  const { command, keys, losers } = change;
  useKeys(onCancel);
  const uses = losers.map(({ label, shortcuts = [] }) => {
    const shared = shortcuts.filter((key) => keys.includes(key)).map(formatShortcut);
    return `${shared.join(' or ')} already runs ${label}.`;
  });
  return (
    <>
      <span className="grow tone-warning" role="alert">
        {uses.join(' ')}
      </span>
      <Button onClick={onCancel}>Cancel</Button>
      <Button variant="primary" autoFocus onClick={onAccept}>
        Give it to {command.label}
      </Button>
    </>
  );
}
