import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { assetFilter, groupByType, searchWords, type TypeGroup } from '@shared/tagging/search';
import { unusedAssets } from '@shared/tagging/unused';
import type { Editor } from '../../../editor/editor';
import { idsOf, libraryStore, select } from '../selection/state';

export type Groups = readonly TypeGroup<ProjectAsset>[];

export const SEARCH_FIELD_ID = 'asset-search';

const grouped = new WeakMap<object, { types: readonly string[]; groups: Groups }>();

/** Every type with its assets. The same list until an asset or a type changes. */
export function allGroups({ library, settings: { types } }: Project): Groups {
  const known = grouped.get(library);
  if (known?.types === types) return known.groups;
  const groups = groupByType(library.all, types);
  grouped.set(library, { types, groups });
  return groups;
}

/** What the grid lists. */
export function listedGroups(
  project: Project,
  all: Groups,
  typeFilter: string | undefined,
  search: string,
): Groups {
  const matches = assetFilter(search, () => unusedAssets(project));
  return all
    .filter(({ type }) => (typeFilter ?? type) === type)
    .map(({ type, assets }) => ({ type, assets: assets.filter(matches) }))
    .filter(({ assets }) => assets.length > 0);
}

/** Starter art that stands aside is left out, unless it is all that is listed. */
export function selectGroups(editor: Editor, groups: Groups): void {
  const inPlay = groups.flatMap(({ assets }) =>
    assets[0]?.starter ? assets : assets.filter(({ starter }) => !starter),
  );
  select(editor, idsOf(inPlay));
}

export function selectAllListed(editor: Editor): void {
  const { typeFilter, search } = libraryStore.get(editor);
  selectGroups(editor, listedGroups(editor.world, allGroups(editor.world), typeFilter, search));
}

export function focusSearch(): void {
  const field = document.getElementById(SEARCH_FIELD_ID);
  if (field instanceof HTMLInputElement) field.select();
  field?.focus();
}

/** Filters are words of the search. One takes the place of the others that begin with `family`. */
export function toggleFilter(editor: Editor, word: string, family = word): void {
  const words = searchWords(libraryStore.get(editor).search);
  const others = words.filter((each) => !each.startsWith(family));
  libraryStore.set(editor, {
    search: (words.includes(word) ? others : [...others, word]).join(' '),
  });
}
