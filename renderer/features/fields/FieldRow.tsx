import { own } from '@shared/collections';
import { sameOwner, valueUses, type Owner } from '@shared/document/holders';
import { choicesOf } from '@shared/edit/entities';
import {
  heldTexts,
  losesValue,
  replaceField,
  reshaped,
  setDefault,
  swapFields,
  typesFor,
} from '@shared/edit/fields';
import { addEnum } from '@shared/edit/options';
import { InputError } from '@shared/errors';
import { parseNumber } from '@shared/math/numbers';
import type { FieldDefinition, FieldType } from '@shared/world/fields';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Checkbox, Field, Select } from '../../ui/controls';
import { askForText } from '../../ui/prompts';
import { TextField } from '../../ui/TextField';
import { askFirst } from './askFirst';
import { FieldEditor } from './FieldEditor';
import { spokenName } from './labels';
import { OptionList } from './OptionList';
import { RowButtons } from './RowButtons';

const TYPE_LABELS: Record<FieldType, string> = {
  number: 'Number',
  integer: 'Whole number',
  text: 'Text',
  multiline: 'Multi-line text',
  bool: 'Yes or no',
  choice: 'Choice',
  color: 'Colour',
  point: 'Point',
  path: 'Path',
  reference: 'Reference',
  asset: 'Asset',
  condition: 'Condition',
  effect: 'Effect',
  variable: 'Variable',
};

interface FieldProps {
  readonly owner: Owner;
  readonly field: FieldDefinition;
}

/** Changes a field's shape, or deletes it, once the user has seen what that does to its values. */
function revise(
  editor: Editor,
  { owner, field: from }: FieldProps,
  changes?: Partial<FieldDefinition>,
): void {
  const project = editor.world;
  const to = changes && reshaped(project.settings, from, changes);
  const holding = (loses: boolean): string[] =>
    valueUses(
      project,
      (values, holder) =>
        sameOwner(holder, owner) &&
        own(values, from.name) !== undefined &&
        losesValue(project.settings, { from, to }, values) === loses,
    );
  askFirst(
    to
      ? { title: `Change the field “${from.name}”?`, action: 'Change' }
      : { title: `Remove the field “${from.name}”?`, action: 'Remove' },
    [
      {
        lead: to ? 'These lose their values, or have them cut to fit:' : 'These lose their values:',
        uses: holding(true),
      },
      { lead: 'These keep their values:', uses: to && to.type !== from.type ? holding(false) : [] },
    ],
    () =>
      editor.edit(to ? 'Edit Field' : 'Remove Field', (tx) =>
        replaceField(tx, owner, from.name, to),
      ),
  );
}

export function DefaultEditor({
  owner,
  field,
  look,
}: FieldProps & { readonly look?: string }): ReactNode {
  const editor = useEditor();
  return (
    <FieldEditor
      label={`Default of ${field.name}`}
      field={field}
      look={look}
      value={field.default}
      onChange={(value, mergeKey) =>
        editor.edit('Edit Default', (tx) => setDefault(tx, owner, field.name, value), mergeKey)
      }
    />
  );
}

function RangeEditor(props: FieldProps): ReactNode {
  const editor = useEditor();
  const { field } = props;
  function commit(end: 'min' | 'max', text: string): void {
    const limit = parseNumber(text);
    if (limit === undefined && text.trim() !== '')
      throw new InputError(`"${text}" is not a clear number.`);
    revise(editor, props, { [end]: limit });
  }
  return (
    <Field label="Range">
      {(['min', 'max'] as const).map((end) => (
        <TextField
          key={end}
          label={`${spokenName(end)}imum of ${field.name}`}
          placeholder={`No ${end}imum`}
          value={String(field[end] ?? '')}
          onCommit={(text) => commit(end, text)}
        />
      ))}
    </Field>
  );
}

function OptionsEditor(props: FieldProps): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const { owner, field } = props;
  const { name } = field;
  const options = choicesOf(settings, field);
  const hasTag = settings.tags.some((tag) => tag.name === name && tag.kind === 'choice');
  const sources = [
    { value: 'own', label: 'Its own', changes: { options, enum: undefined } },
    ...(hasTag
      ? [
          {
            value: 'tag',
            label: `The values of the tag ${name}`,
            changes: { options: undefined, enum: undefined },
          },
        ]
      : []),
    ...(settings.enums ?? []).map((shared) => ({
      value: `enum ${shared.name}`,
      label: `The enum ${shared.name}`,
      changes: { options: undefined, enum: shared.name },
    })),
  ];
  const source = field.options ? 'own' : field.enum ? `enum ${field.enum}` : hasTag ? 'tag' : 'own';
  const share = (enumName: string): void =>
    editor.edit('Share Options', (tx) => {
      addEnum(tx, enumName, options);
      replaceField(tx, owner, name, { ...field, options: undefined, enum: enumName });
    });
  return (
    <>
      <Field label="Options">
        <Select
          label={`Options of ${name}`}
          value={source}
          options={sources}
          onChange={(picked) =>
            revise(editor, props, sources.find(({ value }) => value === picked)!.changes)
          }
        />
        {source === 'own' && (
          <IconButton
            icon={Share2}
            label={`Share the options of ${name} as an enum`}
            onClick={() =>
              void askForText({
                title: 'Share as an enum',
                label: 'Name',
                initial: name,
                action: 'Share',
                onSubmit: share,
              })
            }
          />
        )}
      </Field>
      {source !== 'tag' && (
        <Field label="">
          <OptionList source={source === 'own' ? { owner, field: name } : { enum: field.enum! }} />
        </Field>
      )}
    </>
  );
}

/** Defines one field. `fields` are those that it can change places with. */
export function FieldRow({
  fields,
  isNew,
  ...props
}: FieldProps & {
  readonly fields: readonly FieldDefinition[];
  readonly isNew: boolean;
}): ReactNode {
  const editor = useEditor();
  const { owner, field } = props;
  const { name, type } = field;
  function retype(picked: FieldType): void {
    const texts = picked === 'choice' ? heldTexts(editor.world, owner, field) : [];
    revise(editor, props, { type: picked, options: texts.length > 0 ? texts : undefined });
  }
  const rename = (text: string): void =>
    editor.edit('Rename Field', (tx) =>
      replaceField(tx, owner, name, reshaped(tx.project.settings, field, { name: text.trim() })),
    );
  return (
    <li className="field-card stack">
      <div className="row">
        <TextField
          label={`Name of ${name}`}
          value={name}
          autoFocus={isNew}
          onFocus={({ target }) => target.select()}
          onCommit={rename}
        />
        <Select
          label={`Type of ${name}`}
          value={type}
          options={typesFor(owner).map((value) => ({ value, label: TYPE_LABELS[value] }))}
          onChange={retype}
        />
        <Checkbox
          label={`Make ${name} a list`}
          hideLabel
          checked={field.list ?? false}
          onChange={(list) => revise(editor, props, { list })}
        />
        List
        <RowButtons
          label={name}
          index={fields.indexOf(field)}
          count={fields.length}
          onMove={(to) =>
            editor.edit('Move Field', (tx) => swapFields(tx, owner, name, fields[to]!.name))
          }
          onRemove={() => revise(editor, props)}
        />
      </div>
      {(type === 'number' || type === 'integer') && <RangeEditor {...props} />}
      {type === 'choice' && <OptionsEditor {...props} />}
      {type !== 'reference' && (
        <Field label="Default">
          <DefaultEditor {...props} />
        </Field>
      )}
    </li>
  );
}
