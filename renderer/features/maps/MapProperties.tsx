import type { ReactNode } from 'react';
import { updateMap } from '@shared/edit/maps';
import { useEditor, useProject } from '../../editor/store';
import { Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { TextField } from '../../ui/TextField';
import { HolderFields } from '../fields/HolderFields';
import { DarknessFields } from '../light/DarknessFields';
import { describeMap } from './describe';

export function MapProperties({ id }: { readonly id: string }): ReactNode {
  const editor = useEditor();
  const maps = useProject((project) => project.maps);
  const map = maps.find((each) => each.id === id);
  if (!map) return null;
  return (
    <Dialog title="Map" width={380} footer={<DoneButton />}>
      <Field label="Name">
        <TextField
          label="Map name"
          value={map.name}
          onCommit={(name) => editor.edit('Rename Map', (tx) => updateMap(tx, id, { name }))}
        />
      </Field>
      <DarknessFields
        darkness={map.darkness}
        onChange={(darkness, drag) =>
          editor.edit('Set Darkness', (tx) => updateMap(tx, id, { darkness }), drag)
        }
      />
      <HolderFields holder="map" record={map} />
      <p className="muted">
        Holds {describeMap(editor.world.inMap(id))}. The game starts{' '}
        {map === maps[0] ? 'here' : `in “${maps[0]!.name}”`}.
      </p>
    </Dialog>
  );
}
