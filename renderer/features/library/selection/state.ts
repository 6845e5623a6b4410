import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { partsOf } from '@shared/assets/characters';
import { Project } from '@shared/document/project';
import { filesOf } from '@shared/importing/follow';
import { assetsOf } from '@shared/tagging/assets';
import { useMemo } from 'react';
import type { Editor } from '../../../editor/editor';
import { editorStore, useEditor, useProject } from '../../../editor/store';
import { commitTyping } from '../../../ui/drafts';

export type WorkbenchTab =
  'facing' | 'tiles' | 'pivot' | 'animation' | 'character' | 'lab' | 'coverage' | 'tags' | 'marks';

interface LibraryState {
  /** Asset ids. Some may be of assets that an undo took away. */
  readonly selection: readonly string[];
  /** The asset that the keyboard is on, and that single-asset tools show. */
  readonly cursor?: string;
  /** Where a range selection starts. */
  readonly anchor?: string;
  /** The only type that the grid lists. */
  readonly typeFilter?: string;
  /** The type that the workbench shows: the one last picked, or selected from. */
  readonly focusType?: string;
  readonly search: string;
  /** The file that is shown as it was drawn, in place of the grid. */
  readonly sheet?: string;
  readonly tab: WorkbenchTab;
}

export const libraryStore = editorStore<LibraryState>({
  selection: [],

  search: '',
  tab: 'facing',
});
export const useLibrary = libraryStore.use;

export function select(
  editor: Editor,
  selection: readonly string[],
  cursor: string | undefined = selection[0],
  anchor = cursor,
): void {
  commitTyping();
  const type = editor.world.assets.get(cursor ?? '')?.type;
  libraryStore.set(editor, ({ focusType }) => ({
    selection,
    cursor,
    anchor,
    focusType: type ?? focusType,
  }));
}

/** Selects assets, and drops any filter that would hide them. */
export function reveal(editor: Editor, ids: readonly string[]): void {
  const types = new Set(assetsOf(editor.world, ids).map(({ type }) => type));
  const { typeFilter, sheet = '' } = libraryStore.get(editor);
  if (!filesOf(assetsOf(editor.world, ids)).has(sheet)) showSheet(editor, undefined);
  const [only] = types.size === 1 ? types : [];
  libraryStore.set(editor, { search: '', typeFilter: typeFilter === undefined ? undefined : only });
  select(editor, ids);
}

export function showSheet(editor: Editor, sheet: string | undefined): void {
  libraryStore.set(editor, { sheet });
}

/** Lists one type, or all, and drops the selection that this hides. */
export function showType(editor: Editor, type: string | undefined): void {
  showSheet(editor, undefined);
  if (type === undefined) return libraryStore.set(editor, { typeFilter: undefined });
  const kept = selectedOfAnyKind(editor).filter((asset) => asset.type === type);
  // The sprites' workbench has nothing to show for a type of another kind.
  const { library } = editor.world;
  const first = library.first(type) ? undefined : library.all.find((asset) => asset.type === type);
  select(editor, idsOf(kept.length === 0 && first ? [first] : kept));
  libraryStore.set(editor, { typeFilter: type, focusType: type });
}

/** Keeps assets in view after they moved from one type to another. */
export function followType(editor: Editor, type: string): void {
  libraryStore.set(editor, ({ typeFilter }) => ({
    focusType: type,
    typeFilter: typeFilter && type,
  }));
}

/** The sprites alone, as in `useSelectedAssets` and `usePrimaryAsset`. */
export function selectedAssets(editor: Editor): ProjectAsset[] {
  return selectedOfAnyKind(editor).filter(isSprite);
}

export function selectedOfAnyKind(editor: Editor): ProjectAsset[] {
  return assetsOf(editor.world, libraryStore.get(editor).selection);
}

export function idsOf(assets: readonly ProjectAsset[]): string[] {
  return assets.map(({ id }) => id);
}

export function useSelectedAssets(): readonly ProjectAsset[] {
  const selected = useSelectedOfAnyKind();
  return useMemo(() => selected.filter(isSprite), [selected]);
}

export function useSelectedOfAnyKind(): readonly ProjectAsset[] {
  const assets = useProject((project) => project.assets);
  const selection = useLibrary((state) => state.selection);
  return useMemo(() => selection.flatMap((id) => assets.get(id) ?? []), [assets, selection]);
}

export function usePrimaryAsset(): ProjectAsset | undefined {
  return usePrimaryOf(useSelectedAssets());
}

export function usePrimaryOfAnyKind(): ProjectAsset | undefined {
  return usePrimaryOf(useSelectedOfAnyKind());
}

/** The selected asset under the cursor, or else the first. */
function usePrimaryOf(selected: readonly ProjectAsset[]): ProjectAsset | undefined {
  const cursor = useLibrary((state) => state.cursor);
  return selected.find(({ id }) => id === cursor) ?? selected[0];
}

/** The type that the workbench begins with. */
export function topOfHero({ settings }: Project): string {
  return partsOf(settings.characters, 'hero').at(-1)?.type ?? '';
}

/** The selection's type if it has one, which an undo can change; else the type last picked. */
export function useFocusType(): string {
  const { world } = useEditor();
  const primary = usePrimaryAsset();
  const heroType = useProject(topOfHero);
  const picked = useLibrary((state) => state.focusType) ?? heroType;
  const types = useProject((project) => project.settings.types);
  if (primary) return primary.type;
  return types.includes(picked) || world.library.first(picked) ? picked : (types[0] ?? '');
}
