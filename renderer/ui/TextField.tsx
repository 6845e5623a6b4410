import { Search } from 'lucide-react';
import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { messageOf } from '@shared/errors';
import { notify } from './toasts';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Called on Enter, or on leaving the field, if the text changed. What it throws is shown. */
  readonly onCommit: (text: string) => void;
  /** Called after Enter, Escape or leaving the field, changed or not. */
  readonly onDone?: () => void;
}

/** Holds what is typed until it is committed, so that one edit is one undo step. Escape takes it back. */
export function TextField({
  label,
  value,
  onCommit,
  onDone,
  onKeyDown,
  className = '',
  ...rest
}: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();

  function commit(): boolean {
    setDraft(undefined);
    try {
      if (draft !== undefined && draft !== value) onCommit(draft);
      return true;
    } catch (error) {
      notify(`${label}: ${messageOf(error)}`, 'warning');
      return false;
    } finally {
      onDone?.();
    }
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    onKeyDown?.(event);
    if (event.key === 'Enter' && !commit()) event.preventDefault();
    if (event.key !== 'Escape') return;
    setDraft(undefined);
    onDone?.();
  }

  return (
    <input
      className={`input ${className}`}
      aria-label={label}
      value={draft ?? value}
      data-commits=""
      data-draft={draft === undefined ? undefined : ''}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={handleKey}
      {...rest}
    />
  );
}

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function SearchField({ label, onChange, ...rest }: SearchFieldProps): ReactNode {
  return (
    <div className="search">
      <Search size={13} />
      <input
        type="search"
        className="input"
        aria-label={label}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}
