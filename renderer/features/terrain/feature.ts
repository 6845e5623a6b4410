import { isBaseTerrain, Terrain, terrainRows, terrainTable } from '@shared/world/terrain';
import { BrickWall, Grid2x2, Plus, SlidersHorizontal } from 'lucide-react';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { chooseBrush, painterStore } from '../../editor/map/state';
import type { Feature } from '../feature';
import { spokenName } from '../fields/labels';
import { addStarter, addStarterLooks, askForTerrain } from './actions';
import { brushCommandId, heldTerrain, takeUp, terrainBrushes, type TerrainBrush } from './brushes';
import { findableTerrains } from './findables';
import './terrain.css';
import { editTerrains } from './editTerrains';
import { TerrainTab } from './TerrainTab';

const TERRAIN_MENU = { name: 'Map', section: 1, submenu: 'Terrain' } as const;

function baseCommand(
  terrain: number,
  details: Pick<Command, 'id' | 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    scope: 'map',
    menu: TERRAIN_MENU,
    checked: (editor) => heldTerrain(editor)?.value === terrain,
    run: (editor) => chooseBrush(editor, { kind: 'terrain', terrain }),
  };
}

function brushCommand(brush: TerrainBrush): Command {
  return {
    id: brushCommandId(brush),
    label: `Paint ${spokenName(brush.name)}`,
    scope: 'map',
    shortcuts: brush.shortcut ? [brush.shortcut] : [],
    menu: TERRAIN_MENU,
    checked: (editor) => brush.rows.includes(heldTerrain(editor)!),
    run: (editor) => takeUp(editor, brush),
  };
}

/** A terrain can be deleted, or its adding undone, while it is in hand. */
function dropLostBrush(editor: Editor): void {
  const held = heldTerrain(editor);
  if (held && !isBaseTerrain(held.value) && !terrainRows(editor.world.settings).includes(held))
    painterStore.set(editor, { brush: { kind: 'terrain', terrain: Terrain.Floor } });
}

export const terrainFeature: Feature = {
  commands: [
    {
      id: 'terrain.add',
      label: 'New Terrain…',
      icon: Plus,
      scope: 'project',
      menu: TERRAIN_MENU,
      run: (editor) => askForTerrain(editor, editTerrains),
    },
    {
      id: 'terrain.edit',
      label: 'Edit Terrain…',
      icon: SlidersHorizontal,
      scope: 'project',
      menu: TERRAIN_MENU,
      run: (editor) => editTerrains(heldTerrain(editor)?.value),
    },
    {
      id: 'terrain.addStarter',
      label: 'Add Starter Terrain',
      scope: 'project',
      menu: TERRAIN_MENU,
      run: addStarter,
    },
    {
      id: 'terrain.addStarterLooks',
      label: 'Add Starter Art for Chests, Gates, Items and Torches',
      scope: 'project',
      menu: { name: 'Assets', section: 80 },
      run: addStarterLooks,
    },
    baseCommand(Terrain.Floor, {
      id: 'brush.floor',
      label: 'Paint Floor',
      icon: Grid2x2,
      shortcuts: ['1'],
    }),
    baseCommand(Terrain.Wall, {
      id: 'brush.wall',
      label: 'Paint Wall',
      icon: BrickWall,
      shortcuts: ['2'],
    }),
  ],
  findables: findableTerrains,
  changingCommands: (editor) =>
    (editor ? terrainBrushes(terrainTable(editor.world.settings)) : [])
      .filter(({ rows }) => !isBaseTerrain(rows[0]!.value))
      .map(brushCommand),
  panels: [{ slot: 'sidebar', name: 'Terrain', Content: TerrainTab }],
  attach: (editor) =>
    void editor.world.changed.subscribe(({ settings }) => settings && dropLostBrush(editor)),
};
