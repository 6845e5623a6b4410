import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Asset } from '@shared/assets/asset';
import { clamp } from '@shared/math/numbers';
import { AssetThumb } from '../../../editor/Thumb';
import { takeArrow } from '../../../ui/arrows';
import { commitTyping } from '../../../ui/drafts';
import { trackDrag } from '../../../ui/drag';
import './animation.css';

interface FrameStripProps {
  readonly asset: Asset;
  readonly current: number;
  /** The frame that playback is on. */
  readonly playing?: number;
  readonly onPick: (index: number) => void;
  /** Lets frames be dragged, or moved with Shift and an arrow. */
  readonly onMove?: (from: number, to: number) => void;
  readonly onDelete?: () => void;
}

export function FrameStrip(props: FrameStripProps): ReactNode {
  const { asset, current, playing, onPick, onMove, onDelete } = props;
  const strip = useRef<HTMLUListElement>(null);
  const [target, setTarget] = useState<number>();
  useEffect(() => {
    strip.current?.children[current]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current]);

  function press(event: PointerEvent, from: number): void {
    commitTyping();
    onPick(from);
    if (!onMove || event.button !== 0) return;
    let to = from;
    trackDrag(event, {
      move({ clientX }) {
        const cards = [...(strip.current?.children ?? [])];
        const passed = cards.filter((card) => card.getBoundingClientRect().left < clientX);
        setTarget((to = Math.max(0, passed.length - 1)));
      },
      end(outcome) {
        setTarget(undefined);
        if (outcome === 'drop' && to !== from) onMove(from, to);
      },
    });
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') {
      // Here these keys are about a frame, and must not delete the asset.
      event.preventDefault();
      return onDelete?.();
    }
    const next = clamp(current + (takeArrow(event)?.x ?? 0), 0, asset.frames.length - 1);
    if (next === current) return;
    if (event.shiftKey && onMove) onMove(current, next);
    else onPick(next);
  }

  return (
    <ul
      ref={strip}
      className="frame-strip"
      role="listbox"
      aria-label="Frames"
      tabIndex={0}
      onKeyDown={handleKey}
    >
      {asset.frames.map(({ duration }, index) => (
        <li
          key={index}
          className="studio-card"
          role="option"
          aria-label={`Frame ${index + 1}`}
          aria-selected={index === current}
          data-playing={index === playing || undefined}
          data-drop={
            index === target && index !== current
              ? index < current
                ? 'before'
                : 'after'
              : undefined
          }
          onPointerDown={(event) => press(event, index)}
        >
          <AssetThumb asset={asset} frame={index} size={48} />
          <span className="muted numeric">{duration} ms</span>
        </li>
      ))}
    </ul>
  );
}
