import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import type { Rect } from '@shared/math/geometry';
import { goTo, painterStore, usePainter, type PainterState } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { tokenColor } from '../../ui/pixelCanvas';
import { useTheme } from '../../ui/theme';
import { FloorPicture } from './FloorPicture';
import { useBounds, useOverviewCache } from './hooks';

const [WIDTH, HEIGHT] = [136, 88];
const LARGEST_CELL = 4;

/** The part of the floor that the map shows. A moving element would lay out the page in each frame. */
function ViewFrame({ area, scale }: { readonly area: Rect; readonly scale: number }): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const tileSize = useProject((project) => project.settings.tileSize);
  const theme = useTheme((state) => state.theme);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const color = tokenColor('accent');
    const draw = ({ camera, viewport }: PainterState): void => {
      const shrink = scale / (tileSize * camera.zoom);
      const [width, height] = [viewport.width * shrink, viewport.height * shrink];
      const left = Math.round((camera.x - area.x) * scale - width / 2);
      const top = Math.round((camera.y - area.y) * scale - height / 2);
      context.clearRect(0, 0, WIDTH, HEIGHT);
      context.strokeStyle = color;
      context.strokeRect(left + 0.5, top + 0.5, Math.ceil(width), Math.ceil(height));
    };
    draw(painterStore.get(editor));
    return painterStore.watch(editor, (now, before) => {
      if (now.camera !== before.camera || now.viewport !== before.viewport) draw(now);
    });
  }, [editor, area.x, area.y, scale, tileSize, theme]);
  return <canvas ref={canvas} className="minimap-view" width={WIDTH} height={HEIGHT} />;
}

export function Minimap(): ReactNode {
  const editor = useEditor();
  const z = usePainter((state) => state.z);
  const world = useProject((project) => project);
  const bounds = useBounds(world, z);
  const cache = useOverviewCache(world);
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
    goTo(editor, {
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
