import { entitiesIn, type Clip } from '@shared/edit/clip';
import { withDoorsLinedUp } from '@shared/edit/paste';
import type { Region } from '@shared/edit/region';
import { reshapeSelection, selectableIds, type Selection } from '@shared/edit/selection';
import { shiftClip, turnClip, type Turn } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import { plural } from '@shared/words';
import type { Entity } from '@shared/world/entity';
import type { Settings } from '@shared/world/settings';
import { isInMap } from '@shared/world/source';
import { notify } from '../../ui/toasts';
import { editorPart, type Editor } from '../editor';
import { painterStore } from './state';

const REMEMBERED_SELECTIONS = 16;
/** A selection that was put down holds a copy of its cells, and of those that it covered. */
const REMEMBERED_CHUNKS = 4096;

/** What was selected at some revisions of the history, so that the outline follows an undo. */
const remembered = editorPart(() => new Map<number, Selection>());

/** Says that an edit put entities in the place of others. */
export function tellReplaced(replaced: readonly Entity[]): void {
  const count = selectableIds(replaced).length;
  if (count > 0) notify(`Replaced ${plural(count, 'entity', 'entities')} that lay underneath.`);
}

export function currentSelection(editor: Editor): Selection | undefined {
  const { z, selection: region, selectedEntities: entities } = painterStore.get(editor);
  const last = remembered(editor).get(editor.history.revision);
  if (last?.z === z && last.region === region && last.entities === entities) return last;
  return region || entities.length > 0 ? { z, region, entities } : undefined;
}

function select(editor: Editor, { region, entities }: Selection): void {
  painterStore.set(editor, { selection: region, selectedEntities: entities });
}

/** Selects cells of the current floor, and the entities in them. */
export function selectRegion(editor: Editor, region: Region): void {
  const { z } = painterStore.get(editor);
  const entities = selectableIds(entitiesIn(editor.world, z, region));
  select(editor, { z, region: region.size > 0 ? region : undefined, entities });
}

export function selectEntities(editor: Editor, ids: readonly string[]): void {
  painterStore.set(editor, { selection: undefined, selectedEntities: ids });
}

export function deselect(editor: Editor): void {
  selectEntities(editor, []);
}

function remember(editor: Editor, selection: Selection): void {
  const known = remembered(editor);
  known.delete(editor.history.revision);
  known.set(editor.history.revision, selection);
  let chunks = 0;
  [...known].reverse().forEach(([revision, { region }], age) => {
    chunks += region?.size ?? 0;
    // The two newest stay whatever their size: those before and after the last edit.
    if (age >= REMEMBERED_SELECTIONS || (age > 1 && chunks > REMEMBERED_CHUNKS))
      known.delete(revision);
  });
}

/** Selects what the last edit put down. */
export function selectPlaced(editor: Editor, selection: Selection): void {
  remember(editor, selection);
  select(editor, selection);
  tellReplaced(selection.placed?.replaced ?? []);
}

function reshape(
  editor: Editor,
  label: string,
  before: Selection,
  change: (clip: Clip, settings: Settings) => Clip,
  mergeKey?: string,
): void {
  const { z } = painterStore.get(editor);
  remember(editor, before);
  selectPlaced(
    editor,
    editor.edit(label, (tx) => reshapeSelection(tx, before, change, z), mergeKey),
  );
}

/** Moves a selection by whole cells, and onto the current floor. */
export function moveSelection(
  editor: Editor,
  selection: Selection,
  by: Point,
  mergeKey?: string,
): void {
  const moved = (clip: Clip): Clip =>
    withDoorsLinedUp(editor.world, selection.z, shiftClip(clip, by));
  reshape(editor, 'Move selection', selection, moved, mergeKey);
}

/** These two return whether there was a selection to act on. */
export function nudgeSelection(editor: Editor, by: Point): boolean {
  const selection = currentSelection(editor);
  if (selection) moveSelection(editor, selection, by, 'nudge');
  return selection !== undefined;
}

export function turnSelection(editor: Editor, turn: Turn): boolean {
  const selection = currentSelection(editor);
  const label = turn.startsWith('flip') ? 'Flip selection' : 'Rotate selection';
  if (selection)
    reshape(editor, label, selection, (clip, settings) => turnClip(settings, clip, turn));
  return selection !== undefined;
}

/** Drops from the selection what is gone, or on another floor or map. */
export function keepSelectionValid(editor: Editor): void {
  const { history } = editor;
  let revision = history.revision;
  const prune = (): void => {
    const { selectedEntities, selection, z, field } = painterStore.get(editor);
    const { world } = editor;
    const isHere = (id: string): boolean => {
      const entity = world.entities.get(id);
      return id === field?.entityId || (entity?.z === z && isInMap(world, entity));
    };
    if (!selectedEntities.every(isHere))
      select(editor, { z, region: selection, entities: selectedEntities.filter(isHere) });
  };
  editor.mapChanged.subscribe(() => {
    const { field } = painterStore.get(editor);
    remembered(editor).clear();
    selectEntities(editor, field ? [field.entityId] : []);
  });
  history.changed.subscribe(() => {
    const earlier =
      history.revision === revision ? undefined : remembered(editor).get(history.revision);
    revision = history.revision;
    if (earlier?.z === painterStore.get(editor).z && currentSelection(editor))
      select(editor, earlier);
    prune();
  });
  painterStore.watch(editor, (state, previous) => {
    const isStale = state.selection && state.selection === previous.selection;
    const hasOtherEntity = (): boolean =>
      state.selectedEntities.some((id) => !previous.selectedEntities.includes(id));
    if (
      isStale &&
      (state.z !== previous.z ||
        (state.selectedEntities !== previous.selectedEntities && hasOtherEntity()))
    ) {
      painterStore.set(editor, { selection: undefined });
    }
    if (state.z !== previous.z || state.field !== previous.field) prune();
  });
}
