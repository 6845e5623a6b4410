import {
  ArrowLeft,
  ArrowRight,
  Copy,
  Flag,
  Globe,
  Pencil,
  Plus,
  Settings2,
  Trash2,
} from 'lucide-react';
import { wrap } from '@shared/math/numbers';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { togglingOverview } from '../overview/hooks';
import { askForNewMap, copyMap, removeMap, renameMap, reorderMap } from './actions';
import { MapSwitcher } from './MapSwitcher';
import { findablePlaces } from './places';
import { WorldView } from './WorldView';
import './maps.css';

const MapProperties = onDemand(async () => (await import('./MapProperties')).MapProperties);

const MENU = { name: 'Map', section: 60, submenu: 'Maps' } as const;

function placeOf({ world }: Editor): number {
  return world.maps.indexOf(world.map);
}

function mapCommand(
  id: string,
  label: string,
  icon: Command['icon'],
  run: Command['run'],
  enabled?: Command['enabled'],
): Command {
  return { id: `maps.${id}`, label, icon, scope: 'project', menu: MENU, run, enabled };
}

function moveCommand(
  id: string,
  label: string,
  icon: Command['icon'],
  to: (from: number) => number,
): Command {
  return mapCommand(
    id,
    label,
    icon,
    (editor) => reorderMap(editor, editor.world.map.id, to(placeOf(editor))),
    (editor) => ![undefined, editor.world.map].includes(editor.world.maps[to(placeOf(editor))]),
  );
}

function stepCommand(id: string, label: string, shortcut: string, step: number): Command {
  return {
    id: `world.${id}`,
    label,
    scope: 'map',
    shortcuts: [shortcut],
    menu: MENU,
    enabled: ({ world }) => world.maps.length > 1,
    run(editor) {
      const { maps } = editor.world;
      editor.showMap(maps[wrap(placeOf(editor) + step, maps.length)]!.id);
    },
  };
}

export const mapsFeature: Feature = {
  commands: [
    mapCommand('add', 'Add Map…', Plus, askForNewMap),
    mapCommand('rename', 'Rename Map…', Pencil, renameMap),
    mapCommand('properties', 'Map Properties…', Settings2, ({ world }) =>
      showDialog(<MapProperties id={world.map.id} />),
    ),
    mapCommand('duplicate', 'Duplicate Map', Copy, copyMap),
    moveCommand('first', 'Start the Game in This Map', Flag, () => 0),
    moveCommand('earlier', 'Move Map Earlier', ArrowLeft, (from) => from - 1),
    moveCommand('later', 'Move Map Later', ArrowRight, (from) => from + 1),
    mapCommand('delete', 'Delete Map…', Trash2, removeMap, ({ world }) => world.maps.length > 1),
    stepCommand('next', 'Next Map', 'Alt+PageDown', 1),
    stepCommand('previous', 'Previous Map', 'Alt+PageUp', -1),
    {
      id: 'world.view',
      label: 'World View',
      icon: Globe,
      scope: 'project',
      shortcuts: ['Mod+4'],
      menu: { name: 'View', section: 0 },
      ...togglingOverview('world'),
    },
  ],
  findables: findablePlaces,
  panels: [
    { slot: 'topBar', name: 'The map switcher', Content: MapSwitcher },
    { slot: 'map', name: 'The world view', Content: WorldView },
  ],
};
