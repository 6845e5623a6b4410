import { isVoid, Terrain, terrainTable } from '@shared/world/terrain';
import { useState, type ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { askForTerrain } from './actions';
import { TerrainEditor } from './TerrainEditor';
import { TerrainThumb } from './TerrainThumb';

export function TerrainsDialog({ first }: { readonly first: number }): ReactNode {
  const editor = useEditor();
  const table = useProject((project) => terrainTable(project.settings));
  const [chosen, setChosen] = useState(first);
  const rows = table.rows.filter(({ value }) => !isVoid(value));
  const row = rows.find(({ value }) => value === chosen) ?? table.at(Terrain.Floor);
  return (
    <Dialog title="Terrain" width={900} footer={<DoneButton autoFocus />}>
      <DefinitionList
        label="Terrains"
        items={rows}
        chosen={row}
        onChoose={({ value }) => setChosen(value)}
        addLabel="New terrain…"
        onAdd={() => askForTerrain(editor, setChosen)}
        rowOf={(each) => (
          <>
            <TerrainThumb row={each} size={24} />
            <span className="truncate grow">{each.name}</span>
            <kbd aria-hidden>{each.symbol}</kbd>
          </>
        )}
      >
        <TerrainEditor key={row.value} table={table} row={row} />
      </DefinitionList>
    </Dialog>
  );
}
