import { BrickWall, Dices, Grid2x2 } from 'lucide-react';
import { clamp } from '@shared/math/numbers';
import { Terrain } from '@shared/world/terrain';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { chooseBrush, painterStore } from '../../editor/map/state';
import { toolHost } from '../../editor/map/toolHost';
import { viewStore } from '../../editor/view';
import { brushSize, MAX_BRUSH_SIZE, randomCells } from './tools/brushOptions';

const BRUSH_MENU = { name: 'Map', section: 1, submenu: 'Brush' } as const;

function terrainCommand(
  terrain: Terrain,
  details: Pick<Command, 'id' | 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    scope: 'map',
    menu: BRUSH_MENU,
    checked(editor) {
      const { brush } = painterStore.get(editor);
      return brush.kind === 'terrain' && brush.terrain === terrain;
    },
    run: (editor) => chooseBrush(editor, { kind: 'terrain', terrain }),
  };
}

function sizeCommand(id: string, label: string, shortcut: string, by: number): Command {
  const run = (editor: Editor): void =>
    brushSize.set(editor, clamp(brushSize.get(editor) + by, 1, MAX_BRUSH_SIZE));
  return { id, label, scope: 'map', shortcuts: [shortcut], menu: BRUSH_MENU, run };
}

export const toolCommands: readonly Command[] = [
  terrainCommand(Terrain.Floor, {
    id: 'brush.floor',
    label: 'Paint Floor',
    icon: Grid2x2,
    shortcuts: ['1'],
  }),
  terrainCommand(Terrain.Wall, {
    id: 'brush.wall',
    label: 'Paint Wall',
    icon: BrickWall,
    shortcuts: ['2'],
  }),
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
