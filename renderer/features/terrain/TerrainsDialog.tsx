import { isVoid, Terrain, terrainTable } from '@shared/world/terrain';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { askForTerrain } from './actions';
import { TerrainEditor } from './TerrainEditor';
import { TerrainThumb } from './TerrainThumb';

function TerrainsDialog({ first }: { readonly first: number }): ReactNode {
  const editor = useEditor();
  const table = useProject((project) => terrainTable(project.settings));
  const [chosen, setChosen] = useState(first);
  const rows = table.rows.filter(({ value }) => !isVoid(value));
  const row = rows.find(({ value }) => value === chosen) ?? table.at(Terrain.Floor);
  return (
    <Dialog
      title="Terrain"
      width={900}
      footer={
        <Button variant="primary" autoFocus onClick={useCloseDialog()}>
          Done
        </Button>
      }
    >
      <div className="terrains">
        <div className="stack">
          <Button icon={Plus} onClick={() => askForTerrain(editor, setChosen)}>
            New terrain
          </Button>
          <ul className="scroll" aria-label="Terrains">
            {rows.map((each) => (
              <li key={each.value}>
                <button
                  type="button"
                  className="list-row"
                  aria-current={each === row}
                  ref={each === row ? reveal : undefined}
                  onClick={() => setChosen(each.value)}
                >
                  <TerrainThumb row={each} size={16} />
                  <span className="truncate grow">{each.name}</span>
                  <kbd aria-hidden>{each.symbol}</kbd>
                </button>
              </li>
            ))}
          </ul>
        </div>
        <TerrainEditor key={row.value} table={table} row={row} />
      </div>
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function editTerrains(first: number = Terrain.Floor): void {
  void showDialog(<TerrainsDialog first={first} />);
}
