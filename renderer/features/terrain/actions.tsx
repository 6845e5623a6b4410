import type { ProjectAsset } from '@shared/assets/asset';
import { addLogicLooks, missingLogicTypes } from '@shared/edit/starterLooks';
import {
  addStarterTerrain,
  missingStarterArt,
  missingStarterTerrains,
} from '@shared/edit/starterTerrain';
import { addTerrain, deleteTerrain, terrainStem, terrainUses } from '@shared/edit/terrains';
import {
  isStairs,
  STARTER_TERRAINS,
  Terrain,
  terrainRows,
  type TerrainRow,
} from '@shared/world/terrain';
import { useState, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../../editor/store';
import { viewStore } from '../../editor/view';
import { invoke } from '../../platform/ipc';
import { Field, Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Answers } from '../../ui/DialogButtons';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { askForText } from '../../ui/prompts';
import { notify } from '../../ui/toasts';
import { Uses } from '../library/vocabulary/Uses';
import { chooseTerrain } from './brushes';

async function fetchStarterArt(editor: Editor, types: string[]): Promise<ProjectAsset[]> {
  const art = await invoke('import.starterArt', types);
  // A path may have held other pixels since the project was opened.
  for (const file of new Set(art.map(({ frames }) => frames[0]!.file))) editor.sprites.reload(file);
  return art;
}

export async function addStarterLooks(editor: Editor): Promise<void> {
  const missing = missingLogicTypes(editor.world);
  if (missing.length === 0) return void notify('The project has art for all of these already.');
  const art = await fetchStarterArt(editor, missing);
  const added = editor.edit('Add Starter Art', (tx) => addLogicLooks(tx, art));
  notify(`Added art for ${added.join(', ')}.`, 'success');
}

export async function addStarter(editor: Editor): Promise<void> {
  if (missingStarterTerrains(editor.world).length === 0)
    return void notify('The project has every starter terrain already.');
  const art = await fetchStarterArt(editor, missingStarterArt(editor.world));
  const added = editor.edit('Add Starter Terrain', (tx) => addStarterTerrain(tx, art));
  const moved = added.filter(
    (row) =>
      !STARTER_TERRAINS.some(({ name, symbol }) => name === row.name && symbol === row.symbol),
  );
  const notes = moved.map(
    ({ name, symbol }) => ` The usual symbol of ${name} was taken, so it has ${symbol}.`,
  );
  viewStore.set(editor, { sidebar: 'Terrain' });
  notify(`Added ${[...new Set(added.map(terrainStem))].join(', ')}.${notes.join('')}`, 'success');
}

export function askForTerrain(editor: Editor, onAdded: (value: number) => void): void {
  void askForText({
    title: 'New terrain',
    label: 'Name',
    action: 'Add',
    onSubmit(name) {
      const row = editor.edit('Add Terrain', (tx) => addTerrain(tx, name));
      chooseTerrain(editor, row);
      onAdded(row.value);
    },
  });
}

function DeleteDialog({ row }: { readonly row: TerrainRow }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const [uses] = useState(() => terrainUses(editor.world, row.value));
  const [heir, setHeir] = useState(row.under ?? Terrain.Floor);
  const heirs = terrainRows(editor.world.settings).filter(
    ({ value }) => value !== row.value && !isStairs(value),
  );
  function accept(): void {
    editor.edit('Delete Terrain', (tx) => deleteTerrain(tx, row.value, heir));
    close();
  }
  const footer = (
    <Answers variant="danger" onClick={accept}>
      Delete
    </Answers>
  );
  return (
    <Dialog title={`Delete the terrain “${row.name}”?`} footer={footer}>
      <Uses uses={uses} lead="Used by:" />
      {uses.length > 0 && (
        <Field label="Cells become">
          <Select
            label="Cells become"
            value={String(heir)}
            options={terrainOptions(heirs)}
            onChange={(value) => setHeir(Number(value))}
          />
        </Field>
      )}
    </Dialog>
  );
}

export function askToDelete(row: TerrainRow): void {
  void showDialog(<DeleteDialog row={row} />);
}

export function terrainOptions(rows: readonly TerrainRow[]): { value: string; label: string }[] {
  return rows.map(({ value, name }) => ({ value: String(value), label: name }));
}
