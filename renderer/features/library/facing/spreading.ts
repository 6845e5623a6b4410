import type { ProjectAsset } from '@shared/assets/asset';
import type { FacingOrder } from '@shared/tagging/orders';
import { spread, type Reading } from '@shared/tagging/spread';
import type { Editor } from '../../../editor/editor';
import { editorStore, useEditor, useWatched } from '../../../editor/store';
import { idsOf, select, useLibrary } from '../selection/state';

interface Spread {
  /** The assets as they were before it. */
  readonly assets: readonly ProjectAsset[];
  readonly order: FacingOrder;
  readonly selection: readonly string[];
  readonly revision: number;
}

const spreadStore = editorStore<{ readonly last?: Spread }>({});

/** The last spread, for as long as nothing else was edited or selected: another can replace it. */
export function useReplaceableSpread(): Spread | undefined {
  const editor = useEditor();
  const last = useWatched(() => spreadStore.get(editor).last);
  const revision = useWatched(() => editor.history.revision);
  const selection = useLibrary((state) => state.selection);
  return last?.selection === selection && last.revision === revision ? last : undefined;
}

export interface SpreadPlan {
  readonly assets: readonly ProjectAsset[];
  readonly groups: Reading['groups'];
  readonly order: FacingOrder;
  readonly join: boolean;
}

export function applySpread(
  editor: Editor,
  { assets, groups, order, join }: SpreadPlan,
  replace: boolean,
): void {
  const { history } = editor;
  if (replace) history.undo();
  const before = history.revision;
  const made = editor.edit('Spread round the wheel', (tx) => spread(tx, groups, order, join));
  // The sources stay in the selection, so that an undo brings back the one that there was.
  const selection = [...new Set([...made, ...idsOf(groups.flat())])];
  select(editor, selection);
  const { revision } = history;
  spreadStore.set(editor, {
    last: revision === before ? undefined : { assets, order, selection, revision },
  });
}
