import { groupBy } from '@shared/collections';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** The heading that a `Select` lists it under. */
  readonly group?: string;
}

export interface ChoiceProps<T extends string> {
  readonly label: string;
  /** Undefined picks none, as for a mixed selection. */
  readonly value: T | undefined;
  readonly options: readonly (T | Option<T>)[];
  readonly onChange: (value: T) => void;
  readonly disabled?: boolean;
}

export function toOptions<T extends string>(options: readonly (T | Option<T>)[]): Option<T>[] {
  return options.map((option) =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
}

/** A caption beside a control. Set `--label-width` on a parent to align a form. */
export function Field({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="field">
      <span className="field-label">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
}: ChoiceProps<T>): ReactNode {
  const all = toOptions(options);
  return (
    <select
      className="input"
      aria-label={label}
      value={value ?? ''}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value as T)}
    >
      {!all.some((option) => option.value === (value ?? '')) && (
        <option value={value ?? ''} disabled>
          {value ?? 'Mixed'}
        </option>
      )}
      {Array.from(
        groupBy(all, ({ group }) => group),
        ([group, members]) => {
          const rows = members.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ));
          return group === undefined ? (
            rows
          ) : (
            <optgroup key={group} label={group}>
              {rows}
            </optgroup>
          );
        },
      )}
    </select>
  );
}

function ButtonChoice<T extends string>({
  look,
  label,
  value,
  options,
  onChange,
  disabled,
}: ChoiceProps<T> & { readonly look: 'segmented' | 'chips' }): ReactNode {
  return (
    <div className={look} role="group" aria-label={label}>
      {toOptions(options).map((option) => (
        <Button
          key={option.value}
          variant={look === 'chips' ? 'plain' : 'ghost'}
          icon={option.icon}
          pressed={option.value === value}
          disabled={disabled}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </div>
  );
}

export function Segmented<T extends string>(props: ChoiceProps<T>): ReactNode {
  return <ButtonChoice look="segmented" {...props} />;
}

/** `onChange` also fires for the chip that is already on, so that a second click can clear it. */
export function Chips<T extends string>(props: ChoiceProps<T>): ReactNode {
  return <ButtonChoice look="chips" {...props} />;
}

interface CheckboxProps {
  readonly label: string;
  /** Undefined shows a mixed state. */
  readonly checked: boolean | undefined;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  /** For a box that a `Field` already captions. */
  readonly hideLabel?: boolean;
}

export function Checkbox({
  label,
  checked,
  onChange,
  disabled,
  hideLabel,
}: CheckboxProps): ReactNode {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        ref={(box) => void (box && (box.indeterminate = checked === undefined))}
        aria-label={label}
        checked={checked ?? false}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {!hideLabel && label}
    </label>
  );
}
