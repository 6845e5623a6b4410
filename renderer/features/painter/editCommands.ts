import { uniqueNamer } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import { clipBounds, contentRegion, isEditable, isEmptyClip, type Clip } from '@shared/edit/clip';
import { saveStamp } from '@shared/edit/prefabs';
import { inside } from '@shared/edit/region';
import { deleteSelection, liftSelection, selectedClip } from '@shared/edit/selection';
import { stampOf } from '@shared/edit/stamps';
import type { Turn } from '@shared/edit/transform';
import { InputError } from '@shared/errors';
import { newId } from '@shared/ids';
import type { Place } from '@shared/math/geometry';
import {
  ClipboardPaste,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  Scissors,
  Stamp as StampIcon,
  Trash2,
} from 'lucide-react';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import {
  currentSelection,
  deselect,
  selectRegion,
  turnSelection,
} from '../../editor/map/selection';
import { chooseStamp } from '../../editor/map/stampBrush';
import { BRUSH_TOOLS, chooseTool, painterStore } from '../../editor/map/state';
import { attempt, setNotice } from '../../editor/map/status';
import { toolHost } from '../../editor/map/toolHost';
import { askForText } from '../../ui/prompts';
import { canTurnBrush, ORIGIN } from './tools/ink';
import { putDown } from './tools/paste';

interface EditCommand extends Pick<Command, 'label' | 'icon' | 'shortcuts' | 'enabled'> {
  readonly section: number;
  run(editor: Editor): void;
}

/** An edit in the middle of a drag would pull the map from under it, so the drag is called off. */
function editCommand(id: string, { section, run, ...details }: EditCommand): Command {
  return {
    ...details,
    id,
    scope: 'map',
    menu: { name: 'Edit', section },
    run(editor) {
      toolHost(editor).cancelDrag();
      setNotice(editor, undefined);
      attempt(editor, () => run(editor));
    },
  };
}

const hasSelection = (editor: Editor): boolean => currentSelection(editor) !== undefined;
const hasClipboard = (editor: Editor): boolean => painterStore.get(editor).clipboard !== undefined;
const hasSubject = (editor: Editor): boolean =>
  hasSelection(editor) || painterStore.get(editor).brush.kind === 'stamp';

function selectedContent(editor: Editor): Clip {
  const clip = selectedClip(editor.world, currentSelection(editor)!);
  if (isEmptyClip(clip))
    throw new InputError('The selection holds nothing that is visible and unlocked.');
  return clip;
}

function copy(editor: Editor, wasCut: boolean): void {
  const selection = currentSelection(editor)!;
  painterStore.set(editor, {
    clipboard: { clip: selectedContent(editor), wasCut, hasCells: selection.region !== undefined },
  });
  if (!wasCut) return;
  editor.edit('Cut', (tx) => liftSelection(tx, selection));
  deselect(editor);
}

function remove(editor: Editor): void {
  editor.edit('Delete', (tx) => deleteSelection(tx, currentSelection(editor)!));
  deselect(editor);
}

function startPaste(editor: Editor): void {
  deselect(editor);
  painterStore.set(editor, ({ clipboard }) => ({ floating: clipboard, toolId: 'paste' }));
}

function selectAll(editor: Editor): void {
  chooseTool(editor, 'select');
  selectRegion(editor, contentRegion(editor.world, painterStore.get(editor).z));
}

/** The brush while a tool paints with it, and otherwise the selection. */
function stampToSave(editor: Editor): { content: Stamp; from?: Place } {
  const { brush, toolId, z, selection } = painterStore.get(editor);
  if (brush.kind === 'stamp' && (BRUSH_TOOLS.includes(toolId) || !hasSelection(editor)))
    return { content: brush.stamp };
  const clip = selectedContent(editor);
  return { content: stampOf(editor.world, clip), from: selection && { ...clipBounds(clip), z } };
}

