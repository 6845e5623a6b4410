import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { formatShortcut } from './shortcuts';

interface TooltipProps {
  readonly label: ReactNode;
  readonly shortcut?: string;
  readonly children: ReactElement;
}

export function Tooltip({ label, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" side="bottom" sideOffset={6} collisionPadding={6}>
          {label}
          {shortcut && <kbd>{formatShortcut(shortcut)}</kbd>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
