import type { ReactNode } from 'react';
import { updateLayer } from '@shared/edit/layers';
import { LIMITS } from '@shared/limits';
import type { Layer } from '@shared/world/floor';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { NumberField } from '../../ui/NumberField';
import { TextField } from '../../ui/TextField';

export function LayerDialog({ z, id }: { readonly z: number; readonly id: string }): ReactNode {
  const editor = useEditor();
  const layer = useProject((project) => project.floor(z)?.layers.find((each) => each.id === id));
  const close = useCloseDialog();
  if (!layer) return null;
  const change = (changes: Partial<Layer>): void =>
    editor.edit('Edit Layer', (tx) => updateLayer(tx, z, id, changes));
  return (
    <Dialog
      title="Layer"
      width={360}
      footer={
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      }
    >
      <Field label="Name">
        <TextField label="Layer name" value={layer.name} onCommit={(name) => change({ name })} />
      </Field>
      <Field label="Offset, px">
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Offset ${axis}`}
            integer
            min={-LIMITS.tileSize}
            max={LIMITS.tileSize}
            value={layer.offset[axis]}
            onCommit={(value) => change({ offset: { ...layer.offset, [axis]: value } })}
          />
        ))}
      </Field>
    </Dialog>
  );
}
