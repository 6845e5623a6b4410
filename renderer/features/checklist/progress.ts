import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { filesOf } from '@shared/importing/follow';
import { unusedAssets } from '@shared/tagging/unused';
import { isEmptyChunk } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { behaviourOf, isHeroStart } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { editorStore } from '../../editor/store';
import { preferences, readStored } from '../../platform/appStore';
import { exportStore } from '../exporting/runExport';
import { previewStore, readoutStore } from '../preview/state';

const STEP_NAMES = ['import', 'use', 'paint', 'place', 'play', 'export'] as const;
export type StepName = (typeof STEP_NAMES)[number];

/** Looking for the art in use reads every tile layer, so it waits for a pause in the edits. */
const SETTLE_MS = 300;
const STARTER_ART = 'art/starter/';

/** What is kept about a project from one launch to the next. It is the user's, so not in its folder. */
interface Memory {
  readonly shown: boolean;
  readonly played: boolean;
  readonly exported: boolean;
  /** The image files that the project was made with, a line each. */
  readonly givenFiles: string;
}

const NOTHING_YET: Memory = { shown: false, played: false, exported: false, givenFiles: '' };

export const checklistStore = editorStore<Memory>(NOTHING_YET);
export const doneStore = editorStore<{ readonly done: readonly StepName[] }>({ done: [] });

/** Once it was dismissed, it no longer shows by itself for any project. */
const useDismissed = preferences('checklist', { dismissed: false });

export function showChecklist(editor: Editor, shown: boolean): void {
  if (!shown) useDismissed.setState({ dismissed: true });
  checklistStore.set(editor, { shown });
}

export function ownArt(editor: Editor): ProjectAsset[] {
  const given = new Set(checklistStore.get(editor).givenFiles.split('\n'));
  const isOwn = (file: string): boolean => !given.has(file) && !file.startsWith(STARTER_ART);
  return editor.world.library.assets.filter(
    ({ starter, frames }) => !starter && isOwn(frames[0]!.file),
  );
}

export function hasHeroStart({ settings, entities }: Project): boolean {
  return [...entities.values()].some((entity) => isHeroStart(settings, entity));
}

function hasExit({ settings, entities }: Project): boolean {
  return [...entities.values()].some((entity) => behaviourOf(settings, entity) === 'exit');
}

function isPainted(world: Project): boolean {
  return world.allFloors.some(({ id }) =>
    [...world.floorGrid(id, TERRAIN).values()].some((cells) => !isEmptyChunk(cells)),
  );
}

function doneSteps(editor: Editor): StepName[] {
  const { world } = editor;
  const { played, exported } = checklistStore.get(editor);
  const art = ownArt(editor);
  const unused = art.length > 0 ? unusedAssets(world) : undefined;
  const isDone: Record<StepName, boolean> = {
    import: art.length > 0,
    use: art.some(({ id }) => !unused?.has(id)),
    paint: isPainted(world),
    place: hasHeroStart(world) && hasExit(world),
    play: played,
    export: exported,
  };
  return STEP_NAMES.filter((name) => isDone[name]);
}

/** A project from the command line's `new` is known by being blank. */
function firstMemory(editor: Editor, key: string): Memory {
  const { world, setup } = editor;
  const shown = !useDismissed.getState().dismissed;
  const givenFiles = (): string => [...filesOf(world.library.assets)].join('\n');
  if (setup.isNew) return { ...NOTHING_YET, shown, givenFiles: givenFiles() };
  const isBlank = world.allFloors.length === 0 && ownArt(editor).length === 0;
  return readStored(key, { ...NOTHING_YET, shown: shown && isBlank });
}

/** The test room, a pack, the bot and a monster's shove do not count. */
function isBeingPlayed(editor: Editor): boolean {
  const { testRoom, packName, driven } = previewStore.get(editor);
  const isMoving = (readoutStore.get(editor).hero?.speed ?? 0) > 0;
  const hasKeys = document.activeElement?.matches('[data-captures-keys]') === true;
  return isMoving && hasKeys && !testRoom && packName === undefined && !driven;
}

export function followProgress(editor: Editor): void {
  const key = `checklist ${editor.setup.dir}`;
  const first = firstMemory(editor, key);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    if (checklistStore.get(editor).shown) doneStore.set(editor, { done: doneSteps(editor) });
  }

  checklistStore.watch(editor, (memory) => {
    localStorage.setItem(key, JSON.stringify(memory));
    look();
  });
  checklistStore.set(editor, first);
  // The last tick stays in sight only until the project closes.
  if (doneStore.get(editor).done.length === STEP_NAMES.length)
    checklistStore.set(editor, { shown: false });
  editor.world.changed.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(look, SETTLE_MS);
  });
  editor.onClose(() => clearTimeout(timer));
  exportStore.watch(editor, ({ hasExported }) => {
    if (hasExported) checklistStore.set(editor, { exported: true });
  });
  readoutStore.watch(editor, () => {
    if (!checklistStore.get(editor).played && isBeingPlayed(editor))
      checklistStore.set(editor, { played: true });
  });
}
