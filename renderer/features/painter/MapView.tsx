import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { CommandButton, CommandKey } from '../../editor/CommandButton';
import { damagedFloorTitle, useDamagedFloors } from '../../editor/files';
import { moveCamera } from '../../editor/map/camera';
import { painterStore, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { useDeviceSize } from '../../ui/pixelCanvas';
import './painter.css';
import { listenToKeys } from './view/keyInput';
import { listenToPointer } from './view/pointerInput';
import { exposeCamera, showMap } from './view/surface';

/** The map listens to its element directly, and would take a press on a button for a stroke. */
function keepFromTheMap(element: HTMLElement | null): void {
  for (const type of ['pointerdown', 'keydown'])
    element?.addEventListener(type, (event) => {
      if (!(event instanceof KeyboardEvent) || ['Enter', ' '].includes(event.key))
        event.stopPropagation();
    });
}

function EmptyFloorHint(): ReactNode {
  const z = usePainter((state) => state.z);
  const exists = useProject((project) => project.floor(z) !== undefined);
  const damaged = useDamagedFloors().find(({ floor }) => floor === z);
  const isBare = useProject((project) => project.floors.length === 0);
  if (exists) return null;
  if (damaged)
    return (
      <p className="map-hint">
        <strong>{damagedFloorTitle(damaged)}</strong>
        Its file is left as it is. Repair {damaged.file} in a text editor, or restore it with git,
        and it loads by itself.
      </p>
    );
  return (
    <p className="map-hint">
      <strong>Floor {z} is empty</strong>
      Drag out a room with <CommandKey id="tool.room" />, or paint with{' '}
      <CommandKey id="tool.brush" />, to create it.
      {isBare && (
        <span ref={keepFromTheMap}>
          <CommandButton id="generator.open" text="Or generate a dungeon…" variant="primary" />
        </span>
      )}
    </p>
  );
}

export function MapView(): ReactNode {
  const editor = useEditor();
  const surface = useRef<HTMLDivElement>(null);
  const artwork = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const { width, height, ratio } = useDeviceSize(surface);

  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    painterStore.set(editor, { viewport: { width: width / ratio, height: height / ratio } });
    moveCamera(editor, {});
  }, [editor, width, height, ratio]);

  useEffect(() => {
    const stops = [
      exposeCamera(editor, surface.current!),
      showMap(editor, { artwork: artwork.current!, overlay: overlay.current! }),
      listenToPointer(editor, surface.current!),
      listenToKeys(editor, surface.current!),
    ];
    return () => stops.forEach((stop) => stop());
  }, [editor]);

  return (
    <div
      ref={surface}
      className="map-view"
      data-testid="map"
      role="application"
      aria-label="Map. Arrow keys move the cursor; hold Enter to use the tool."
      tabIndex={0}
    >
      <canvas ref={artwork} data-testid="map-artwork" />
      <canvas ref={overlay} />
      <EmptyFloorHint />
    </div>
  );
}
