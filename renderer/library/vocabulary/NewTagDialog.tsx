import { useState, type ReactNode } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { addChoice } from '@shared/tagging/choices';
import { addTag } from '@shared/tagging/tags';
import { edit } from '../../document/store';
import { Segmented, type Option } from '../../ui/controls';
import { askForText } from '../../ui/prompts';
import { TextField } from '../../ui/TextField';
import { RangeFields } from './RangeFields';

type Kind = TagDefinition['kind'];

const KINDS: readonly Option<Kind>[] = [
  { value: 'choice', label: 'Choice' },
  { value: 'number', label: 'Number' },
  { value: 'periodic', label: 'Periodic' },
];

const BLANKS: Record<Kind, TagDefinition> = {
  choice: { name: '', kind: 'choice', values: [] },
  number: { name: '', kind: 'number', min: 0, max: 1 },
  periodic: { name: '', kind: 'periodic', period: 360 },
};

const HINTS: Record<Kind, string> = {
  choice: 'Named values, such as wood, stone and iron. Art has the right one or not.',
  number: 'A number in a range, such as damage. The nearest art wins.',
  periodic: 'A number that comes round again, such as the hour. The shorter way round counts.',
};

function TagForm({ onChange }: { readonly onChange: (tag: TagDefinition) => void }): ReactNode {
  const [tag, setTag] = useState(BLANKS.choice);
  function change(next: TagDefinition): void {
    setTag(next);
    onChange(next);
  }
  const split = (text: string): string[] => text.split(',').flatMap((value) => value.trim() || []);
  return (
    <div className="stack">
      <Segmented
        label="Kind"
        value={tag.kind}
        options={KINDS}
        onChange={(kind) => change(BLANKS[kind])}
      />
      <p className="studio-hint">{HINTS[tag.kind]}</p>
      {tag.kind === 'choice' ? (
        <TextField
          label="Values"
          placeholder="Values, with commas between them"
          value={tag.values.join(', ')}
          onCommit={(text) => change({ ...tag, values: split(text) })}
        />
      ) : (
        <div className="row">
          <RangeFields tag={tag} onChange={change} />
        </div>
      )}
    </div>
  );
}

export function askForTag(): Promise<void> {
  let draft = BLANKS.choice;
  return askForText({
    title: 'New tag',
    message: <TagForm onChange={(tag) => (draft = tag)} />,
    label: 'Name',
    action: 'Add',
    onSubmit: (typed) =>
      edit('Add tag', (tx) => {
        if (draft.kind !== 'choice') return void addTag(tx, { ...draft, name: typed });
        const { name } = addTag(tx, { ...draft, name: typed, values: [] });
        for (const value of draft.values) addChoice(tx, name, value);
      }),
  });
}
