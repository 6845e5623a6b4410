import { frontFloor } from '@shared/edit/maps';
import { LIMITS } from '@shared/limits';
import { findHeroStart } from '@shared/world/kinds';
import { MAIN_MAP } from '@shared/world/map';
import type { Editor } from '../../editor/editor';
import { moveCamera, zoomToFit } from '../../editor/map/camera';
import { type Camera, painterStore, showFloor } from '../../editor/map/state';
import { readStored } from '../../platform/appStore';

const SAVE_DELAY_MS = 250;

function viewKey(editor: Editor, map: string): string {
  return `painter.view ${editor.setup.dir}${map === MAIN_MAP ? '' : `\n${map}`}`;
}

function storedView(key: string): { z: number; camera: Camera } | undefined {
  const { z, x, y, zoom } = readStored(key, { z: NaN, x: NaN, y: NaN, zoom: NaN });
  const isSound = [x, y, zoom].every(Number.isFinite) && zoom > 0 && Number.isInteger(z);
  return isSound && Math.abs(z) <= LIMITS.floor ? { z, camera: { x, y, zoom } } : undefined;
}

/** Goes to the last map, and in each map to its last floor and camera, or else frames the hero's floor. */
export function rememberView(editor: Editor): void {
  const mapKey = `painter.map ${editor.setup.dir}`;
  const last = readStored(mapKey, { map: '' }).map;
  if (editor.world.maps.some(({ id }) => id === last)) editor.showMap(last);

  /** The map that the painter's floor and camera belong to. */
  let map = editor.world.map.id;
  let needsFraming = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { z, camera } = painterStore.get(editor);
    localStorage.setItem(viewKey(editor, map), JSON.stringify({ z, ...camera }));
    localStorage.setItem(mapKey, JSON.stringify({ map }));
  }

  function restore(): void {
    const { world } = editor;
    map = world.map.id;
    const stored = storedView(viewKey(editor, map));
    const isThere = stored && (world.floor(stored.z) ?? world.floors.length === 0);
    showFloor(editor, isThere ? stored.z : frontFloor(world));
    needsFraming = !isThere;
    moveCamera(editor, stored?.camera ?? {});
  }

  restore();
  painterStore.watch(editor, ({ z, camera, viewport }, previous) => {
    if (needsFraming && viewport.width > 0) {
      needsFraming = false;
      zoomToFit(editor, findHeroStart(editor.world));
    } else if (z !== previous.z || camera !== previous.camera)
      timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  editor.mapChanged.subscribe(() => {
    save();
    restore();
  });
  window.addEventListener('pagehide', save, { signal: editor.signal });
  editor.onClose(save);
}
