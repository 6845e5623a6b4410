import { clipBounds, type Clip } from '@shared/edit/clip';
import { isOffMap, withDoorsLinedUp } from '@shared/edit/paste';
import { placeSelection } from '@shared/edit/selection';
import { shiftClip, turnClip } from '@shared/edit/transform';
import type { Point, Rect } from '@shared/math/geometry';
import { findHeroStart, isHeroStart } from '@shared/world/kinds';
import { ClipboardPaste } from 'lucide-react';
import type { Editor } from '../../../editor/editor';
import { selectPlaced } from '../../../editor/map/selection';
import { chooseTool, painterStore, type Clipping } from '../../../editor/map/state';
import { lastResult, type Tool } from '../../../editor/map/tool';
import { selectionButtons } from '../../../editor/map/toolOptions';
import { notify } from '../../../ui/toasts';
import { previewClip } from './ink';
import { turningKeys } from './turningKeys';

const lastBounds = lastResult<Rect>();

/** The shift that puts a clip's middle on a cell. */
function shiftTo(editor: Editor, cell: Point, clip: Clip): Point {
  const { x, y, width, height } = lastBounds(editor, [clip], () => clipBounds(clip));
  return { x: cell.x - x - (width >> 1), y: cell.y - y - (height >> 1) };
}

function selectingToolFor({ hasCells }: Clipping): string {
  return hasCells ? 'select' : 'selectEntities';
}

/** Pastes on the current floor, and leaves the result selected. */
export function putDown(editor: Editor, clipping: Clipping, by: Point): void {
  const { z } = painterStore.get(editor);
  const clip = withDoorsLinedUp(editor.world, z, shiftClip(clipping.clip, by));
  const hadStart = findHeroStart(editor.world) !== undefined;
  const how = { hasCells: clipping.hasCells, keepIds: clipping.wasCut };
  selectPlaced(
    editor,
    editor.edit('Paste', (tx) => placeSelection(tx, z, clip, how)),
  );

  if (hadStart && clip.entities.some((entity) => isHeroStart(editor.world.settings, entity)))
    notify('The hero start was left out, since this map has one.');
  chooseTool(editor, selectingToolFor(clipping));
}

/** Active from Paste until the click that puts the content down. */
export const pasteTool: Tool = {
  id: 'paste',
  label: 'Paste',
  icon: ClipboardPaste,
  options: [selectionButtons],
  hint: (editor) => `Click to paste, on any floor or map. ${turningKeys(editor)}, Esc cancels.`,
  press(editor, { cell }) {
    const { floating } = painterStore.get(editor);
    if (floating) putDown(editor, floating, shiftTo(editor, cell, floating.clip));
    return undefined;
  },
  preview(editor, pen, { cell }) {
    const { floating } = painterStore.get(editor);
    if (!floating) return undefined;
    const { clip, wasCut } = floating;
    return previewClip(
      editor,
      pen,
      clip,
      shiftTo(editor, cell, clip),
      wasCut && isOffMap(editor.world, clip),
    );
  },
  turn(editor, turn) {
    const { floating } = painterStore.get(editor);
    if (floating)
      painterStore.set(editor, {
        floating: { ...floating, clip: turnClip(editor.world.settings, floating.clip, turn) },
      });
    return true;
  },
  escape(editor) {
    const { floating } = painterStore.get(editor);
    chooseTool(editor, floating ? selectingToolFor(floating) : 'select');
    return true;
  },
  leave: (editor) => painterStore.set(editor, { floating: undefined }),
};
