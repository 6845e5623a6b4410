import { Dices } from 'lucide-react';
import { clamp } from '@shared/math/numbers';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { toolHost } from '../../editor/map/toolHost';
import { viewStore } from '../../editor/view';
import { brushSize, MAX_BRUSH_SIZE, randomCells } from './tools/brushOptions';

const BRUSH_MENU = { name: 'Map', section: 1, submenu: 'Brush' } as const;

function sizeCommand(id: string, label: string, shortcut: string, by: number): Command {
  const run = (editor: Editor): void =>
    brushSize.set(editor, clamp(brushSize.get(editor) + by, 1, MAX_BRUSH_SIZE));
  return { id, label, scope: 'map', shortcuts: [shortcut], menu: BRUSH_MENU, run };
}

export const toolCommands: readonly Command[] = [
  sizeCommand('brush.larger', 'Larger Brush', ']', 1),
  sizeCommand('brush.smaller', 'Smaller Brush', '[', -1),
  {
    id: 'brush.random',
    label: 'Random Cells of the Stamp',
    icon: Dices,
    scope: 'map',
    shortcuts: ['D'],
    menu: BRUSH_MENU,
    checked: randomCells.get,
    run: (editor) => randomCells.set(editor, !randomCells.get(editor)),
  },
  {
    id: 'tool.cancel',
    label: 'Cancel or Deselect',
    scope: 'map',
    shortcuts: ['Escape'],
    enabled: (editor) => !viewStore.get(editor).previewMaximized,
    run: (editor) => toolHost(editor).escape(),
  },
];
