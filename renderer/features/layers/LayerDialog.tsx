import { groupLayer, groupsOf } from '@shared/edit/layers';
import { LIMITS } from '@shared/limits';
import { hasOpenEye, type Layer } from '@shared/world/floor';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field, Segmented, Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { NumberField } from '../../ui/NumberField';
import { NumberSlider } from '../../ui/Slider';
import { TextField } from '../../ui/TextField';
import { HolderFields } from '../fields/HolderFields';
import { askForNewGroup, changeLayers, shownLayers } from './actions';
import { atDepth, depthOf, DEPTHS } from './depths';

const NO_TINT = '#ffffff';

export function LayerDialog({ z, id }: { readonly z: number; readonly id: string }): ReactNode {
  const editor = useEditor();
  const layer = useProject((project) => project.floor(z)?.layers.find((each) => each.id === id));
  if (!layer) return null;
  const change = (changes: Partial<Layer>, mergeKey?: string): void =>
    changeLayers(editor, 'Edit Layer', [layer], changes, mergeKey);
  const groups = [{ value: '', label: 'None' }, ...groupsOf(shownLayers(editor))];
  return (
    <Dialog title="Layer" width={400} footer={<DoneButton />}>
      <Field label="Name">
        <TextField label="Layer name" value={layer.name} onCommit={(name) => change({ name })} />
      </Field>
      <Field label="Group">
        <Select
          label="Group"
          value={layer.group ?? ''}
          options={groups}
          onChange={(group) =>
            editor.edit('Group Layer', (tx) => groupLayer(tx, z, id, group || undefined))
          }
        />
        <Button onClick={() => void askForNewGroup(editor, z, id)}>New…</Button>
      </Field>
      <Field label="Depth">
        <Segmented
          label="Depth"
          value={depthOf(layer).value}
          options={DEPTHS}
          onChange={(depth) => change(atDepth(depth))}
        />
      </Field>
      <Field label="">
        <p className="muted">{depthOf(layer).hint}</p>
      </Field>
      <Field label="Shown">
        <Checkbox
          label="While I edit"
          checked={hasOpenEye(layer)}
          onChange={(shown) => change({ shown })}
        />
        <Checkbox
          label="In the game"
          checked={layer.visible}
          onChange={(visible) => change({ visible })}
        />
      </Field>
      <Field label="Locked">
        <Checkbox
          label="Locked"
          hideLabel
          checked={layer.locked}
          onChange={(locked) => change({ locked })}
        />
      </Field>
      <Field label="Opacity, %">
        <NumberSlider
          label="Opacity"
          min={0}
          max={100}
          step={5}
          value={Math.round(layer.opacity * 100)}
          onChange={(percent, drag) => change({ opacity: percent / 100 }, drag)}
        />
      </Field>
      <Field label="Tint">
        <ColorField
          label="Tint"
          value={layer.tint ?? NO_TINT}
          onChange={(tint, key) => change({ tint: tint === NO_TINT ? undefined : tint }, key)}
          onClear={layer.tint ? () => change({ tint: undefined }) : undefined}
        />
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
      <HolderFields holder="layer" record={layer} />
    </Dialog>
  );
}
