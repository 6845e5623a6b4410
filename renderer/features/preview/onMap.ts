import { mapIdIn } from '@shared/logic/rulebook';
import { toRadians } from '@shared/math/angle';
import { positionOf } from '@shared/sim/draw';
import type { Editor } from '../../editor/editor';
import { mapOverlays, type OverlayView } from '../../editor/map/overlays';
import { goTo, painterStore } from '../../editor/map/state';
import { BACKDROP } from '../../game/view';
import { gameRunner } from './runner';
import { previewStore, readoutStore } from './state';

/** In CSS pixels. */
const MARKER_SIZE = 7;
const MARKER_COLOR = '#7df5c8';

function isOnMap(editor: Editor): boolean {
  const { phase, packName, testRoom } = previewStore.get(editor);
  return phase === 'ready' && !testRoom && packName === undefined;
}

function drawMarker(
  editor: Editor,
  context: CanvasRenderingContext2D,
  { z, pixel }: OverlayView,
): void {
  const { hero } = readoutStore.get(editor);
  if (!isOnMap(editor) || hero?.floor !== z || hero.map !== editor.world.map.id) return;
  context.translate(hero.x, hero.y);
  context.rotate(-toRadians(hero.facing));
  context.scale(pixel * MARKER_SIZE, pixel * MARKER_SIZE);
  const arrow = new Path2D('M1 0 L-0.7 0.75 L-0.3 0 L-0.7 -0.75 Z');
  Object.assign(context, { fillStyle: MARKER_COLOR, strokeStyle: BACKDROP, lineWidth: 0.35 });
  context.lineJoin = 'round';
  context.stroke(arrow);
  context.fill(arrow);
}

/** Marks the hero on the map. */
export function markHero(editor: Editor): void {
  const { all, changed } = mapOverlays(editor);
  all.add((context, view) => drawMarker(editor, context, view));
  readoutStore.watch(editor, ({ hero }, before) => {
    const { z } = painterStore.get(editor);
    const shows = hero?.floor === z || before.hero?.floor === z;
    if (shows && hero !== before.hero) changed.emit();
  });
  previewStore.watch(editor, ({ phase }, before) => {
    if (phase !== before.phase) changed.emit();
  });
}

/** The map moves only when the hero does, so it can still be panned while he rests. */
export function followHero(editor: Editor): void {
  let followed = '';
  gameRunner(editor).game.framed.subscribe(({ simulation: { hero, world }, blend }) => {
    if (!previewStore.get(editor).follow || !isOnMap(editor)) return void (followed = '');
    const place = { ...positionOf(hero, blend), z: hero.z, map: mapIdIn(world) };
    if (followed !== (followed = JSON.stringify(place))) goTo(editor, place);
  });
}
