import type { ReactNode } from 'react';
import { own } from '@shared/collections';
import { fieldsOfOwner } from '@shared/document/holders';
import { setHolderValue } from '@shared/edit/fields';
import {
  withDefaults,
  withItem,
  type FieldDefinition,
  type FieldHolder,
  type FieldValue,
  type FieldValues,
} from '@shared/world/fields';
import { useEditor, useProject } from '../../editor/store';
import { closeDialogs, showDialog, useDialogs } from '../../ui/dialogs';
import { AddSoundFields } from './AddSoundFields';
import { FieldsForm } from './FieldsForm';
import { pickEntity } from './pickEntity';

interface HolderFieldsProps {
  readonly holder: FieldHolder;
  /** The map, floor or layer, as it is now. */
  readonly record: { readonly id: string; readonly fields?: FieldValues };
}

/** The fields of one map, floor or layer, for its dialog. */
export function HolderFields({ holder, record }: HolderFieldsProps): ReactNode {
  const editor = useEditor();
  const fields = fieldsOfOwner(
    useProject((project) => project.settings),
    holder,
  );
  const values = withDefaults(fields, record.fields);
  const set = (name: string, value: FieldValue, mergeKey?: string): void =>
    editor.edit(
      `Edit ${name}`,
      (tx) => setHolderValue(tx, holder, record.id, name, value),
      mergeKey,
    );

  /** The dialog stands aside for the click, and comes back. */
  function link(field: FieldDefinition): void {
    const { dialogs } = useDialogs.getState();
    closeDialogs();
    pickEntity(editor, (id) => {
      if (id !== undefined) set(field.name, withItem(field, own(values, field.name), id));
      for (const { content } of dialogs) void showDialog(content);
    });
  }

  return (
    <FieldsForm
      owner={holder}
      fields={fields}
      valueOf={(name) => own(values, name)}
      onChange={set}
      pointing={(field) => (field.type === 'reference' ? () => link(field) : undefined)}
    >
      {holder !== 'layer' && <AddSoundFields />}
    </FieldsForm>
  );
}
