import { grow, unionOf } from '@shared/math/geometry';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { mapOverlays, type MapOverlay } from '../../editor/map/overlays';
import type { ChangedFloor } from './changedFloors';

const FLASH_MS = 900;
const MOST_AREAS = 200;
/** In CSS pixels, so that one cell can be seen from afar. */
const HALO = 3;

/** Lights up cells of a floor for a moment. */
export function flash(editor: Editor, { floor, areas }: ChangedFloor): void {
  const { all, changed } = mapOverlays(editor);
  const lit = areas.length > MOST_AREAS ? [unionOf(areas)!] : areas;
  const end = performance.now() + FLASH_MS;
  const overlay: MapOverlay = (context, { z, pixel }) => {
    if (editor.world.floor(z)?.id !== floor.id) return;
    const strength = Math.max(0, end - performance.now()) / FLASH_MS;
    context.beginPath();
    for (const { x, y, width, height } of lit.map((area) => grow(area, HALO * pixel)))
      context.rect(x, y, width, height);
    Object.assign(context, { fillStyle: COLORS.selection, globalAlpha: strength / 2 });
    context.fill();
    requestAnimationFrame(() => changed.emit());
  };
  all.add(overlay);
  changed.emit();
  setTimeout(() => {
    all.delete(overlay);
    changed.emit();
  }, FLASH_MS);
}
