import type { ProjectAsset } from '@shared/assets/asset';
import { spread, unspread, type Spread } from '@shared/tagging/spread';
import { Editor } from '../../../editor/editor';
import { editorStore, useEditor, useWatched } from '../../../editor/store';
import { idsOf, select, useLibrary } from '../selection/state';

export interface AppliedSpread {
  /** The assets as they were before it. */
  readonly assets: readonly ProjectAsset[];
  readonly plan: Spread;
  readonly made: readonly string[];
  /** The type that the figure was given, if it was. */
  readonly type?: string;
}

const spreadStore = editorStore<{
  readonly last?: AppliedSpread;
  readonly selection?: readonly string[];
  readonly revision?: number;
}>({});

/** The last spread, for as long as nothing else was edited or selected: another can replace it. */
export function useReplaceableSpread(): AppliedSpread | undefined {
  const editor = useEditor();
  const kept = spreadStore.use((state) => state);
  const revision = useWatched(() => editor.history.revision);
  const selection = useLibrary((state) => state.selection);
  return kept.selection === selection && kept.revision === revision ? kept.last : undefined;
}

/** Selects what a spread made, and keeps it open to correction. */
export function keepSpread(editor: Editor, last: AppliedSpread): void {
  // The sources stay in the selection, so that an undo brings back the one that there was.
  const spent = idsOf(last.assets).filter((id) => !editor.world.assets.has(id));
  const selection = [...last.made, ...spent];
  select(editor, selection);
  spreadStore.set(editor, { last, selection, revision: editor.history.revision });
}

export function applySpread(
  editor: Editor,
  assets: readonly ProjectAsset[],
  plan: Spread,
  last?: AppliedSpread,
): void {
  const made = editor.edit(
    'Spread Round the Wheel',
    (tx) => {
      if (last) unspread(tx, assets, last.made);
      return spread(tx, plan, last?.type);
    },
    `spread ${assets[0]!.id}`,
  );
  keepSpread(editor, { assets, plan, made, type: last?.type });
}
