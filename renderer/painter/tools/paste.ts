import { ClipboardPaste } from 'lucide-react';
import { clipBounds, type Clip } from '@shared/edit/clip';
import { placeSelection } from '@shared/edit/selection';
import { shiftClip, turnClip } from '@shared/edit/transform';
import type { Point, Rect } from '@shared/math/geometry';
import { currentProject, edit } from '../../document/store';
import { selectPlaced } from '../selection';
import { chooseTool, usePainter, type Clipping } from '../state';
import { previewClip } from './ink';
import { lastResult, type Tool } from './tool';

const lastBounds = lastResult<Rect>();

/** The shift that puts a clip's middle on a cell. */
function shiftTo(cell: Point, clip: Clip): Point {
  const { x, y, width, height } = lastBounds([clip], () => clipBounds(clip));
  return { x: cell.x - x - (width >> 1), y: cell.y - y - (height >> 1) };
}

function selectingToolFor({ hasCells }: Clipping): string {
  return hasCells ? 'select' : 'selectEntities';
}

/** Pastes on the current floor, and leaves the result selected. */
export function putDown(clipping: Clipping, by: Point): void {
  const { z } = usePainter.getState();
  const clip = shiftClip(clipping.clip, by);
  const how = { hasCells: clipping.hasCells, keepIds: clipping.wasCut };
  selectPlaced(edit('Paste', (tx) => placeSelection(tx, z, clip, how)));
  chooseTool(selectingToolFor(clipping));
}

/** Active from Paste until the click that puts the content down. */
export const pasteTool: Tool = {
  id: 'paste',
  label: 'Paste',
  icon: ClipboardPaste,
  controls: ['selection'],
  hint: () => 'Click to paste, on any floor. X and Y flip, Z rotates, Esc cancels.',
  press({ cell }) {
    const { floating } = usePainter.getState();
    if (floating) putDown(floating, shiftTo(cell, floating.clip));
    return undefined;
  },
  preview(pen, { cell }) {
    const { floating } = usePainter.getState();
    return floating && previewClip(pen, floating.clip, shiftTo(cell, floating.clip));
  },
  turn(turn) {
    const { floating } = usePainter.getState();
    if (floating)
      usePainter.setState({
        floating: { ...floating, clip: turnClip(currentProject().settings, floating.clip, turn) },
      });
    return true;
  },
  escape() {
    const { floating } = usePainter.getState();
    chooseTool(floating ? selectingToolFor(floating) : 'select');
    return true;
  },
  leave: () => usePainter.setState({ floating: undefined }),
};
