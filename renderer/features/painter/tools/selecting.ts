import { SquareDashed, WandSparkles } from 'lucide-react';
import { isEditable } from '@shared/edit/clip';
import type { FloodFailure } from '@shared/edit/flood';
import { outside, unite, type Region } from '@shared/edit/region';
import { selectedClip, selectJoined, selectRect, type Selection } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { samePoint } from '@shared/math/geometry';
import { cellAt } from '@shared/world/chunk';
import { keyName } from '../../../editor/commands';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { startMarquee } from '../../../editor/map/marquee';
import {
  currentSelection,
  deselect,
  moveSelection,
  nudgeSelection,
  selectRegion,
  turnSelection,
} from '../../../editor/map/selection';
import { painterStore } from '../../../editor/map/state';
import {
  difference,
  lastResult,
  type Drag,
  type Pointer,
  type Tool,
} from '../../../editor/map/tool';
import { selectionButtons, switchOption } from '../../../editor/map/toolOptions';
import { floodedRegion, PREVIEW_CELLS } from './flooding';
import { ORIGIN, previewClip, previewInputs } from './ink';
import { turningKeys } from './turningKeys';

export const selectTool: Tool = {
  id: 'select',
  label: 'Select Area',
  icon: SquareDashed,
  shortcut: 'R',
  place: 130,
  options: [selectionButtons],
  ...selectingTool(
    'Drag to select terrain, tiles, stairs and entities together.',
    (editor, start) =>
      startMarquee(start, COLORS.selection, 'Release to select. Esc cancels.', (box) => {
        const isClickAway = box.width * box.height === 1 && !start.shift && !start.mod;
        if (isClickAway && painterStore.get(editor).selection) deselect(editor);
        else combineSelection(editor, selectRect(editor.world, start.z, box), start);
      }),
  ),
  preview(editor, pen, pointer) {
    if (!grabsSelection(editor, pointer)) pen.box(footprint(pointer.cell, 1), COLORS.selection);
  },
};

const takesWalls = switchOption('Take the walls too', true);

function areaAt(editor: Editor, { z, cell }: Pointer, maxCells?: number): Region | FloodFailure {
  return selectJoined(editor.world, z, cell, takesWalls.get(editor), maxCells);
}

const lastArea = lastResult<Region | FloodFailure>();

export const wandTool: Tool = {
  id: 'wand',
  label: 'Magic Wand',
  icon: WandSparkles,
  shortcut: 'W',
  place: 140,
  options: [takesWalls, selectionButtons],
  ...selectingTool(
    'Click a room to select it with its walls and all that is in it.',
    (editor, pointer) => {
      const area = areaAt(editor, pointer);
      if (area === 'unbounded') deselect(editor);
      else combineSelection(editor, floodedRegion(area), pointer);
      return undefined;
    },
  ),
  preview(editor, pen, pointer) {
    if (grabsSelection(editor, pointer)) return;
    const area = lastArea(editor, [...previewInputs(editor), pointer.cell.x, pointer.cell.y], () =>
      areaAt(editor, pointer, PREVIEW_CELLS),
    );
    if (typeof area === 'string') pen.box(footprint(pointer.cell, 1), COLORS.cursor);
    else pen.region(area, COLORS.cursor, ORIGIN, 0.06);
  },
};

/** Whether a press here takes hold of the selection. */
function grabsSelection(editor: Editor, { cell, shift, mod }: Pointer): boolean {
  const { selection } = painterStore.get(editor);
  return selection !== undefined && !shift && !mod && cellAt(selection, cell.x, cell.y) !== 0;
}

/** Shift adds to the selection, and Ctrl takes from it. */
function combineSelection(editor: Editor, region: Region, { shift, mod }: Pointer): void {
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
      return previewClip(editor, pen, clip, difference(pointer.cell, start.cell), true);
    },
    hint: () =>
      `Release to move the selection here. ${keyName(editor, 'floor.up')} and ${keyName(editor, 'floor.down')} carry it to another floor; Esc cancels.`,
  };
}

function selectionHint(editor: Editor): string {
  const { z } = painterStore.get(editor);
  const leftOut = editor.world.floor(z)?.layers.some((layer) => !isEditable(layer));
  const rest = leftOut
    ? 'Hidden and locked layers stay where they are.'
    : 'Shift adds and Ctrl takes away.';
  return `Drag the selection to move it; ${turningKeys(editor)}. ${rest}`;
}

/** What the tools that select cells share. `choose` handles a press that is not on the selection. */
function selectingTool(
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
