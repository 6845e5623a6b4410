import type { ReactNode } from 'react';
import { Group, Separator, useDefaultLayout } from 'react-resizable-panels';

interface SplitProps {
  /** The sizes are remembered under this name. */
  readonly id: string;
  readonly orientation: 'horizontal' | 'vertical';
  /** `Panel`s from react-resizable-panels, with a `Splitter` between each two. */
  readonly children: ReactNode;
}

export function Split({ id, orientation, children }: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id,
    storage: localStorage,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
    >
      {children}
    </Group>
  );
}

export function Splitter({ label }: { readonly label: string }): ReactNode {
  return <Separator className="splitter" aria-label={label} />;
}
