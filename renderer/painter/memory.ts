import { LIMITS } from '@shared/limits';
import { findHeroStart } from '@shared/world/kinds';
import type { OpenDocument } from '../document/store';
import { moveCamera, zoomToFit } from './camera';
import { usePainter, type Camera, type PainterState } from './state';

const GUIDES_KEY = 'painter.guides';
const SAVE_DELAY_MS = 250;

function read(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}

function storedView(key: string): { z: number; camera: Camera } | undefined {
  const { z, x, y, zoom } = read(key) as Record<'z' | 'x' | 'y' | 'zoom', number>;
  const isSound = [x, y, zoom].every(Number.isFinite) && zoom > 0 && Number.isInteger(z);
  return isSound && Math.abs(z) <= LIMITS.floor ? { z, camera: { x, y, zoom } } : undefined;
}

/** The guides are the user's, whatever the project. */
export function rememberGuides(): void {
  const stored = read(GUIDES_KEY);
  const known = Object.entries(usePainter.getState().guides).map(([name, on]) => [
    name,
    (stored[name] ?? on) === true,
  ]);
  usePainter.setState({ guides: Object.fromEntries(known) as PainterState['guides'] });
  usePainter.subscribe(({ guides }, previous) => {
    if (guides !== previous.guides) localStorage.setItem(GUIDES_KEY, JSON.stringify(guides));
  });
}

/** Goes to the project's last floor and camera, or else frames the hero's floor, and saves each change. */
export function rememberView({ dir, world }: OpenDocument): () => void {
  const key = `painter.view ${dir}`;
  const stored = storedView(key);
  const hero = findHeroStart(world.entities);
  const isThere = stored && (world.floor(stored.z) ?? world.floors.length === 0);
  usePainter.setState({
    z: isThere ? stored.z : (hero?.z ?? (world.floor(0) ?? world.floors[0])?.z ?? 0),
  });
  moveCamera(stored?.camera ?? {});

  let needsFraming = !isThere;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { z, camera } = usePainter.getState();
    localStorage.setItem(key, JSON.stringify({ z, ...camera }));
  };
  const stop = usePainter.subscribe(({ z, camera, viewport }, previous) => {
    if (needsFraming && viewport.width > 0) {
      needsFraming = false;
      zoomToFit(hero);
    } else if (z !== previous.z || camera !== previous.camera)
      timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  window.addEventListener('pagehide', save);
  return () => {
    save();
    stop();
    window.removeEventListener('pagehide', save);
  };
}
