import { isEditable } from '@shared/edit/clip';
import { outside, unite, type Region } from '@shared/edit/region';
import { selectedClip, type Selection } from '@shared/edit/selection';
import { cellAt } from '@shared/world/chunk';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import {
  currentSelection,
  moveSelection,
  nudgeSelection,
  selectRegion,
  turnSelection,
} from '../../../editor/map/selection';
import { painterStore } from '../../../editor/map/state';
import {
  difference,
  samePoint,
  type Drag,
  type Pointer,
  type Tool,
} from '../../../editor/map/tool';
import { ORIGIN, previewClip } from './ink';

/** Whether a press here takes hold of the selection. */
export function grabsSelection(editor: Editor, { cell, shift, mod }: Pointer): boolean {
  const { selection } = painterStore.get(editor);
  return selection !== undefined && !shift && !mod && cellAt(selection, cell.x, cell.y) !== 0;
}

/** Shift adds to the selection, and Ctrl takes from it. */
export function combineSelection(editor: Editor, region: Region, { shift, mod }: Pointer): void {
  const held = painterStore.get(editor).selection ?? new Map();
  selectRegion(editor, mod ? outside(held, region) : shift ? unite([held, region]) : region);
}

/** The map changes only on release, so a move harms nothing that it passes over. */
function startMove(editor: Editor, start: Pointer, selection: Selection): Drag {
  const clip = selection.placed?.clip ?? selectedClip(editor.world, selection);
  let pointer = start;
  const hasMoved = (): boolean =>
    pointer.z !== start.z || !samePoint(difference(pointer.cell, start.cell), ORIGIN);
  return {
    crossesFloors: true,
    move: (next) => void (pointer = next),
    release() {
      if (hasMoved()) moveSelection(editor, selection, difference(pointer.cell, start.cell));
    },
    preview(pen) {
      if (!hasMoved()) return undefined;
      if (pointer.z === start.z) pen.region(clip.region, COLORS.shade, ORIGIN, 0.6);
      return previewClip(editor, pen, clip, difference(pointer.cell, start.cell));
    },
    hint: () =>
      'Release to move the selection here. PgUp and PgDn carry it to another floor; Esc cancels.',
  };
}

function selectionHint(editor: Editor): string {
  const { z } = painterStore.get(editor);
  const leftOut = editor.world.floor(z)?.layers.some((layer) => !isEditable(layer));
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
    hint: (editor) => (painterStore.get(editor).selection ? selectionHint(editor) : hint),
    press: (editor, start) =>
      grabsSelection(editor, start)
        ? startMove(editor, start, currentSelection(editor)!)
        : choose(editor, start),
    cursor: (editor, pointer) => (grabsSelection(editor, pointer) ? 'move' : undefined),
    nudge: nudgeSelection,
    turn: turnSelection,
  };
}
