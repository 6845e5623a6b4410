import { updateFloor } from '@shared/edit/floors';
import type { Floor } from '@shared/world/floor';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { BACKDROP } from '../../game/view';
import { Button } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { TextField } from '../../ui/TextField';
import { HolderFields } from '../fields/HolderFields';
import { DarknessFields } from '../light/DarknessFields';

export function FloorDialog({ z }: { readonly z: number }): ReactNode {
  const editor = useEditor();
  const floor = useProject((project) => project.floor(z));
  const close = useCloseDialog();
  if (!floor) return null;
  const change = (label: string, changes: Partial<Floor>, drag?: string): void =>
    editor.edit(label, (tx) => updateFloor(tx, z, changes), drag);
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
      <Field label="Background">
        <input
          type="color"
          className="input"
          aria-label="Background"
          value={floor.background ?? BACKDROP}
          onChange={({ target }) =>
            change('Set Background', { background: target.value }, `background ${floor.id}`)
          }
        />
        <Button
          disabled={!floor.background}
          onClick={() => change('Clear Background', { background: undefined })}
        >
          None
        </Button>
      </Field>
      <DarknessFields
        darkness={floor.darkness}
        inherited={editor.world.map.darkness}
        onChange={(darkness, drag) => change('Set Darkness', { darkness }, drag)}
      />
      <HolderFields holder="floor" record={floor} />
    </Dialog>
  );
}
