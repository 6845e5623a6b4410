import { useEffect, useRef, type ReactNode } from 'react';
import type { Rect } from '@shared/math/geometry';
import { isMapBusy } from '../../draw/frameBudget';
import type { GroundCache } from '../../draw/groundCache';

/** Small, so that the painter keeps most of each frame. */
const BUDGET_MS = 1;

interface FloorPictureProps {
  readonly cache: GroundCache;
  readonly z: number;
  readonly area: Rect;
  /** CSS pixels a cell. */
  readonly scale: number;
}

/** A still picture of a floor's ground, which follows edits. */
export function FloorPicture({ cache, z, area, scale }: FloorPictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cellPixels = scale * devicePixelRatio;
  const width = Math.max(1, Math.round(area.width * cellPixels));
  const height = Math.max(1, Math.round(area.height * cellPixels));
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    let request: number | undefined;
    const schedule = (): void => void (request ??= requestAnimationFrame(paint));
    function paint(): void {
      request = undefined;
      if (isMapBusy()) return schedule();
      context.clearRect(0, 0, width, height);
      const view = { z, left: area.x, top: area.y, cellPixels, width, height };
      if (cache.paint(context, view, { budgetMs: BUDGET_MS }).againIn === 0) schedule();
    }
    schedule();
    const unsubscribe = cache.changed.subscribe(schedule);
    return () => {
      unsubscribe();
      if (request !== undefined) cancelAnimationFrame(request);
    };
  }, [cache, z, area.x, area.y, cellPixels, width, height]);
  return (
    <canvas
      ref={canvas}
      className="floor-picture"
      width={width}
      height={height}
      style={{ width: area.width * scale, height: area.height * scale }}
    />
  );
}
