import { entityIndexOf } from '@shared/edit/entityIndex';
import { FLICKER_STEP, Lighting } from '@shared/light/lighting';
import type { Lamp } from '@shared/light/sources';
import { grow } from '@shared/math/geometry';
import { isShown } from '@shared/world/floor';
import { paintFigures } from '../../../draw/figures';
import { NEW_FLOOR_BUDGET_MS } from '../../../draw/frameBudget';
import { GroundCache } from '../../../draw/groundCache';
import { LightPainter } from '../../../draw/light';
import { markOnce } from '../../../draw/markOnce';
import type { Editor } from '../../../editor/editor';
import { paintEntities } from '../../../editor/map/entityArt';
import { painterStore } from '../../../editor/map/state';
import { tokenColor } from '../../../ui/pixelCanvas';
import { emitterPainter } from './emitters';
import { useGuides } from './guides';
import type { Picture } from './picture';

const EDIT_BUDGET_MS = 8;
const GHOST_BUDGET_MS = 1;
/** Animated tiles stand still once the user has left off for this long, so that idling is free. */
const REST_AFTER_MS = 10_000;
const GHOST_OPACITY = 0.22;
/** How far outside the view an entity can stand and still show, in tiles. */
const ENTITY_MARGIN = 4;

/** The floor, its ghosts and its entities. */
export function artworkPicture(
  editor: Editor,
  canvas: HTMLCanvasElement,
  redraw: () => void,
): Picture {
  const ground = new GroundCache(editor);
  const index = entityIndexOf(editor.world);
  const paintEmitters = emitterPainter(canvas.getContext('2d')!, editor);
  const [lighting, lightPainter] = [new Lighting(), new LightPainter()];
  const revise = (lamps: readonly Lamp[]): Lamp[] =>
    lamps.filter(({ id }) => !editor.world.entities.get(id)?.hidden);
  const background = tokenColor('void');
  let lastInput = performance.now();
  let isResting = false;

  const draw: Picture['draw'] = (context, frame) => {
    const guides = useGuides.getState();
    const paintGhost = (z: number): boolean => {
      context.globalAlpha = GHOST_OPACITY;
      const { againIn } = ground.paint(context, { ...frame, z }, { budgetMs: GHOST_BUDGET_MS });
      context.globalAlpha = 1;
      return againIn === 0;
    };
    context.fillStyle = editor.world.floor(frame.z)?.background ?? background;
    context.fillRect(0, 0, frame.width, frame.height);
    const belowHasWork = guides.floorBelow && paintGhost(frame.z - 1);
    const time = guides.animation ? performance.now() : 0;
    const { againIn, complete } = ground.paint(context, frame, {
      time,
      editBudgetMs: EDIT_BUDGET_MS,
      firstBudgetMs: NEW_FLOOR_BUDGET_MS,
    });
    paintEntities(
      context,
      frame,
      editor,
      index.within(
        editor.world.floor(frame.z),
        grow(frame.area, Math.max(ENTITY_MARGIN, index.pictureMargin)),
      ),
      (target, figures) =>
        paintFigures(target, figures, {
          scene: editor,
          time,
          z: frame.z,
          shows: isShown,
          origin: frame.area,
        }),
    );
    const { left, top, cellPixels } = frame;
    const zoom = cellPixels / editor.world.settings.tileSize;
    const light = guides.light
      ? lighting.placed(editor.world, frame.z, frame.area, { time, zoom, revise })
      : undefined;
    const emitsIn = paintEmitters(frame, time, () => {
      if (light)
        lightPainter.paint(context, light, { x: left * cellPixels, y: top * cellPixels }, zoom);
    });
    const aboveHasWork = guides.floorAbove && paintGhost(frame.z + 1);
    const hasWork = belowHasWork || aboveHasWork || againIn === 0;
    canvas.ariaBusy = String(hasWork || !complete);
    if (complete) markOnce('paintable');
    if (hasWork) return 0;
    isResting = performance.now() - lastInput > REST_AFTER_MS;
    const isPlaying = document.activeElement?.matches('[data-captures-keys]');
    if (!guides.animation || isResting || isPlaying) return Infinity;
    return Math.min(againIn, emitsIn, light?.flickers ? FLICKER_STEP : Infinity);
  };

  const wake = (): void => {
    lastInput = performance.now();
    if (isResting) redraw();
  };
  const listening = new AbortController();
  for (const type of ['pointermove', 'keydown'])
    window.addEventListener(type, wake, { signal: listening.signal, capture: true });
  // The map stands still while the preview has the keys, which leaves the time to the game.
  window.addEventListener('focusout', redraw, { signal: listening.signal });

  const stops = [
    () => listening.abort(),
    ground.changed.subscribe(redraw),
    editor.world.changed.subscribe(redraw),
    editor.sprites.changed.subscribe(redraw),
    useGuides.subscribe(redraw),
    painterStore.watch(editor, (state, previous) => {
      if ((['camera', 'viewport', 'z'] as const).some((key) => state[key] !== previous[key]))
        redraw();
    }),
    () => ground.dispose(),
  ];
  return { draw, stop: () => stops.forEach((each) => each()) };
}