function layersLeftOut(editor: Editor): string[] {
  const { z, selection = new Map() } = painterStore.get(editor);
  return (editor.world.floor(z)?.layers ?? [])
    .filter(
      (layer) => !isEditable(layer) && inside(editor.world.grid(z, layer.id), selection).size > 0,
    )
    .map(({ name }) => `“${name}”`);
}

function askToSaveStamp(editor: Editor): void {
  const { content, from } = stampToSave(editor);
  const uniqueName = uniqueNamer(Array.from(editor.world.stamps.values(), ({ name }) => name));
  const left = from ? layersLeftOut(editor) : [];
  const note =
    left.length > 0 ? ` It leaves out what is hidden or locked: ${left.join(', ')}.` : '';
  void askForText({
    title: 'Save as stamp',
    action: 'Save',
    label: 'Name',
    message: `A stamp of ${content.width} × ${content.height} cells, kept with the project.${note}`,
    onSubmit(name) {
      const named = { ...content, id: newId(), name: uniqueName(name || 'Stamp') };
      const stamp = editor.edit('Save Stamp', (tx) => saveStamp(tx, named, from));
      deselect(editor);
      chooseStamp(editor, stamp);
    },
  });
}

function turnCommand(turn: Turn, details: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  return editCommand(`edit.${turn}`, {
    ...details,
    section: 12,
    enabled: (editor) =>
      hasSelection(editor) ||
      canTurnBrush(editor) ||
      ['paste', 'entity'].includes(painterStore.get(editor).toolId),
    run: (editor) =>
      void (toolHost(editor).tool.turn?.(editor, turn) || turnSelection(editor, turn)),
  });
}

export const editCommands: readonly Command[] = [
  editCommand('edit.cut', {
    label: 'Cut',
    icon: Scissors,
    shortcuts: ['Mod+X'],
    section: 10,
    enabled: hasSelection,
    run: (editor) => copy(editor, true),
  }),
  editCommand('edit.copy', {
    label: 'Copy',
    icon: Copy,
    shortcuts: ['Mod+C'],
    section: 10,
    enabled: hasSelection,
    run: (editor) => copy(editor, false),
  }),
  editCommand('edit.paste', {
    label: 'Paste',
    icon: ClipboardPaste,
    shortcuts: ['Mod+V'],
    section: 10,
    enabled: hasClipboard,
    run: startPaste,
  }),
  editCommand('edit.pasteInPlace', {
    label: 'Paste in Place',
    shortcuts: ['Mod+Shift+V'],
    section: 10,
    enabled: hasClipboard,
    run: (editor) => putDown(editor, painterStore.get(editor).clipboard!, ORIGIN),
  }),
  editCommand('edit.delete', {
    label: 'Delete Selection',
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    section: 10,
    enabled: hasSelection,
    run: remove,
  }),
  editCommand('edit.selectAll', {
    label: 'Select All',
    shortcuts: ['Mod+A'],
    section: 11,
    run: selectAll,
  }),
  editCommand('edit.deselect', {
    label: 'Select None',
    shortcuts: ['Mod+Shift+A'],
    section: 11,
    enabled: hasSelection,
    run: deselect,
  }),
  // Each icon is named after its mirror line, which lies across the direction of the flip.
  turnCommand('flipX', { label: 'Flip Horizontally', icon: FlipVertical2, shortcuts: ['X'] }),
  turnCommand('flipY', { label: 'Flip Vertically', icon: FlipHorizontal2, shortcuts: ['Y'] }),
  turnCommand('clockwise', { label: 'Rotate Right', icon: RotateCw, shortcuts: ['Z'] }),
  turnCommand('anticlockwise', { label: 'Rotate Left', icon: RotateCcw, shortcuts: ['Shift+Z'] }),
  editCommand('stamp.save', {
    label: 'Save as Stamp…',
    icon: StampIcon,
    shortcuts: ['Shift+S'],
    section: 13,
    enabled: hasSubject,
    run: askToSaveStamp,
  }),
];
