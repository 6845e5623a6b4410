import { isEditable } from '@shared/edit/clip';
import { outside, unite, type Region } from '@shared/edit/region';
import { selectedClip, type Selection } from '@shared/edit/selection';
import { cellAt } from '@shared/world/chunk';
import { currentProject } from '../../document/store';
import {
  currentSelection,
  moveSelection,
  nudgeSelection,
  selectRegion,
  turnSelection,
} from '../selection';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { ORIGIN, previewClip } from './ink';
import { difference, samePoint, type Drag, type Pointer, type Tool } from './tool';

/** Whether a press here takes hold of the selection. */
export function grabsSelection({ cell, shift, mod }: Pointer): boolean {
  const { selection } = usePainter.getState();
  return selection !== undefined && !shift && !mod && cellAt(selection, cell.x, cell.y) !== 0;
}

/** Shift adds to the selection, and Ctrl takes from it. */
export function combineSelection(region: Region, { shift, mod }: Pointer): void {
  const held = usePainter.getState().selection ?? new Map();
  selectRegion(mod ? outside(held, region) : shift ? unite([held, region]) : region);
}

/** The map changes only on release, so a move harms nothing that it passes over. */
function startMove(start: Pointer, selection: Selection): Drag {
  const clip = selection.placed?.clip ?? selectedClip(currentProject(), selection);
  let pointer = start;
  const hasMoved = (): boolean =>
    pointer.z !== start.z || !samePoint(difference(pointer.cell, start.cell), ORIGIN);
  return {
    crossesFloors: true,
    move: (next) => void (pointer = next),
    release() {
      if (hasMoved()) moveSelection(selection, difference(pointer.cell, start.cell));
    },
    preview(pen) {
      if (!hasMoved()) return undefined;
      if (pointer.z === start.z) pen.region(clip.region, COLORS.shade, ORIGIN, 0.6);
      return previewClip(pen, clip, difference(pointer.cell, start.cell));
    },
    hint: () =>
      'Release to move the selection here. PgUp and PgDn carry it to another floor; Esc cancels.',
  };
}

function selectionHint(): string {
  const { z } = usePainter.getState();
  const leftOut = currentProject()
    .floor(z)
    ?.layers.some((layer) => !isEditable(layer));
  const rest = leftOut
    ? 'Hidden and locked layers stay where they are.'
    : 'Shift adds and Ctrl takes away.';
  return `Drag the selection to move it; X and Y flip, Z rotates. ${rest}`;
}

/** What the tools that select cells share. `choose` handles a press that is not on the selection. */
export function selectingTool(
  hint: string,
  choose: Tool['press'],
): Pick<Tool, 'hint' | 'press' | 'cursor' | 'nudge' | 'turn'> {
  return {
    hint: () => (usePainter.getState().selection ? selectionHint() : hint),
    press: (start) =>
      grabsSelection(start) ? startMove(start, currentSelection()!) : choose(start),
    cursor: (pointer) => (grabsSelection(pointer) ? 'move' : undefined),
    nudge: nudgeSelection,
    turn: turnSelection,
  };
}
