import { activeLayer, inkClip, inkRefusal, type Brush, type Ink } from '@shared/edit/brush';
import { clipBounds, type Clip } from '@shared/edit/clip';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { pasteRefusal, replacedBy } from '@shared/edit/paste';
import { rectRegion } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import { clipOfStamp, isPlainTiles, stampOf } from '@shared/edit/stamps';
import { turnClip, turnedTerrain, type Turn } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import { plural } from '@shared/words';
import { terrainTable } from '@shared/world/terrain';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { drawAreaOrNote, entityBox, fromEntity } from '../../../editor/map/entityMarks';
import type { Pen } from '../../../editor/map/pen';
import { painterStore } from '../../../editor/map/state';
import { lastResult, type Pointer, type Refusal } from '../../../editor/map/tool';
import { randomCells } from './brushOptions';

export const ORIGIN: Point = { x: 0, y: 0 };

/** The same from a preview to its click, and different for the next stroke. */
export function strokeSeed(editor: Editor): number {
  return editor.history.revision;
}

export function currentInk(editor: Editor, random = randomCells.get(editor)): Ink {
  const { brush, z, layerId } = painterStore.get(editor);
  return { brush, z, layerId, randomSeed: random ? strokeSeed(editor) : undefined };
}

/** All that a preview depends on, besides the pointer. */
export function previewInputs(editor: Editor): unknown[] {
  const { brush, z, layerId, options, selection } = painterStore.get(editor);
  return [brush, z, layerId, options, selection, editor.changes];
}

function brushName(editor: Editor, brush: Brush): string {
  if (brush.kind === 'theme')
    return brush.theme ? `the theme “${brush.theme}”` : 'the floor’s own theme';
  if (brush.kind === 'terrain')
    return terrainTable(editor.world.settings).at(brush.terrain).name.replaceAll('_', ' ');
  if (!isPlainTiles(brush.stamp))
    return brush.stamp.name ? `the stamp “${brush.stamp.name}”` : 'the stamp';
  const layer = activeLayer(editor.world, painterStore.get(editor));
  return layer ? `tiles on “${layer.name}”` : 'tiles on a new layer';
}

/** Such as "wall", for a hint. */
export function inkName(editor: Editor): string {
  return brushName(editor, painterStore.get(editor).brush);
}

/** Shows a clip that a click would put down, in red if it would be refused. */
export function previewClip(
  editor: Editor,
  pen: Pen,
  clip: Clip,
  by: Point = ORIGIN,
  isMoved = false,
): Refusal {
  const refusal = pasteRefusal(editor.world, pen.frame.z, clip, by);
  pen.clip(clip, refusal ? COLORS.refusal : COLORS.cursor, by);
  if (!refusal && clip.entities.length > 0) previewEntities(editor, pen, clip, by, isMoved);
  return refusal;
}

/** Outlines a clip's areas, and marks the entities that it would replace. */
function previewEntities(
  { world }: Editor,
  pen: Pen,
  clip: Clip,
  by: Point,
  isMoved: boolean,
): void {
  const { settings } = world;
  for (const entity of clip.entities)
    drawAreaOrNote(pen, settings, { ...entity, ...fromEntity(entity, by) });
  const bounds = clipBounds(clip);
  const box = { ...bounds, ...fromEntity(bounds, by) };
  const present = entityIndexOf(world).within(world.floor(pen.frame.z), box);
  const replaced = replacedBy(settings, clip, present, { by, isMoved }).filter(
    ({ copyOf }) => !copyOf,
  );
  if (replaced.length === 0) return;
  for (const entity of replaced) pen.box(entityBox(settings, entity), COLORS.refusal);
  const above = { x: box.x + box.width / 2, y: box.y - 4 / pen.cellSize };
  pen.label(`Replaces ${plural(replaced.length, 'entity', 'entities')}`, above, COLORS.refusal);
}

const lastDab = lastResult<Clip>();

/** Shows the brush on the square of cells under the pointer. */
export function previewDab(editor: Editor, pen: Pen, { cell }: Pointer, size: number): Refusal {
  const [project, ink] = [editor.world, currentInk(editor)];
  const inputs = [project, project.floor(ink.z), ink.brush, ink.layerId, ink.randomSeed, size];
  const dab = lastDab(editor, inputs, () =>
    inkClip(project, ink, rectRegion(footprint(ORIGIN, size)), ORIGIN),
  );
  return previewClip(editor, pen, dab, cell) ?? inkRefusal(project, ink);
}

export function canTurnBrush(editor: Editor): boolean {
  const { brush } = painterStore.get(editor);
  if (brush.kind !== 'terrain') return brush.kind === 'stamp';
  return terrainTable(editor.world.settings).at(brush.terrain).facing !== undefined;
}

/** Flips or rotates the brush. Returns whether it is one that can be. */
export function turnBrush(editor: Editor, turn: Turn): boolean {
  const { brush } = painterStore.get(editor);
  if (!canTurnBrush(editor) || brush.kind === 'theme') return false;
  if (brush.kind === 'terrain') {
    const terrain = turnedTerrain(terrainTable(editor.world.settings), brush.terrain, turn);
    painterStore.set(editor, { brush: { ...brush, terrain } });
    return true;
  }
  const project = editor.world;
  const turned = turnClip(project.settings, clipOfStamp(project, brush.stamp), turn);
  painterStore.set(editor, {
    brush: { kind: 'stamp', stamp: stampOf(project, turned, brush.stamp.name, brush.stamp.id) },
  });
  return true;
}
