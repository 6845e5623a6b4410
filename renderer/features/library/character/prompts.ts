import { addCharacter, deleteCharacter, renameCharacter } from '@shared/tagging/characters';
import { characterWarning } from '@shared/tagging/gameNames';
import { lookUses } from '@shared/tagging/uses';
import type { Editor } from '../../../editor/editor';
import { askForText } from '../../../ui/prompts';
import { askToDelete, askToRename, type Subject } from '../vocabulary/prompts';

function subjectOf(editor: Editor, name: string): Subject {
  const uses = lookUses(editor.world, name);
  return { kind: 'character', name, uses, warning: characterWarning(name) };
}

export function askForCharacter(editor: Editor, onAdded: (name: string) => void): void {
  void askForText({
    title: 'New character',
    label: 'Name',
    action: 'Add',
    onSubmit: (name) => onAdded(editor.edit('Add character', (tx) => addCharacter(tx, name))),
  });
}

export function askToRenameCharacter(
  editor: Editor,
  name: string,
  onRenamed: (name: string) => void,
): void {
  askToRename(editor, subjectOf(editor, name), (tx, to) =>
    onRenamed(renameCharacter(tx, name, to)),
  );
}

export function askToDeleteCharacter(editor: Editor, name: string): void {
  askToDelete(editor, subjectOf(editor, name), (tx) => deleteCharacter(tx, name));
}
