import { toRadians } from '@shared/math/angle';
import { positionOf } from '@shared/sim/draw';
import { addMapOverlay, overlaysChanged, type MapOverlay } from '../painter/overlays';
import { goTo, usePainter } from '../painter/state';
import { BACKDROP } from './game/view';
import type { PreviewSession } from './session';
import { usePreview, useReadout } from './state';

/** In CSS pixels. */
const MARKER_SIZE = 7;
const MARKER_COLOR = '#7df5c8';

function isOnMap(): boolean {
  const { phase, packName } = usePreview.getState();
  return phase === 'ready' && packName === undefined;
}

const drawMarker: MapOverlay = (context, { z, pixel }) => {
  const { hero } = useReadout.getState();
  if (!isOnMap() || hero?.floor !== z) return;
  context.translate(hero.x, hero.y);
  context.rotate(-toRadians(hero.facing));
  context.scale(pixel * MARKER_SIZE, pixel * MARKER_SIZE);
  const arrow = new Path2D('M1 0 L-0.7 0.75 L-0.3 0 L-0.7 -0.75 Z');
  Object.assign(context, { fillStyle: MARKER_COLOR, strokeStyle: BACKDROP, lineWidth: 0.35 });
  context.lineJoin = 'round';
  context.stroke(arrow);
  context.fill(arrow);
};

/** Marks the hero on the map. */
export function markHero(): void {
  addMapOverlay(drawMarker);
  useReadout.subscribe(({ hero }, before) => {
    const { z } = usePainter.getState();
    const shows = hero?.floor === z || before.hero?.floor === z;
    if (shows && hero !== before.hero) overlaysChanged.emit();
  });
  usePreview.subscribe(({ phase }, before) => {
    if (phase !== before.phase) overlaysChanged.emit();
  });
}

/** The map moves only when the hero does, so it can still be panned while he rests. */
export function followHero({ game }: PreviewSession): void {
  let followed = '';
  game.framed.subscribe(({ simulation: { hero }, blend }) => {
    if (!usePreview.getState().follow || !isOnMap()) return void (followed = '');
    const place = { ...positionOf(hero, blend), z: hero.z };
    if (followed !== (followed = JSON.stringify(place))) goTo(place);
  });
}
