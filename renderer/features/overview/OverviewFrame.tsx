import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Size } from '@shared/math/geometry';
import { useEditor } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { hasDraft } from '../../ui/drafts';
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
  useEffect(() => {
    frame.current?.focus();
    // A menu or a dialog may have left the focus anywhere.
    const leaveOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented || hasDraft(event.target)) return;
      event.preventDefault();
      closeOverview(editor);
    };
    document.addEventListener('keydown', leaveOnEscape);
    return () => document.removeEventListener('keydown', leaveOnEscape);
  }, [editor]);

  return (
    <div ref={frame} className="stack-view" role="region" aria-label={label} tabIndex={-1}>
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
