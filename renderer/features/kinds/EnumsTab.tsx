import { List, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { addEnum, deleteEnum, enumUses, renameEnum } from '@shared/edit/options';
import { plural } from '@shared/words';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { askForText } from '../../ui/prompts';
import { EmptyState } from '../../ui/Section';
import { TextField } from '../../ui/TextField';
import { askFirst } from '../fields/askFirst';
import { OptionList } from '../fields/OptionList';

function EnumCard({ name }: { readonly name: string }): ReactNode {
  const editor = useEditor();
  const uses = enumUses(
    useProject((project) => project.settings),
    name,
  );
  const remove = (): void =>
    askFirst(
      { title: `Delete the enum “${name}”?`, action: 'Delete' },
      [{ lead: 'These keep their values, and its options as their own:', uses }],
      () => editor.edit('Delete Enum', (tx) => deleteEnum(tx, name)),
    );
  return (
    <li className="field-card stack">
      <div className="row">
        <TextField
          label={`Name of ${name}`}
          value={name}
          onCommit={(text) => editor.edit('Rename Enum', (tx) => renameEnum(tx, name, text.trim()))}
        />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={remove} />
      </div>
      <small className="muted" title={uses.join('\n')}>
        Used by {plural(uses.length, 'field')}
      </small>
      <OptionList source={{ enum: name }} />
    </li>
  );
}

export function EnumsTab(): ReactNode {
  const editor = useEditor();
  const { enums = [] } = useProject((project) => project.settings);
  const onSubmit = (name: string): void => editor.edit('Add Enum', (tx) => addEnum(tx, name));
  const add = (
    <Button
      icon={Plus}
      onClick={() => void askForText({ title: 'New enum', label: 'Name', action: 'Add', onSubmit })}
    >
      New enum…
    </Button>
  );
  if (enums.length === 0) {
    return (
      <EmptyState
        icon={List}
        title="No enums yet"
        hint="An enum is a list of options that several choice fields share, such as the items of your game."
      >
        {add}
      </EmptyState>
    );
  }
  return (
    <div className="stack scroll">
      <div>{add}</div>
      <ul className="enums">
        {enums.map(({ name }, index) => (
          <EnumCard key={index} name={name} />
        ))}
      </ul>
    </div>
  );
}
