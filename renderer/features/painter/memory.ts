import { LIMITS } from '@shared/limits';
import { findHeroStart } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { moveCamera, zoomToFit } from '../../editor/map/camera';
import { painterStore, type Camera } from '../../editor/map/state';
import { readStored } from '../../platform/appStore';

const SAVE_DELAY_MS = 250;

function storedView(key: string): { z: number; camera: Camera } | undefined {
  const { z, x, y, zoom } = readStored(key, { z: NaN, x: NaN, y: NaN, zoom: NaN });
  const isSound = [x, y, zoom].every(Number.isFinite) && zoom > 0 && Number.isInteger(z);
  return isSound && Math.abs(z) <= LIMITS.floor ? { z, camera: { x, y, zoom } } : undefined;
}

/** Goes to the project's last floor and camera, or else frames the hero's floor, and saves each change. */
export function rememberView(editor: Editor): void {
  const { world } = editor;
  const key = `painter.view ${editor.setup.dir}`;
  const stored = storedView(key);
  const hero = findHeroStart(world);
  const isThere = stored && (world.floor(stored.z) ?? world.floors.length === 0);
  painterStore.set(editor, {
    z: isThere ? stored.z : (hero?.z ?? (world.floor(0) ?? world.floors[0])?.z ?? 0),
  });
  moveCamera(editor, stored?.camera ?? {});

  let needsFraming = !isThere;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { z, camera } = painterStore.get(editor);
    localStorage.setItem(key, JSON.stringify({ z, ...camera }));
  };
  painterStore.watch(editor, ({ z, camera, viewport }, previous) => {
    if (needsFraming && viewport.width > 0) {
      needsFraming = false;
      zoomToFit(editor, hero);
    } else if (z !== previous.z || camera !== previous.camera)
      timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  window.addEventListener('pagehide', save, { signal: editor.signal });
  editor.onClose(save);
}
