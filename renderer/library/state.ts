import { useMemo } from 'react';
import { create } from 'zustand';
import type { ProjectAsset } from '@shared/assets/asset';
import { assetsOf } from '@shared/tagging/assets';
import { useDocument, useProject } from '../document/hooks';
import { currentProject } from '../document/store';
import { commitTyping } from './common/commitTyping';

export type WorkbenchTab =
  'facing' | 'tiles' | 'pivot' | 'animation' | 'character' | 'lab' | 'coverage' | 'tags';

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
  readonly focusType: string;
  readonly search: string;
  readonly tab: WorkbenchTab;
}

export const useLibrary = create<LibraryState>(() => ({
  selection: [],
  focusType: 'head',
  search: '',
  tab: 'facing',
}));

export function select(
  selection: readonly string[],
  cursor: string | undefined = selection[0],
  anchor = cursor,
): void {
  commitTyping();
  const type = currentProject().assets.get(cursor ?? '')?.type;
  useLibrary.setState(({ focusType }) => ({
    selection,
    cursor,
    anchor,
    focusType: type ?? focusType,
  }));
}

/** Selects assets, and drops any filter that would hide them. */
export function reveal(ids: readonly string[]): void {
  const types = new Set(assetsOf(currentProject(), ids).map(({ type }) => type));
  const { typeFilter } = useLibrary.getState();
  const [only] = types.size === 1 ? types : [];
  useLibrary.setState({ search: '', typeFilter: typeFilter === undefined ? undefined : only });
  select(ids);
}

/** Lists one type, or all, and drops the selection that this hides. */
export function showType(type: string | undefined): void {
  if (type === undefined) return useLibrary.setState({ typeFilter: undefined });
  const kept = selectedAssets().filter((asset) => asset.type === type);
  select(kept.map(({ id }) => id));
  useLibrary.setState({ typeFilter: type, focusType: type });
}

/** Keeps assets in view after they moved from one type to another. */
export function followType(type: string): void {
  useLibrary.setState(({ typeFilter }) => ({ focusType: type, typeFilter: typeFilter && type }));
}

export function selectedAssets(): ProjectAsset[] {
  return assetsOf(currentProject(), useLibrary.getState().selection);
}

export function idsOf(assets: readonly ProjectAsset[]): string[] {
  return assets.map(({ id }) => id);
}

export function useSelectedAssets(): readonly ProjectAsset[] {
  const assets = useProject((project) => project.assets);
  const selection = useLibrary((state) => state.selection);
  return useMemo(() => selection.flatMap((id) => assets.get(id) ?? []), [assets, selection]);
}

/** The selected asset under the cursor, or else the first. */
export function usePrimaryAsset(): ProjectAsset | undefined {
  const cursor = useLibrary((state) => state.cursor);
  const selected = useSelectedAssets();
  return selected.find(({ id }) => id === cursor) ?? selected[0];
}

/** The selection's type if it has one, which an undo can change; else the type last picked. */
export function useFocusType(): string {
  const { world } = useDocument();
  const primary = usePrimaryAsset();
  const picked = useLibrary((state) => state.focusType);
  const types = useProject((project) => project.settings.types);
  if (primary) return primary.type;
  return types.includes(picked) || world.library.first(picked) ? picked : (types[0] ?? '');
}
