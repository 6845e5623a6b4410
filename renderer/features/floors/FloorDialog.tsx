import type { ReactNode } from 'react';
import { updateFloor } from '@shared/edit/floors';
import type { Floor } from '@shared/world/floor';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { TextField } from '../../ui/TextField';
import { HolderFields } from '../fields/HolderFields';

export function FloorDialog({ z }: { readonly z: number }): ReactNode {
  const editor = useEditor();
  const floor = useProject((project) => project.floor(z));
  const close = useCloseDialog();
  if (!floor) return null;
  const change = (label: string, changes: Partial<Floor>): void =>
    editor.edit(label, (tx) => updateFloor(tx, z, changes));
  return (
    <Dialog
      title={`Floor ${z}`}
      width={400}
      footer={
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      }
    >
      <Field label="Name">
        <TextField
          label="Floor name"
          placeholder={`Floor ${z}`}
          value={floor.name}
          onCommit={(name) => change('Rename Floor', { name: name.trim() })}
        />
      </Field>
      <Field label="Terrain">
        <Checkbox
          label="Drawn under the tile layers"
          checked={!floor.hideTerrain}
          onChange={(drawn) =>
            change(drawn ? 'Show Terrain' : 'Hide Terrain', {
              hideTerrain: drawn ? undefined : true,
            })
          }
        />
      </Field>
      <HolderFields holder="floor" record={floor} />
    </Dialog>
  );
}
