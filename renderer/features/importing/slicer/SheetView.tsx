import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Image } from '@shared/image/image';
import type { Rect } from '@shared/math/geometry';
import { imageDataOf } from '../../../draw/canvas';
import { fitScale, useDeviceSize } from '../../../ui/pixelCanvas';
import { useChoosing, type ChoosingProps } from './useChoosing';

/** Room round the sheet, in CSS pixels. */
const BORDER = 12;

function outline(rects: readonly Rect[]): string {
  return rects
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('');
}

interface SheetViewProps extends ChoosingProps {
  readonly picture: Image;
  /** 1 fits the sheet in view. */
  readonly zoom: number;
}

/** The sheet with its pieces outlined. What will not be taken is dimmed. */
export function SheetView({ zoom, ...props }: SheetViewProps): ReactNode {
  const { picture, pieces, chosen, onPick } = props;
  const { width, height } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { cursor, handlers } = useChoosing(props);
  const view = useDeviceSize(frame);
  const border = 2 * BORDER * view.ratio;
  const room = {
    width: Math.max(1, view.width - border),
    height: Math.max(1, view.height - border),
  };
  const scale = (fitScale(picture, room) * zoom) / view.ratio;
  const all = useMemo(() => outline(pieces), [pieces]);
  const taken = useMemo(
    () => (chosen ? outline(pieces.filter(({ index }) => chosen.has(index))) : all),
    [pieces, chosen, all],
  );
  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(imageDataOf(picture), 0, 0),
    [picture],
  );
  return (
    <div className="slicer-view" ref={frame}>
      <div className="slicer-scroll">
        <div
          className={`slicer-sheet checker ${onPick ? 'is-picking' : ''}`}
          style={{ width: width * scale, height: height * scale }}
          role="application"
          aria-label="Sheet. Arrows move, Shift+arrows take a block, Space takes or leaves one piece."
          tabIndex={0}
          {...handlers}
        >
          <canvas ref={canvas} width={width} height={height} />
          {!onPick && pieces.length > 0 && (
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
              <path className="slicer-dim" d={outline([{ x: 0, y: 0, width, height }]) + taken} />
              <path className="slicer-piece" d={all} />
              <path className="slicer-taken" d={taken} />
              {cursor && <path className="slicer-cursor" d={outline([cursor])} />}
            </svg>
          )}
        </div>
      </div>
    </div>
  );
}
