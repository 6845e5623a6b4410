import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { messageOf } from '@shared/errors';
import { addChoice } from '@shared/tagging/choices';
import { addTag } from '@shared/tagging/tags';
import type { Editor } from '../../../editor/editor';
import { useEditor } from '../../../editor/store';
import { Segmented, type Option } from '../../../ui/controls';
import { Dialog } from '../../../ui/Dialog';
import { Answers } from '../../../ui/DialogButtons';
import { showDialog, useCloseDialog } from '../../../ui/dialogs';
import { TextField } from '../../../ui/TextField';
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
  choice: 'Named values, such as wood, stone and iron. A value matches exactly or not at all.',
  number: 'A number in a range, such as damage. The nearest art wins.',
  periodic: 'A number that comes round again, such as the hour. The shorter way round counts.',
};

function declare(editor: Editor, draft: TagDefinition): void {
  editor.edit('Add Tag', (tx) => {
    if (draft.kind !== 'choice') return void addTag(tx, draft);
    const { name } = addTag(tx, { ...draft, values: [] });
    for (const value of draft.values) addChoice(tx, name, value);
  });
}

function NewTagDialog(): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const form = useId();
  const [name, setName] = useState('');
  const [tag, setTag] = useState(BLANKS.choice);
  const [failure, setFailure] = useState<string>();
  const split = (text: string): string[] => text.split(',').flatMap((value) => value.trim() || []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    try {
      declare(editor, { ...tag, name });
      close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const footer = (
    <Answers type="submit" form={form}>
      Add
    </Answers>
  );
  return (
    <Dialog title="New tag" width={380} footer={footer}>
      <form id={form} className="stack" onSubmit={submit}>
        <input
          className="input"
          aria-label="Name"
          placeholder="Name"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Segmented
          label="Kind"
          value={tag.kind}
          options={KINDS}
          onChange={(kind) => setTag(BLANKS[kind])}
        />
        <p className="studio-hint">{HINTS[tag.kind]}</p>
        {tag.kind === 'choice' ? (
          <TextField
            label="Values"
            placeholder="Values, with commas between them"
            value={tag.values.join(', ')}
            onCommit={(text) => setTag({ ...tag, values: split(text) })}
          />
        ) : (
          <div className="row">
            <RangeFields tag={tag} onChange={setTag} />
          </div>
        )}
        {failure && (
          <p className="tone-error" role="alert">
            {failure}
          </p>
        )}
      </form>
    </Dialog>
  );
}

export function askForTag(): Promise<void> {
  return showDialog(<NewTagDialog />);
}
