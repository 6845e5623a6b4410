import { messageOf } from '@shared/errors';
import { Search } from 'lucide-react';
import { Popover } from 'radix-ui';
import {
  useEffect,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { notify } from './toasts';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Called on Enter, or on leaving the field, if the text changed. What it throws is shown by the field, which keeps the text. */
  readonly onCommit: (text: string) => void;
  /** Called after Enter, Escape or leaving the field, changed or not. */
  readonly onDone?: () => void;
}

interface Refusal {
  readonly message: string;
  readonly field: { readonly current: HTMLInputElement };
}

function RefusalNote({
  refusal,
  onEscape,
}: {
  readonly refusal: Refusal;
  readonly onEscape: () => void;
}): ReactNode {
  const leaveFocus = (event: Event): void => event.preventDefault();
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={refusal.field} />
      <Popover.Portal>
        <Popover.Content
          className="tooltip tone-error"
          role="alert"
          align="start"
          sideOffset={4}
          collisionPadding={6}
          hideWhenDetached
          onOpenAutoFocus={leaveFocus}
          onCloseAutoFocus={leaveFocus}
          onEscapeKeyDown={onEscape}
        >
          {refusal.message}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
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
  const [refusal, setRefusal] = useState<Refusal & { readonly of: string }>();

  function type(text?: string): void {
    setDraft(text);
    setRefusal(undefined);
  }

  // Refused text is not carried over to another value.
  if (refusal && refusal.of !== value) type(undefined);

  useEffect(() => {
    if (!refusal) return;
    // A field that goes with its dialog or panel leaves word that the text was not taken.
    return () => {
      if (!refusal.field.current.isConnected) notify(`${label}: ${refusal.message}`, 'warning');
    };
  }, [refusal, label]);

  function commit(field: HTMLInputElement): boolean {
    try {
      if (draft !== undefined && draft !== value) onCommit(draft);
    } catch (error) {
      setRefusal({ message: messageOf(error), field: { current: field }, of: value });
      return false;
    }
    finish();
    return true;
  }

  function finish(): void {
    type(undefined);
    onDone?.();
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    onKeyDown?.(event);
    if (event.key === 'Enter' && !commit(event.currentTarget)) event.preventDefault();
    if (event.key === 'Escape') finish();
  }

  return (
    <>
      <input
        className={`input ${className}`}
        aria-label={label}
        aria-invalid={refusal ? true : undefined}
        value={draft ?? value}
        data-commits=""
        data-draft={draft === undefined ? undefined : ''}
        onChange={(event) => type(event.target.value)}
        onBlur={(event) => commit(event.currentTarget)}
        onKeyDown={handleKey}
        {...rest}
      />
      {refusal && <RefusalNote refusal={refusal} onEscape={finish} />}
    </>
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
