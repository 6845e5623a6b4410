import type { MatchedPart } from '@shared/assets/characters';
import { DrawList, type DrawItem } from '@shared/draw/drawList';
import { byDepth, drawParts, entityParts, idleParts, restingPose } from '@shared/draw/entities';
import { areaOf, type Entity } from '@shared/world/entity';
import { behaviourOf, kindOf } from '@shared/world/kinds';
import type { WorldSource } from '@shared/world/source';
import { paintToCanvas, type Context2D } from '../../draw/canvas';
import type { Editor } from '../editor';
import { kindMark, paintKindMark } from '../kindMark';
import type { MapFrame } from './camera';
import { COLORS } from './colors';

/** Beyond these, entities are dots: their art would be too small to read, or too slow to draw. */
const SMALLEST_ART_CELL = 6;
const MOST_WITH_ART = 600;
const MOST_DOTS = 5000;
/** An open gate is barely there, so its bars show faintly over it. */
const OPEN_GATE_OPACITY = 0.55;

interface Matched extends Pick<WorldSource, 'library' | 'settings'> {
  readonly parts: readonly MatchedPart[];
}

const matches = new WeakMap<Entity, Matched>();

function partsOf(world: WorldSource, entity: Entity): readonly MatchedPart[] {
  const { library, settings } = world;
  const known = matches.get(entity);
  if (known?.library === library && known.settings === settings) return known.parts;
  const parts = entityParts(world, entity);
  matches.set(entity, { library, settings, parts });
  return parts;
}

/** Stands for an entity whose kind has no look. */
function paintMarker(
  context: CanvasRenderingContext2D,
  { left, top, cellPixels }: MapFrame,
  { settings }: WorldSource,
  entity: Entity,
): void {
  const mark = kindMark(kindOf(settings, entity.kind) ?? { name: entity.kind });
  const at = { x: (entity.x - left) * cellPixels, y: (entity.y - top) * cellPixels };
  paintKindMark(context, mark, at, cellPixels * 0.75);
}

/** An emitter on a torch needs no marker, which would only show from behind the torch. */
function isOnArt(world: WorldSource, entity: Entity, others: readonly Entity[]): boolean {
  const isNear = ({ x, y }: Entity): boolean => Math.hypot(x - entity.x, y - entity.y) < 0.75;
  return (
    behaviourOf(world.settings, entity) === 'emitter' &&
    others.some((other) => isNear(other) && partsOf(world, other).length > 0)
  );
}

function paintDots(
  context: CanvasRenderingContext2D,
  { left, top, cellPixels, ratio }: MapFrame,
  entities: readonly Entity[],
): void {
  const side = Math.round(Math.max(2 * ratio, cellPixels * 0.6));
  const stride = Math.ceil(entities.length / MOST_DOTS);
  context.fillStyle = COLORS.selection;
  for (let i = 0; i < entities.length; i += stride) {
    const { x, y } = entities[i]!;
    context.fillRect(
      Math.round((x - left) * cellPixels - side / 2),
      Math.round((y - top) * cellPixels - side / 2),
      side,
      side,
    );
  }
}

/** Art that is still loading is left out, so that the placeholder does not flash by. */
function isLoading({ world, sprites }: Editor, { asset }: MatchedPart): boolean {
  const file = asset && world.library.get(asset.id)?.frames[0]?.file;
  return file !== undefined && sprites.isLoading(file);
}

/** Draws entities at rest, with the art that the matcher gives them. */
export function paintEntities(
  context: CanvasRenderingContext2D,
  frame: MapFrame,
  editor: Editor,
  all: readonly Entity[],
  paint: (context: Context2D, figures: readonly DrawItem[]) => void = paintToCanvas,
): void {
  const { settings } = editor.world;
  // An area with no art is only an outline, which is drawn over the artwork.
  const entities = all.filter(
    (entity) =>
      !entity.hidden &&
      (!areaOf(kindOf(settings, entity.kind), entity) || partsOf(editor.world, entity).length > 0),
  );
  if (frame.cellPixels < SMALLEST_ART_CELL || entities.length > MOST_WITH_ART)
    return paintDots(context, frame, entities);
  const list = new DrawList(editor);
  for (const entity of byDepth(entities)) {
    const parts = partsOf(editor.world, entity);
    if (parts.length === 0 && !isOnArt(editor.world, entity, entities))
      paintMarker(context, frame, editor.world, entity);
    // From the view's corner, since a canvas loses precision far from its origin.
    const at = { x: entity.x - frame.left, y: entity.y - frame.top, picture: entity.picture };
    const loaded = parts.filter((part) => !isLoading(editor, part));
    // A rig is drawn whole or not at all.
    if (loaded.length === parts.length || !parts[0]!.rig) drawParts(list, loaded, at);
    const isGate = behaviourOf(settings, entity) === 'gate';
    if (!isGate || restingPose(editor.world, entity).state !== 'open') continue;
    const bars = idleParts(editor.world, entity).filter((part) => !isLoading(editor, part));
    drawParts(list, bars, at, OPEN_GATE_OPACITY);
  }
  const scale = frame.cellPixels / editor.world.settings.tileSize;
  context.save();
  context.scale(scale, scale);
  paint(context, list.items);
  context.restore();
}
