import { Tabs as Radix } from 'radix-ui';
import type { MouseEvent, ReactNode } from 'react';
import { toOptions, type ChoiceProps } from './controls';

/** Radix moves the focus by script, which would draw the keyboard's ring round a clicked tab. */
function focusWithoutRing({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.focus({ focusVisible: false });
}

/** `children` is the content of the chosen tab. It fills the rest of a column. */
export function Tabs<T extends string>({
  label,
  value,
  options,
  onChange,
  children,
}: ChoiceProps<T> & { readonly children: ReactNode }): ReactNode {
  return (
    <Radix.Root className="tabbed grow" value={value} onValueChange={(tab) => onChange(tab as T)}>
      <Radix.List className="tabs" aria-label={label}>
        {toOptions(options).map(({ value, label, icon: Icon }) => (
          <Radix.Trigger key={value} className="tab" value={value} onMouseDown={focusWithoutRing}>
            {Icon && <Icon size={14} />}
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content className="tabbed grow" value={value ?? ''} tabIndex={-1}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
