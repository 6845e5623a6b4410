import { activeLayer } from '@shared/edit/brush';
import { clipLayer, clipOf, isEmptyClip, takeClip, type Clip } from '@shared/edit/clip';
import { inside, rectRegion } from '@shared/edit/region';
import { selectRect } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { isPlainTiles, stampOf } from '@shared/edit/stamps';
import { InputError } from '@shared/errors';
import type { Point, Rect } from '@shared/math/geometry';
import { cellAt } from '@shared/world/chunk';
import { isShown, layersByDepth, THEME, type Layer } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { isStairs, isVoid, stairStep } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import { Pipette } from 'lucide-react';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { startMarquee } from '../../../editor/map/marquee';
import { chooseBrush, chooseTool, painterStore } from '../../../editor/map/state';
import type { Tool } from '../../../editor/map/tool';
import { stairDirection } from './stairs';

function layerClip(editor: Editor, z: number, layer: Layer, box: Rect): Clip {
  const region = selectRect(editor.world, z, box);
  const cells = inside(editor.world.grid(z, layer.id), region);
  return clipOf(region, { layers: cells.size > 0 ? [clipLayer(layer, cells)] : [] });
}

function takeUp(editor: Editor, clip: Clip): void {
  if (isEmptyClip(clip)) throw new InputError('There is nothing here to pick up.');
  chooseBrush(editor, { kind: 'stamp', stamp: stampOf(editor.world, clip) });
}

function pickTerrain(editor: Editor, terrain: number): void {
  if (isVoid(terrain)) return chooseTool(editor, 'eraser');
  if (!isStairs(terrain)) return chooseBrush(editor, { kind: 'terrain', terrain });
  stairDirection.set(editor, stairStep(terrain) > 0 ? 'up' : 'down');
  chooseTool(editor, 'stairs');
}

/** Takes what shows on top. With a theme brush, or on hidden terrain, it stays with the brush's kind. */
function pickCell(editor: Editor, z: number, { x, y }: Point): void {
  const project = editor.world;
  const floor = project.floor(z);
  const { brush } = painterStore.get(editor);
  if (brush.kind === 'theme') {
    const theme = project.palette.entries[tileIndex(cellAt(project.grid(z, THEME), x, y))];
    return chooseBrush(editor, { kind: 'theme', theme: theme || undefined });
  }
  const top = layersByDepth(floor).findLast(
    (layer) => isShown(layer) && cellAt(project.grid(z, layer.id), x, y) !== 0,
  );
  if (!top || (floor?.hideTerrain && brush.kind === 'terrain'))
    return pickTerrain(editor, terrainAt(project, x, y, z));
  painterStore.set(editor, { layerId: top.id });
  takeUp(editor, layerClip(editor, z, top, footprint({ x, y }, 1)));
}

/** While painting tiles it takes the active layer alone; otherwise all that is there. */
function pickArea(editor: Editor, z: number, box: Rect): void {
  const project = editor.world;
  const state = painterStore.get(editor);
  const layer =
    state.brush.kind === 'stamp' && isPlainTiles(state.brush.stamp) && activeLayer(project, state);
  const tiles = layer && layerClip(editor, z, layer, box);
  takeUp(editor, tiles && !isEmptyClip(tiles) ? tiles : takeClip(project, z, rectRegion(box)));
}

/** The right button uses it, whatever the tool. */
export const pickerTool: Tool = {
  id: 'picker',
  label: 'Picker',
  icon: Pipette,
  shortcut: 'I',
  place: 160,
  options: [],
  hint: () =>
    'Click to pick up a brush, or drag to pick up a stamp. The right button does this with any tool.',
  press: (editor, start) =>
    startMarquee(start, COLORS.link, 'Release to pick up a brush.', (box) =>
      box.width * box.height === 1
        ? pickCell(editor, start.z, box)
        : pickArea(editor, start.z, box),
    ),
  preview: (editor, pen, { cell }) => pen.box(footprint(cell, 1), COLORS.link),
};
