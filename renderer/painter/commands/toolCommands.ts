import { BrickWall, Dices, Grid2x2 } from 'lucide-react';
import { clamp } from '@shared/math/numbers';
import { Terrain } from '@shared/world/terrain';
import { useView } from '../../app/view';
import type { Command } from '../../commands/command';
import { session } from '../session';
import { chooseBrush, chooseTool, MAX_BRUSH_SIZE, setOptions, usePainter } from '../state';
import { TOOLS } from '../tools';

const BRUSH_MENU = { name: 'Map', section: 1, submenu: 'Brush' } as const;

function terrainCommand(
  terrain: Terrain,
  details: Pick<Command, 'id' | 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    scope: 'map',
    menu: BRUSH_MENU,
    checked() {
      const { brush } = usePainter.getState();
      return brush.kind === 'terrain' && brush.terrain === terrain;
    },
    run: () => chooseBrush({ kind: 'terrain', terrain }),
  };
}

function sizeCommand(id: string, label: string, shortcut: string, by: number): Command {
  const run = (): void =>
    setOptions({ size: clamp(usePainter.getState().options.size + by, 1, MAX_BRUSH_SIZE) });
  return { id, label, scope: 'map', shortcuts: [shortcut], menu: BRUSH_MENU, run };
}

export const toolCommands: readonly Command[] = [
  ...TOOLS.map(({ id, label, icon, shortcut }): Command => ({
    id: `tool.${id}`,
    label,
    icon,
    scope: 'map',
    shortcuts: shortcut ? [shortcut] : [],
    menu: { name: 'Map', section: 1, submenu: 'Tool' },
    checked: () => usePainter.getState().toolId === id,
    run: () => chooseTool(id),
  })),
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
    checked: () => usePainter.getState().options.random,
    run: () => setOptions({ random: !usePainter.getState().options.random }),
  },
  {
    id: 'tool.cancel',
    label: 'Cancel or Deselect',
    scope: 'map',
    shortcuts: ['Escape'],
    enabled: () => !useView.getState().previewMaximized,
    run: () => session.escape(),
  },
];
