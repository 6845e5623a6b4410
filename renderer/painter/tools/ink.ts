import { activeLayer, inkClip, inkRefusal, type Brush, type Ink } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { pasteRefusal } from '@shared/edit/paste';
import { rectRegion } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import { clipOfStamp, isPlainTiles, stampOf } from '@shared/edit/stamps';
import { turnClip, type Turn } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import { Terrain } from '@shared/world/terrain';
import { currentDocument, currentProject, useDocumentStore } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import type { Pen } from '../view/pen';
import { lastResult, type Pointer, type Refusal } from './tool';

export const ORIGIN: Point = { x: 0, y: 0 };

/** The same from a preview to its click, and different for the next stroke. */
export function strokeSeed(): number {
  return currentDocument().history.revision;
}

export function currentInk(random = usePainter.getState().options.random): Ink {
  const { brush, z, layerId } = usePainter.getState();
  return { brush, z, layerId, randomSeed: random ? strokeSeed() : undefined };
}

/** All that a preview depends on, besides the pointer. */
export function previewInputs(): unknown[] {
  const { brush, z, layerId, options, selection } = usePainter.getState();
  return [brush, z, layerId, options, selection, useDocumentStore.getState()];
}

function brushName(brush: Brush): string {
  if (brush.kind === 'theme')
    return brush.theme ? `the theme “${brush.theme}”` : 'the floor’s own theme';
  if (brush.kind === 'terrain')
    return brush.terrain === Terrain.Wall
      ? 'wall'
      : brush.terrain === Terrain.Void
        ? 'void'
        : 'floor';
  if (!isPlainTiles(brush.stamp))
    return brush.stamp.name ? `the stamp “${brush.stamp.name}”` : 'the stamp';
  const layer = activeLayer(currentProject(), usePainter.getState());
  return layer ? `tiles on “${layer.name}”` : 'tiles on a new layer';
}

/** Such as "wall", for a hint. */
export function inkName(): string {
  return brushName(usePainter.getState().brush);
}

/** Shows a clip that a click would put down, in red if it would be refused. */
export function previewClip(pen: Pen, clip: Clip, by: Point = ORIGIN): Refusal {
  const refusal = pasteRefusal(currentProject(), pen.frame.z, clip, by);
  pen.clip(clip, refusal ? COLORS.refusal : COLORS.cursor, by);
  return refusal;
}

const lastDab = lastResult<Clip>();

/** Shows the brush on the square of cells under the pointer. */
export function previewDab(pen: Pen, { cell }: Pointer, size: number): Refusal {
  const [project, ink] = [currentProject(), currentInk()];
  const inputs = [project, project.floor(ink.z), ink.brush, ink.layerId, ink.randomSeed, size];
  const dab = lastDab(inputs, () =>
    inkClip(project, ink, rectRegion(footprint(ORIGIN, size)), ORIGIN),
  );
  return previewClip(pen, dab, cell) ?? inkRefusal(project, ink);
}

/** Flips or rotates the brush. Returns whether it is one that can be. */
export function turnBrush(turn: Turn): boolean {
  const { brush } = usePainter.getState();
  if (brush.kind !== 'stamp') return false;
  const project = currentProject();
  const turned = turnClip(project.settings, clipOfStamp(project, brush.stamp), turn);
  usePainter.setState({
    brush: { kind: 'stamp', stamp: stampOf(project, turned, brush.stamp.name, brush.stamp.id) },
  });
  return true;
}
