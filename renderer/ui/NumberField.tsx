import type { KeyboardEvent, ReactNode } from 'react';
import { hasDraft } from './drafts';
import { InputError } from '@shared/errors';
import { clamp, parseNumber } from '@shared/math/numbers';
import { TextField, type TextFieldProps } from './TextField';

export interface NumberFieldProps extends Omit<
  TextFieldProps,
  'value' | 'onCommit' | 'min' | 'max' | 'step'
> {
  /** Undefined shows the placeholder, as for a mixed selection. */
  readonly value: number | undefined;
  readonly onCommit: (value: number) => void;
  readonly min?: number;
  readonly max?: number;
  /** What the up and down keys add. */
  readonly step?: number;
  readonly integer?: boolean;
}

function tidy(value: number): number {
  return Number(value.toFixed(4));
}

export function NumberField({
  value,
  onCommit,
  min = -Infinity,
  max = Infinity,
  step = 1,
  integer,
  ...rest
}: NumberFieldProps): ReactNode {
  function commit(text: string): void {
    const typed = parseNumber(text);
    if (typed === undefined) {
      const hint = /\d,\d{3}/.test(text) ? ' Leave out the comma, or use a decimal point.' : '';
      throw new InputError(`"${text}" is not a clear number.${hint}`);
    }
    onCommit(clamp(integer ? Math.round(typed) : typed, min, max));
  }

  function nudge(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || hasDraft(event.currentTarget)) return;
    event.preventDefault();
    onCommit(clamp(tidy((value ?? 0) + direction * step), min, max));
  }

  const text = value === undefined ? '' : String(tidy(value));
  return (
    <TextField inputMode="decimal" value={text} onCommit={commit} onKeyDown={nudge} {...rest} />
  );
}
