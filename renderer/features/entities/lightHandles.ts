import { directionOf, facingOf } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';
import { clamp, wrap } from '@shared/math/numbers';
import type { Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { LIGHT_RANGES, lightOf, type Light } from '@shared/world/light';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { fromEntity } from '../../editor/map/entityMarks';
import type { Pen } from '../../editor/map/pen';
import { difference, type Drag } from '../../editor/map/tool';
import { liveDrag, snaps } from './drags';
import type { Handle } from './handles';

/** Gold is the turning handle's. */
const COLOR = COLORS.path;
const ARC_STEPS = 48;
/** With snapping, and without. */
const STEPS = { radius: [0.5, 1 / 16], cone: [10, 1] } as const;

function onRim(entity: Entity, { radius }: Light, turn: number): Point {
  const { x, y } = directionOf(entity.facing + turn);
  return fromEntity(entity, { x: x * radius, y: y * radius });
}

/** `measure` gives the value for a pointer that lies so far from the entity. */
function dragLight(
  editor: Editor,
  entity: Entity,
  light: Light,
  key: keyof typeof STEPS,
  measure: (away: Point) => number,
): Drag {
  let shown = light[key];
  const drag = liveDrag(editor.history.begin(`Set the light’s ${key}`), '', (pointer) => {
    const step = STEPS[key][snaps(editor, pointer) ? 0 : 1];
    const [least, most] = LIGHT_RANGES[key];
    const exact = measure(difference(pointer.at, entity));
    const value = clamp(Math.round(exact / step) * step, least, most);
    if (value === shown) return undefined;
    shown = value;
    return [{ ...entity, light: { ...entity.light, [key]: value } }];
  });
  const told = (): string => (key === 'cone' ? `Cone ${shown}°` : `Radius ${shown} tiles`);
  return { ...drag, hint: () => `${told()}. Ctrl toggles snapping; Esc cancels.` };
}

/** One ahead for the radius, and one on each edge of the cone. Those of a full circle meet behind. */
export function lightHandles(editor: Editor, entity: Entity): Handle[] {
  const light = lightOf(kindOf(editor.world.settings, entity.kind), entity);
  if (!light) return [];
  const coneTo = ({ x, y }: Point): number =>
    2 * Math.abs(wrap(facingOf(x, y) - entity.facing + 180, 360) - 180);
  return [
    {
      ...{ at: onRim(entity, light, 0), radius: 4, color: COLOR },
      grab: () => dragLight(editor, entity, light, 'radius', ({ x, y }) => Math.hypot(x, y)),
    },
    ...[-0.5, 0.5].map((side) => ({
      ...{ at: onRim(entity, light, side * light.cone), radius: 2.5, color: COLOR },
      grab: () => dragLight(editor, entity, light, 'cone', coneTo),
    })),
  ];
}

export function drawLightReach(editor: Editor, pen: Pen, entity: Entity): void {
  const light = lightOf(kindOf(editor.world.settings, entity.kind), entity);
  if (!light) return;
  if (light.cone === 360) return pen.circle(entity, light.radius, COLOR);
  const rim = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    onRim(entity, light, (step / ARC_STEPS - 0.5) * light.cone),
  );
  pen.path([entity, ...rim, entity], COLOR, true);
}
