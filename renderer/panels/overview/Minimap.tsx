import type { PointerEvent, ReactNode } from 'react';
import type { Rect } from '@shared/math/geometry';
import { useProject } from '../../document/hooks';
import { goTo, usePainter } from '../../painter/state';
import { FloorPicture } from './FloorPicture';
import { useBounds, useOverviewCache } from './hooks';

const [WIDTH, HEIGHT] = [136, 88];
const LARGEST_CELL = 4;

/** The part of the floor that the map shows. */
function ViewFrame({ area, scale }: { readonly area: Rect; readonly scale: number }): ReactNode {
  const camera = usePainter((state) => state.camera);
  const viewport = usePainter((state) => state.viewport);
  const shrink = scale / (useProject((project) => project.settings.tileSize) * camera.zoom);
  const [width, height] = [viewport.width * shrink, viewport.height * shrink];
  const [left, top] = [
    (camera.x - area.x) * scale - width / 2,
    (camera.y - area.y) * scale - height / 2,
  ];
  return <div className="minimap-view" style={{ left, top, width, height }} />;
}

export function Minimap(): ReactNode {
  const z = usePainter((state) => state.z);
  const bounds = useBounds(z);
  const cache = useOverviewCache();
  if (!bounds || !cache) return null;
  const scale = Math.min(LARGEST_CELL, (WIDTH - 8) / bounds.width, (HEIGHT - 8) / bounds.height);
  const [width, height] = [WIDTH / scale, HEIGHT / scale];
  const area = {
    x: bounds.x + (bounds.width - width) / 2,
    y: bounds.y + (bounds.height - height) / 2,
    width,
    height,
  };

  function steer(event: PointerEvent<HTMLElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    goTo({
      x: area.x + (event.clientX - box.left) / scale,
      y: area.y + (event.clientY - box.top) / scale,
      z,
    });
  }

  return (
    <div
      className="minimap"
      role="img"
      aria-label="Minimap"
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <FloorPicture cache={cache} z={z} area={area} scale={scale} />
      <ViewFrame area={area} scale={scale} />
    </div>
  );
}
