import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Size } from '@shared/math/geometry';

export interface CanvasSize extends Size {
  /** Device pixels for each CSS pixel. `width` and `height` are in device pixels. */
  readonly ratio: number;
}

/** An element's exact size in device pixels, kept current through resizes and changes of display. */
export function useDeviceSize(ref: RefObject<HTMLElement | null>): CanvasSize {
  const [size, setSize] = useState<CanvasSize>({ width: 0, height: 0, ratio: devicePixelRatio });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const box = entry?.devicePixelContentBoxSize[0];
      if (box)
        flushSync(() =>
          setSize({ width: box.inlineSize, height: box.blockSize, ratio: devicePixelRatio }),
        );
    });
    if (ref.current) observer.observe(ref.current, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** The largest scale at which a picture fits a box. It is whole where it enlarges, to keep pixels square. */
export function fitScale(picture: Size, box: Size): number {
  const scale = Math.min(box.width / picture.width, box.height / picture.height);
  return scale >= 1 ? Math.floor(scale) : scale;
}

/** A design token's present value, for drawing on a canvas. */
export function tokenColor(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
