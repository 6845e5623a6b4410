import { X } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';

interface SidePopoverProps extends Popover.PopoverContentProps {
  readonly title: string;
  readonly open: boolean;
  readonly closeLabel: string;
  readonly onClose: () => void;
}

/** It stays open beside the game, so that each change can be tried at once. */
export function SidePopover(props: SidePopoverProps): ReactNode {
  const { title, open, closeLabel, onClose, className = '', children, ...rest } = props;
  /** Escape in the game, or in a field with uncommitted text, has another job. */
  function closeFromWithin({ target }: KeyboardEvent): void {
    if (target instanceof Element && target.matches('.tuning, .tuning :not([data-draft])'))
      onClose();
  }
  return (
    <Popover.Root open={open}>
      <Popover.Anchor className="tuning-anchor" />
      <Popover.Portal>
        <Popover.Content
          className={`menu stack tuning ${className}`}
          aria-label={title}
          side="left"
          align="start"
          sideOffset={8}
          onEscapeKeyDown={closeFromWithin}
          {...rest}
        >
          <strong>{title}</strong>
          {children}
          <IconButton className="tuning-close" icon={X} label={closeLabel} onClick={onClose} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
