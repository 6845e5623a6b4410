import { X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Size } from '@shared/math/geometry';
import { useEditor } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { useDeviceSize } from '../../ui/pixelCanvas';
import { closeOverview } from './hooks';

interface OverviewFrameProps {
  readonly label: string;
  /** Is given the room that there is, in CSS pixels. */
  readonly children: (size: Size) => ReactNode;
}

/** Covers the painter until Escape. */
export function OverviewFrame({ label, children }: OverviewFrameProps): ReactNode {
  const editor = useEditor();
  const frame = useRef<HTMLDivElement>(null);
  const { width, height, ratio } = useDeviceSize(frame);
  useEffect(() => frame.current?.focus(), []);

  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    closeOverview(editor);
  }

  return (
    <div
      ref={frame}
      className="stack-view"
      role="region"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={leaveOnEscape}
    >
      {width > 0 && children({ width: width / ratio, height: height / ratio })}
      <IconButton
        className="stack-close"
        icon={X}
        label={`Close ${label.toLowerCase()}`}
        shortcut="Escape"
        onClick={() => closeOverview(editor)}
      />
    </div>
  );
}
