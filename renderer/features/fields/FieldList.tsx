import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { uniqueNamer } from '@shared/collections';
import { fieldsOfOwner, isBehaviourField, type Owner } from '@shared/document/holders';
import { addField, blankField } from '@shared/edit/fields';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/controls';
import { DefaultEditor, FieldRow } from './FieldRow';
import { spokenName } from './labels';

/** Defines the fields of a kind, or of every map, floor or layer. */
export function FieldList({
  owner,
  look,
}: {
  readonly owner: Owner;
  readonly look?: string;
}): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const [added, setAdded] = useState<string>();
  const all = fieldsOfOwner(settings, owner);
  const played = all.filter(({ name }) => isBehaviourField(settings, owner, name));
  const extra = all.filter((field) => !played.includes(field));
  function add(): void {
    const name = uniqueNamer(all.map((field) => field.name))('field');
    editor.edit('Add Field', (tx) => addField(tx, owner, blankField(name, 'number')));
    setAdded(name);
  }
  return (
    <div className="stack">
      {played.length > 0 && <h3 className="heading">Defaults</h3>}
      {played.map((field) => (
        <Field key={field.name} label={spokenName(field.name)}>
          <DefaultEditor owner={owner} field={field} look={look} />
        </Field>
      ))}
      <h3 className="heading">{played.length > 0 ? 'Extra fields' : 'Fields'}</h3>
      {extra.length === 0 && (
        <p className="muted">
          {typeof owner === 'string'
            ? `Add a field, and every ${owner} has a value of it for your game to read.`
            : 'Add a field for anything else that your game should know. One that is named after a tag, such as color, also picks the art.'}
        </p>
      )}
      <ul className="stack">
        {extra.map((field, index) => (
          <FieldRow
            key={index}
            owner={owner}
            field={field}
            fields={extra}
            isNew={field.name === added}
          />
        ))}
      </ul>
      <div>
        <Button icon={Plus} onClick={add}>
          Add field
        </Button>
      </div>
    </div>
  );
}
