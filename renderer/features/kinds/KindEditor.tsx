import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { uniqueNamer } from '@shared/collections';
import { addField, blankField, deleteKind, replaceField, updateKind } from '@shared/edit/kinds';
import type { EntityKind } from '@shared/world/entity';
import { FIELD_TYPES, type FieldDefinition } from '@shared/world/fields';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { Field, Select } from '../../ui/controls';
import { confirm } from '../../ui/prompts';
import { TextField } from '../../ui/TextField';
import { FieldEditor } from '../fields/FieldEditor';

function withOptions(field: FieldDefinition, text: string): FieldDefinition {
  const options = [
    ...new Set(
      text
        .split(',')
        .map((option) => option.trim())
        .filter(Boolean),
    ),
  ];
  const kept = options.find((option) => option === field.default);
  return {
    ...field,
    options: options.length > 0 ? options : undefined,
    default: kept ?? options[0] ?? '',
  };
}

function FieldRow({
  kind,
  field,
}: {
  readonly kind: string;
  readonly field: FieldDefinition;
}): ReactNode {
  const editor = useEditor();
  const { name, type } = field;
  const replace = (revised?: FieldDefinition, mergeKey?: string): void =>
    editor.edit(
      revised ? 'Edit Field' : 'Delete Field',
      (tx) => replaceField(tx, kind, name, revised),
      mergeKey,
    );
  return (
    <div className="field-row">
      <TextField
        label={`Name of ${name}`}
        value={name}
        onCommit={(text) => replace({ ...field, name: text.trim() })}
      />
      <Select
        label={`Type of ${name}`}
        value={type}
        options={FIELD_TYPES}
        onChange={(picked) => replace(blankField(name, picked))}
      />
      <div className="row">
        {type === 'choice' && (
          <TextField
            label={`Options of ${name}`}
            placeholder="one, two, three"
            value={field.options?.join(', ') ?? ''}
            onCommit={(text) => replace(withOptions(field, text))}
          />
        )}
        {type === 'reference' ? (
          <span className="muted">None</span>
        ) : (
          <FieldEditor
            label={`Default of ${name}`}
            field={field}
            value={field.default}
            onChange={(value, mergeKey) => replace({ ...field, default: value }, mergeKey)}
          />
        )}
      </div>
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => replace()} />
    </div>
  );
}

async function remove(editor: Editor, name: string): Promise<void> {
  const placed = [...editor.world.entities.values()].filter(
    (entity) => entity.kind === name,
  ).length;
  const message = (
    <p>{placed === 1 ? 'Its one entity goes' : `Its ${placed} entities go`} with it.</p>
  );
  if (
    placed > 0 &&
    !(await confirm({ title: `Delete ${name}?`, action: 'Delete', danger: true, message }))
  )
    return;
  editor.edit('Delete Kind', (tx) => deleteKind(tx, name));
}

export function KindEditor({ kind }: { readonly kind: EntityKind }): ReactNode {
  const editor = useEditor();
  const { characters, types } = useProject((project) => project.settings);
  const { name, look, fields } = kind;
  const change = (changes: Partial<EntityKind>): void =>
    editor.edit('Edit Kind', (tx) => updateKind(tx, name, changes));
  const looks = new Set([...characters.map((character) => character.name), ...types]);
  const add = (): void =>
    editor.edit('Add Field', (tx) =>
      addField(
        tx,
        name,
        blankField(uniqueNamer(fields.map((field) => field.name))('field'), 'number'),
      ),
    );
  return (
    <div className="stack scroll">
      <Field label="Name">
        <TextField
          label="Kind name"
          value={name}
          onCommit={(text) => change({ name: text.trim() })}
        />
        <Button variant="danger" icon={Trash2} onClick={() => void remove(editor, name)}>
          Delete kind
        </Button>
      </Field>
      <Field label="Drawn as">
        <Select
          label="Drawn as"
          value={look ?? ''}
          options={[{ value: '', label: 'Nothing: a marker in the editor' }, ...looks]}
          onChange={(picked) => change({ look: picked || undefined })}
        />
      </Field>
      <div className="field-row heading">
        <span>Field</span>
        <span>Type</span>
        <span>Default</span>
      </div>
      {fields.map((field, index) => (
        <FieldRow key={index} kind={name} field={field} />
      ))}
      <div>
        <Button icon={Plus} onClick={add}>
          Add field
        </Button>
      </div>
      <p className="muted">A field that is named after a tag, such as color, also picks the art.</p>
    </div>
  );
}
