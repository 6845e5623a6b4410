import type { Transaction } from '@shared/document/transaction';
import { setTags } from '@shared/tagging/assets';
import { addChoice, deleteChoice, renameChoice } from '@shared/tagging/choices';
import { choiceWarning, tagWarning, typeWarning } from '@shared/tagging/gameNames';
import { deleteTag, renameTag } from '@shared/tagging/tags';
import { addType, renameType } from '@shared/tagging/types';
import { choiceUses, tagUses, typeUses } from '@shared/tagging/uses';
import type { Editor } from '../../../editor/editor';
import { askForText, confirm } from '../../../ui/prompts';
import { reportError } from '../../../ui/toasts';
import { followType, showType } from '../selection/state';
import { Uses } from './Uses';

/** Something with a name that other things refer to. */
export interface Subject {
  readonly kind: string;
  readonly name: string;
  readonly uses: readonly string[];
  readonly warning: string | undefined;
}

export function askToRename(
  editor: Editor,
  { kind, name, uses, warning }: Subject,
  rename: (tx: Transaction, to: string) => void,
): void {
  void askForText({
    title: `Rename the ${kind} “${name}”`,
    message: <Uses uses={uses} warning={warning} lead="These follow the new name:" />,
    label: 'Name',
    initial: name,
    action: 'Rename',
    onSubmit: (to) => {
      if (to !== name) editor.edit(`Rename ${kind}`, (tx) => rename(tx, to));
    },
  });
}

export function askToDelete(
  editor: Editor,
  { kind, name, uses, warning }: Subject,
  remove: (tx: Transaction) => void,
): void {
  const message = <Uses uses={uses} warning={warning} lead="These lose it:" />;
  confirm({ title: `Delete the ${kind} “${name}”?`, message, action: 'Delete', danger: true })
    .then((accepted) => accepted && editor.edit(`Delete ${kind}`, remove))
    .catch(reportError);
}

export function typeSubject(editor: Editor, name: string): Subject {
  const project = editor.world;
  const warning = typeWarning(project, name);
  return { kind: 'type', name, uses: typeUses(project, name), warning };
}

function tagSubject(editor: Editor, name: string): Subject {
  return { kind: 'tag', name, uses: tagUses(editor.world, name), warning: tagWarning(name) };
}

function choiceSubject(editor: Editor, tag: string, name: string): Subject {
  const uses = choiceUses(editor.world, tag, name);
  return { kind: tag, name, uses, warning: choiceWarning(tag, name) };
}

export function askForType(editor: Editor): Promise<void> {
  return askForText({
    title: 'New type',
    message: <p className="muted">A type is what the game asks for, such as head or wall.</p>,
    label: 'Name',
    action: 'Add',
    onSubmit: (name) =>
      showType(
        editor,
        editor.edit('Add Type', (tx) => addType(tx, name)),
      ),
  });
}

export function askToRenameType(editor: Editor, type: string): void {
  askToRename(editor, typeSubject(editor, type), (tx, to) =>
    followType(editor, renameType(tx, type, to)),
  );
}

export function askToRenameTag(editor: Editor, tag: string): void {
  askToRename(editor, tagSubject(editor, tag), (tx, to) => renameTag(tx, tag, to));
}

export function askToDeleteTag(editor: Editor, tag: string): void {
  askToDelete(editor, tagSubject(editor, tag), (tx) => deleteTag(tx, tag));
}

/** Adds a value to a choice, and gives it to the assets. */
export function askForChoice(editor: Editor, tag: string, ids: readonly string[] = []): void {
  void askForText({
    title: `New ${tag}`,
    label: 'Value',
    action: 'Add',
    onSubmit: (value) =>
      editor.edit(`Add ${tag}`, (tx) => setTags(tx, ids, { [tag]: addChoice(tx, tag, value) })),
  });
}

export function askToRenameChoice(editor: Editor, tag: string, value: string): void {
  askToRename(editor, choiceSubject(editor, tag, value), (tx, to) =>
    renameChoice(tx, tag, value, to),
  );
}

export function askToDeleteChoice(editor: Editor, tag: string, value: string): void {
  askToDelete(editor, choiceSubject(editor, tag, value), (tx) => deleteChoice(tx, tag, value));
}
