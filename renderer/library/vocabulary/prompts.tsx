import type { Transaction } from '@shared/document/transaction';
import { setTags } from '@shared/tagging/assets';
import { addChoice, deleteChoice, renameChoice } from '@shared/tagging/choices';
import { choiceWarning, tagWarning, typeWarning } from '@shared/tagging/gameNames';
import { deleteTag, renameTag } from '@shared/tagging/tags';
import { addType, renameType } from '@shared/tagging/types';
import { choiceUses, tagUses, typeUses } from '@shared/tagging/uses';
import { currentProject, edit } from '../../document/store';
import { askForText, confirm } from '../../ui/prompts';
import { reportError } from '../../ui/toasts';
import { Uses } from '../common/Uses';
import { followType, showType } from '../state';

/** Something with a name that other things refer to. */
export interface Subject {
  readonly kind: string;
  readonly name: string;
  readonly uses: readonly string[];
  readonly warning: string | undefined;
}

export function askToRename(
  { kind, name, uses, warning }: Subject,
  rename: (tx: Transaction, to: string) => void,
): void {
  void askForText({
    title: `Rename the ${kind} "${name}"`,
    message: <Uses uses={uses} warning={warning} lead="These follow the new name:" />,
    label: 'Name',
    initial: name,
    action: 'Rename',
    onSubmit: (to) => {
      if (to !== name) edit(`Rename ${kind}`, (tx) => rename(tx, to));
    },
  });
}

export function askToDelete(
  { kind, name, uses, warning }: Subject,
  remove: (tx: Transaction) => void,
): void {
  const message = <Uses uses={uses} warning={warning} lead="These lose it:" />;
  confirm({ title: `Delete the ${kind} "${name}"?`, message, action: 'Delete', danger: true })
    .then((accepted) => accepted && edit(`Delete ${kind}`, remove))
    .catch(reportError);
}

export function typeSubject(name: string): Subject {
  const project = currentProject();
  const warning = typeWarning(project.settings, name);
  return { kind: 'type', name, uses: typeUses(project, name), warning };
}

function tagSubject(name: string): Subject {
  return { kind: 'tag', name, uses: tagUses(currentProject(), name), warning: tagWarning(name) };
}

function choiceSubject(tag: string, name: string): Subject {
  const uses = choiceUses(currentProject(), tag, name);
  return { kind: tag, name, uses, warning: choiceWarning(tag, name) };
}

export function askForType(): Promise<void> {
  return askForText({
    title: 'New type',
    message: <p className="muted">A type is what the game asks for, such as head or wall.</p>,
    label: 'Name',
    action: 'Add',
    onSubmit: (name) => showType(edit('Add type', (tx) => addType(tx, name))),
  });
}

export function askToRenameType(type: string): void {
  askToRename(typeSubject(type), (tx, to) => followType(renameType(tx, type, to)));
}

export function askToRenameTag(tag: string): void {
  askToRename(tagSubject(tag), (tx, to) => renameTag(tx, tag, to));
}

export function askToDeleteTag(tag: string): void {
  askToDelete(tagSubject(tag), (tx) => deleteTag(tx, tag));
}

/** Adds a value to a choice, and gives it to the assets. */
export function askForChoice(tag: string, ids: readonly string[] = []): void {
  void askForText({
    title: `New ${tag}`,
    label: 'Value',
    action: 'Add',
    onSubmit: (value) =>
      edit(`Add ${tag}`, (tx) => setTags(tx, ids, { [tag]: addChoice(tx, tag, value) })),
  });
}

export function askToRenameChoice(tag: string, value: string): void {
  askToRename(choiceSubject(tag, value), (tx, to) => renameChoice(tx, tag, value, to));
}

export function askToDeleteChoice(tag: string, value: string): void {
  askToDelete(choiceSubject(tag, value), (tx) => deleteChoice(tx, tag, value));
}
