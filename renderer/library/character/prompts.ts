import { addCharacter, deleteCharacter, renameCharacter } from '@shared/tagging/characters';
import { characterWarning } from '@shared/tagging/gameNames';
import { lookUses } from '@shared/tagging/uses';
import { currentProject, edit } from '../../document/store';
import { askForText } from '../../ui/prompts';
import { askToDelete, askToRename, type Subject } from '../vocabulary/prompts';

function subjectOf(name: string): Subject {
  const uses = lookUses(currentProject(), name);
  return { kind: 'character', name, uses, warning: characterWarning(name) };
}

export function askForCharacter(onAdded: (name: string) => void): void {
  void askForText({
    title: 'New character',
    label: 'Name',
    action: 'Add',
    onSubmit: (name) => onAdded(edit('Add character', (tx) => addCharacter(tx, name))),
  });
}

export function askToRenameCharacter(name: string, onRenamed: (name: string) => void): void {
  askToRename(subjectOf(name), (tx, to) => onRenamed(renameCharacter(tx, name, to)));
}

export function askToDeleteCharacter(name: string): void {
  askToDelete(subjectOf(name), (tx) => deleteCharacter(tx, name));
}
