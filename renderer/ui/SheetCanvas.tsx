import type { Image } from '@shared/image/image';
import type { Point, Rect, Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { imageDataOf } from '../draw/canvas';
import { IconButton } from './Button';
import { trackDrag, type ScreenPointer } from './drag';
import { fitScale, useDeviceSize } from './pixelCanvas';
import './sheetCanvas.css';

/** Room round the sheet and for a scroll bar, in CSS pixels. */
const BORDER = 30;
/** In device pixels for each pixel of art. */
const SCALES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const WHEEL_STEP = 40;

/** An SVG path round each of some rectangles. */
export function outlines(rects: readonly Rect[]): string {
  return rects
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('');
}

/** Dims all of a sheet but some rectangles, which may overlap. */
export function Dimmed({ sheet, but }: { readonly sheet: Size; readonly but: string }): ReactNode {
  const id = useId();
  const all = outlines([{ x: 0, y: 0, width: sheet.width, height: sheet.height }]);
  return (
    <>
      <mask id={id}>
        <path d={all} style={{ fill: 'white' }} />
        <path d={but} style={{ fill: 'black' }} />
      </mask>
      <path className="sheet-dim" d={all} mask={`url(#${id})`} />
    </>
  );
}

/** The pixel of a sheet that is nearest to a place. */
export function pixelNear({ x, y }: Point, { width, height }: Size): Point {
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

/** Gives a pointer's place in the sheet's pixels, not rounded. It may lie outside the sheet. */
export type Locate = (pointer: Pick<ScreenPointer, 'clientX' | 'clientY'>) => Point;

/** Where a sheet was left. */
export interface SheetPlace {
  zoom?: number;
  left?: number;
  top?: number;
}

interface SheetCanvasProps {
  /** The view starts here, and keeps it up to date. */
  readonly remembered?: SheetPlace;
  readonly picture: Image;
  readonly label: string;
  readonly cursor?: string;
  /** A tall sheet starts at up to this scale, to be scrolled, where all of it would be too small to work on. */
  readonly workingScale?: number;
  /** `scale` is in CSS pixels for each pixel of art. */
  readonly onPress: (event: PointerEvent<HTMLElement>, locate: Locate, scale: number) => void;
  readonly onHover?: (at: Point | undefined, scale: number) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  /** SVG, in the sheet's pixels. */
  readonly children: ReactNode;
}

/** A sheet as it was drawn. It zooms and pans as the map does. */
export function SheetCanvas({
  picture,
  label,
  cursor,
  workingScale = 0,
  remembered,
  onPress,
  onHover,
  onKeyDown,
  children,
}: SheetCanvasProps): ReactNode {
  const { width, height } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useDeviceSize(frame);
  const [zoom, setZoom] = useState(remembered?.zoom);
  const [isSpaceHeld, holdSpace] = useState(false);
  const room = {
    width: Math.max(1, view.width - BORDER * view.ratio),
    height: Math.max(1, view.height - BORDER * view.ratio),
  };
  const whole = fitScale(picture, room);
  const wide = fitScale(picture, { ...room, height: Infinity });
  const deviceScale =
    zoom ?? Math.max(whole, Math.min(wide, Math.round(workingScale * view.ratio)));
  const scale = deviceScale / view.ratio;

  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(imageDataOf(picture), 0, 0),
    [picture],
  );

  const isMeasured = view.width > 0;
  useLayoutEffect(() => {
    if (isMeasured) scroller.current!.scrollTo({ ...remembered });
  }, [isMeasured, remembered]);
  useEffect(() => void Object.assign(remembered ?? {}, { zoom }), [remembered, zoom]);

  const locate: Locate = ({ clientX, clientY }) => {
    const box = canvas.current!.getBoundingClientRect();
    return {
      x: ((clientX - box.x) / box.width) * width,
      y: ((clientY - box.y) / box.height) * height,
    };
  };
  const larger = SCALES.find((each) => each > deviceScale);
  const smaller = SCALES.findLast((each) => each < deviceScale);

  /** The art under the pointer, or in the middle, stays where it is. */
  function zoomTo(next: number | undefined, pointer?: WheelEvent): void {
    if (next === undefined) return;
    const box = frame.current!.getBoundingClientRect();
    const anchor = pointer ?? { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const before = locate(anchor);
    flushSync(() => setZoom(next));
    const after = locate(anchor);
    scroller.current!.scrollBy(
      ((before.x - after.x) * next) / view.ratio,
      ((before.y - after.y) * next) / view.ratio,
    );
  }

  const travel = useRef(0);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    if (Math.abs((travel.current += event.deltaY)) < WHEEL_STEP) return;
    zoomTo(travel.current < 0 ? larger : smaller, event);
    travel.current = 0;
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onSpace = (event: globalThis.KeyboardEvent): void => {
      if (event.code !== 'Space') return;
      const isFree = !event.defaultPrevented && !(event.target instanceof HTMLInputElement);
      const held = event.type === 'keydown' && isFree && frame.current!.matches(':hover');
      if (held) event.preventDefault();
      holdSpace(held);
    };
    frame.current!.addEventListener('wheel', (event) => onWheel(event), { signal, passive: false });
    window.addEventListener('keydown', onSpace, { signal });
    window.addEventListener('keyup', onSpace, { signal });
    window.addEventListener('blur', () => holdSpace(false), { signal });
    return () => listening.abort();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- this plugin knows no effect events
  }, []);

  function press(event: PointerEvent<HTMLElement>): void {
    if (event.button === 0 && !isSpaceHeld) {
      canvas.current!.parentElement!.focus({ preventScroll: true });
      return onPress(event, locate, scale);
    }
    event.preventDefault();
    const { scrollLeft, scrollTop } = scroller.current!;
    trackDrag(event, {
      move: ({ clientX, clientY }) =>
        scroller.current?.scrollTo(
          scrollLeft + event.clientX - clientX,
          scrollTop + event.clientY - clientY,
        ),
      end: () => undefined,
    });
  }

  return (
    <div className="sheet-canvas" ref={frame}>
      <div
        className="sheet-scroll"
        ref={scroller}
        tabIndex={-1}
        onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
          Object.assign(remembered ?? {}, { left: scrollLeft, top: scrollTop })
        }
      >
        <div
          className="sheet-ground"
          style={{ cursor: isSpaceHeld ? 'grab' : cursor }}
          onPointerDown={press}
          onMouseDown={(event) => event.preventDefault()}
          onPointerMove={(event) => onHover?.(locate(event), scale)}
          onPointerLeave={() => onHover?.(undefined, scale)}
        >
          <div
            className="sheet-picture checker"
            style={{ width: width * scale, height: height * scale }}
            role="application"
            aria-label={label}
            tabIndex={0}
            onKeyDown={onKeyDown}
          >
            <canvas ref={canvas} width={width} height={height} />
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
              {children}
            </svg>
          </div>
        </div>
      </div>
      <div className="sheet-zoom">
        <IconButton
          icon={ZoomIn}
          label="Zoom in"
          tooltip="Zoom in (Ctrl+wheel)"
          disabled={!larger}
          onClick={() => zoomTo(larger)}
        />
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          tooltip="Zoom out (Ctrl+wheel)"
          disabled={!smaller}
          onClick={() => zoomTo(smaller)}
        />
        <IconButton icon={Scan} label="Show the whole sheet" onClick={() => setZoom(whole)} />
      </div>
    </div>
  );
}
