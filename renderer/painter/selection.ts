import { entitiesIn, type Clip } from '@shared/edit/clip';
import type { Region } from '@shared/edit/region';
import { reshapeSelection, type Selection } from '@shared/edit/selection';
import { shiftClip, turnClip, type Turn } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import type { Settings } from '@shared/world/settings';
import { currentDocument, currentProject, edit, type OpenDocument } from '../document/store';
import { usePainter } from './state';

const REMEMBERED_SELECTIONS = 16;

/** What was selected at some revisions of the history, so that the outline follows an undo. */
const remembered = new Map<number, Selection>();

export function currentSelection(): Selection | undefined {
  const { z, selection: region, selectedEntities: entities } = usePainter.getState();
  const last = remembered.get(currentDocument().history.revision);
  if (last?.z === z && last.region === region && last.entities === entities) return last;
  return region || entities.length > 0 ? { z, region, entities } : undefined;
}

function select({ region, entities }: Selection): void {
  usePainter.setState({ selection: region, selectedEntities: entities });
}

/** Selects cells of the current floor, and the entities in them. */
export function selectRegion(region: Region): void {
  const { z } = usePainter.getState();
  const entities = entitiesIn(currentProject(), z, region).map(({ id }) => id);
  select({ z, region: region.size > 0 ? region : undefined, entities });
}

export function selectEntities(ids: readonly string[]): void {
  usePainter.setState({ selection: undefined, selectedEntities: ids });
}

export function deselect(): void {
  selectEntities([]);
}

function remember(selection: Selection): void {
  remembered.set(currentDocument().history.revision, selection);
  if (remembered.size > REMEMBERED_SELECTIONS) remembered.delete(remembered.keys().next().value!);
}

/** Selects what the last edit put down. */
export function selectPlaced(selection: Selection): void {
  remember(selection);
  select(selection);
}

function reshape(
  label: string,
  before: Selection,
  change: (clip: Clip, settings: Settings) => Clip,
  mergeKey?: string,
): void {
  const { z } = usePainter.getState();
  remember(before);
  selectPlaced(edit(label, (tx) => reshapeSelection(tx, before, change, z), mergeKey));
}

/** Moves a selection by whole cells, and onto the current floor. */
export function moveSelection(selection: Selection, by: Point, mergeKey?: string): void {
  reshape('Move selection', selection, (clip) => shiftClip(clip, by), mergeKey);
}

/** These two return whether there was a selection to act on. */
export function nudgeSelection(by: Point): boolean {
  const selection = currentSelection();
  if (selection) moveSelection(selection, by, 'nudge');
  return selection !== undefined;
}

export function turnSelection(turn: Turn): boolean {
  const selection = currentSelection();
  const label = turn.startsWith('flip') ? 'Flip selection' : 'Rotate selection';
  if (selection) reshape(label, selection, (clip, settings) => turnClip(settings, clip, turn));
  return selection !== undefined;
}

/** Drops from the selection what is gone or on another floor. Returns a function that stops it. */
export function keepSelectionValid({ world, history }: OpenDocument): () => void {
  let revision = history.revision;
  const prune = (): void => {
    const { selectedEntities, selection, z, field } = usePainter.getState();
    const isHere = (id: string): boolean =>
      world.entities.get(id)?.z === z || id === field?.entityId;
    if (!selectedEntities.every(isHere))
      select({ z, region: selection, entities: selectedEntities.filter(isHere) });
  };
  const stopHistory = history.changed.subscribe(() => {
    const earlier = history.revision === revision ? undefined : remembered.get(history.revision);
    revision = history.revision;
    if (earlier?.z === usePainter.getState().z && currentSelection()) select(earlier);
    prune();
  });
  const stopState = usePainter.subscribe((state, previous) => {
    const isStale = state.selection && state.selection === previous.selection;
    const hasOtherEntity = (): boolean =>
      state.selectedEntities.some((id) => !previous.selectedEntities.includes(id));
    if (
      isStale &&
      (state.z !== previous.z ||
        (state.selectedEntities !== previous.selectedEntities && hasOtherEntity()))
    ) {
      usePainter.setState({ selection: undefined });
    }
    if (state.z !== previous.z || state.field !== previous.field) prune();
  });
  return () => {
    stopHistory();
    stopState();
    remembered.clear();
  };
}
