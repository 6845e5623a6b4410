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
import { uniqueNamer } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import { contentRegion, isEmptyClip, type Clip } from '@shared/edit/clip';
import { deleteSelection, liftSelection, selectedClip } from '@shared/edit/selection';
import { stampOf } from '@shared/edit/stamps';
import type { Turn } from '@shared/edit/transform';
import { InputError } from '@shared/errors';
import { newId } from '@shared/ids';
import type { Command } from '../../commands/command';
import { currentProject, edit } from '../../document/store';
import { askForText } from '../../ui/prompts';
import { currentSelection, deselect, selectRegion, turnSelection } from '../selection';
import { session } from '../session';
import { BRUSH_TOOLS, chooseBrush, chooseTool, usePainter } from '../state';
import { attempt, setNotice } from '../status';
import { ORIGIN } from '../tools/ink';
import { putDown } from '../tools/paste';

interface EditCommand extends Pick<Command, 'label' | 'icon' | 'shortcuts' | 'enabled'> {
  readonly section: number;
  run(): void;
}

/** An edit in the middle of a drag would pull the map from under it, so the drag is called off. */
function editCommand(id: string, { section, run, ...details }: EditCommand): Command {
  return {
    ...details,
    id,
    scope: 'map',
    menu: { name: 'Edit', section },
    run() {
      session.cancelDrag();
      setNotice(undefined);
      attempt(run);
    },
  };
}

const hasSelection = (): boolean => currentSelection() !== undefined;
const hasClipboard = (): boolean => usePainter.getState().clipboard !== undefined;
const hasSubject = (): boolean => hasSelection() || usePainter.getState().brush.kind === 'stamp';

function selectedContent(): Clip {
  const clip = selectedClip(currentProject(), currentSelection()!);
  if (isEmptyClip(clip))
    throw new InputError('The selection holds nothing that is visible and unlocked.');
  return clip;
}

function copy(wasCut: boolean): void {
  const selection = currentSelection()!;
  usePainter.setState({
    clipboard: { clip: selectedContent(), wasCut, hasCells: selection.region !== undefined },
  });
  if (!wasCut) return;
  edit('Cut', (tx) => liftSelection(tx, selection));
  deselect();
}

function remove(): void {
  edit('Delete', (tx) => deleteSelection(tx, currentSelection()!));
  deselect();
}

function startPaste(): void {
  deselect();
  usePainter.setState(({ clipboard }) => ({ floating: clipboard, toolId: 'paste' }));
}

function selectAll(): void {
  chooseTool('select');
  selectRegion(contentRegion(currentProject(), usePainter.getState().z));
}

/** The brush while a tool paints with it, and otherwise the selection. */
function stampToSave(): Stamp {
  const { brush, toolId } = usePainter.getState();
  if (brush.kind === 'stamp' && (BRUSH_TOOLS.includes(toolId) || !hasSelection()))
    return brush.stamp;
  return stampOf(currentProject(), selectedContent());
}

function saveStamp(): void {
  const content = stampToSave();
  const uniqueName = uniqueNamer(Array.from(currentProject().stamps.values(), ({ name }) => name));
  void askForText({
    title: 'Save as stamp',
    action: 'Save',
    label: 'Name',
    message: `A stamp of ${content.width} × ${content.height} cells, kept with the project.`,
    onSubmit(name) {
      const stamp = { ...content, id: newId(), name: uniqueName(name || 'Stamp') };
      edit('Save stamp', (tx) => tx.put('stamps', stamp));
      deselect();
      chooseBrush({ kind: 'stamp', stamp });
    },
  });
}

function turnCommand(turn: Turn, details: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  return editCommand(`edit.${turn}`, {
    ...details,
    section: 12,
    enabled: () => hasSubject() || ['paste', 'entity'].includes(usePainter.getState().toolId),
    run: () => void (session.tool.turn?.(turn) || turnSelection(turn)),
  });
}

export const editCommands: readonly Command[] = [
  editCommand('edit.cut', {
    label: 'Cut',
    icon: Scissors,
    shortcuts: ['Mod+X'],
    section: 10,
    enabled: hasSelection,
    run: () => copy(true),
  }),
  editCommand('edit.copy', {
    label: 'Copy',
    icon: Copy,
    shortcuts: ['Mod+C'],
    section: 10,
    enabled: hasSelection,
    run: () => copy(false),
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
    run: () => putDown(usePainter.getState().clipboard!, ORIGIN),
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
    run: saveStamp,
  }),
];
