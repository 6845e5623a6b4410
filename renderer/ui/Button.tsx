import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tooltip } from './Tooltip';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly variant?: 'plain' | 'primary' | 'ghost' | 'danger';
  /** Makes it a toggle. */
  readonly pressed?: boolean;
}

export function Button({
  icon: Icon,
  variant = 'plain',
  pressed,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${variant} ${className}`}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon size={15} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Where it says more than the label. */
  readonly tooltip?: string;
  readonly shortcut?: string;
}

export function IconButton({
  label,
  tooltip = label,
  shortcut,
  className = '',
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip label={tooltip} shortcut={shortcut}>
      <Button variant="ghost" aria-label={label} className={`icon-only ${className}`} {...rest} />
    </Tooltip>
  );
}
