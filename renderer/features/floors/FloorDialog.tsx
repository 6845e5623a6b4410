import { updateFloor } from '@shared/edit/floors';
import type { Floor } from '@shared/world/floor';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { BACKDROP } from '../../game/view';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { TextField } from '../../ui/TextField';
import { HolderFields } from '../fields/HolderFields';
import { DarknessFields } from '../light/DarknessFields';

export function FloorDialog({ z }: { readonly z: number }): ReactNode {
  const editor = useEditor();
  const floor = useProject((project) => project.floor(z));
  if (!floor) return null;
  const change = (label: string, changes: Partial<Floor>, drag?: string): void =>
    editor.edit(label, (tx) => updateFloor(tx, z, changes), drag);
  return (
    <Dialog title={`Floor ${z}`} width={400} footer={<DoneButton />}>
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
        <ColorField
          label="Background"
          value={floor.background ?? BACKDROP}
          onChange={(background, key) => change('Set Background', { background }, key)}
          onClear={
            floor.background
              ? () => change('Clear Background', { background: undefined })
              : undefined
          }
        />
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
