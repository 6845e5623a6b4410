import { Pipette } from 'lucide-react';
import { activeLayer } from '@shared/edit/brush';
import { clipOf, isEmptyClip, takeClip, type Clip } from '@shared/edit/clip';
import { inside, rectRegion } from '@shared/edit/region';
import { selectRect } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { isPlainTiles, stampOf } from '@shared/edit/stamps';
import { InputError } from '@shared/errors';
import type { Point, Rect } from '@shared/math/geometry';
import { cellAt } from '@shared/world/chunk';
import { THEME, type Layer } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { isStairs, Terrain } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import { currentProject } from '../../document/store';
import { chooseBrush, chooseTool, setOptions, usePainter } from '../state';
import { COLORS } from '../view/colors';
import { startMarquee } from './marquee';
import type { Tool } from './tool';

function layerClip(z: number, { id, name }: Layer, box: Rect): Clip {
  const region = selectRect(currentProject(), z, box);
  const cells = inside(currentProject().grid(z, id), region);
  return clipOf(region, { layers: cells.size > 0 ? [{ name, cells }] : [] });
}

function takeUp(clip: Clip): void {
  if (isEmptyClip(clip)) throw new InputError('There is nothing here to pick up.');
  chooseBrush({ kind: 'stamp', stamp: stampOf(currentProject(), clip) });
}

function pickTerrain(terrain: number): void {
  if (terrain === Terrain.Void) return chooseTool('eraser');
  if (!isStairs(terrain)) return chooseBrush({ kind: 'terrain', terrain: terrain as Terrain });
  setOptions({ stairs: terrain === Terrain.StairsUp ? 'up' : 'down' });
  chooseTool('stairs');
}

/** Takes what shows on top. With a theme brush, or on hidden terrain, it stays with the brush's kind. */
function pickCell(z: number, { x, y }: Point): void {
  const project = currentProject();
  const floor = project.floor(z);
  const { brush } = usePainter.getState();
  if (brush.kind === 'theme') {
    const theme = project.palette.entries[tileIndex(cellAt(project.grid(z, THEME), x, y))];
    return chooseBrush({ kind: 'theme', theme: theme || undefined });
  }
  const top = floor?.layers.findLast(
    ({ id, visible }) => visible && cellAt(project.grid(z, id), x, y) !== 0,
  );
  if (!top || (floor?.hideTerrain && brush.kind === 'terrain'))
    return pickTerrain(terrainAt(project, x, y, z));
  usePainter.setState({ layerId: top.id });
  takeUp(layerClip(z, top, footprint({ x, y }, 1)));
}

/** While painting tiles it takes the active layer alone; otherwise all that is there. */
function pickArea(z: number, box: Rect): void {
  const project = currentProject();
  const state = usePainter.getState();
  const layer =
    state.brush.kind === 'stamp' && isPlainTiles(state.brush.stamp) && activeLayer(project, state);
  const tiles = layer && layerClip(z, layer, box);
  takeUp(tiles && !isEmptyClip(tiles) ? tiles : takeClip(project, z, rectRegion(box)));
}

/** The right button uses it, whatever the tool. */
export const pickerTool: Tool = {
  id: 'picker',
  label: 'Picker',
  icon: Pipette,
  shortcut: 'I',
  controls: [],
  hint: () =>
    'Click to pick up a brush, or drag to pick up a stamp. The right button does this with any tool.',
  press: (start) =>
    startMarquee(start, COLORS.link, 'Release to pick up a brush.', (box) =>
      box.width * box.height === 1 ? pickCell(start.z, box) : pickArea(start.z, box),
    ),
  preview: (pen, { cell }) => pen.box(footprint(cell, 1), COLORS.link),
};
