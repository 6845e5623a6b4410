import { useMemo, useState, type ReactNode } from 'react';
import { without } from '@shared/tagging/names';
import { deleteType, idsOfType } from '@shared/tagging/types';
import { deletionOutcome } from '@shared/tagging/uses';
import type { Editor } from '../../../editor/editor';
import { useEditor } from '../../../editor/store';
import { Field, Select } from '../../../ui/controls';
import { Dialog } from '../../../ui/Dialog';
import { Answers } from '../../../ui/DialogButtons';
import { showDialog, useCloseDialog } from '../../../ui/dialogs';
import { typeSubject, type Subject } from './prompts';
import { Uses } from './Uses';

function DeleteTypeDialog({ name, uses, warning }: Subject): ReactNode {
  const editor = useEditor();
  const project = editor.world;
  const close = useCloseDialog();
  const [heir, setHeir] = useState('');
  const heirs = without(project.settings.types, name).map((value) => ({
    value,
    label: `Move them to ${value}`,
  }));
  const outcome = useMemo(
    () => deletionOutcome(project, idsOfType(project, name)),
    [project, name],
  );
  function accept(): void {
    editor.edit('Delete Type', (tx) => deleteType(tx, name, heir || undefined));
    close();
  }
  const footer = (
    <Answers variant="danger" onClick={accept}>
      Delete
    </Answers>
  );
  return (
    <Dialog title={`Delete the type “${name}”?`} footer={footer}>
      <Uses uses={uses} warning={warning} lead="Used by:" />
      {idsOfType(project, name).length > 0 && (
        <Field label="Its assets">
          <Select
            label="Its assets"
            value={heir}
            options={[{ value: '', label: 'Delete them too' }, ...heirs]}
            onChange={setHeir}
          />
        </Field>
      )}
      {!heir && <p className="muted">{outcome}</p>}
    </Dialog>
  );
}

export function askToDeleteType(editor: Editor, type: string): void {
  void showDialog(<DeleteTypeDialog {...typeSubject(editor, type)} />);
}
