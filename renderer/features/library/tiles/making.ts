import type { ProjectAsset } from '@shared/assets/asset';
import { Transaction } from '@shared/document/transaction';
import { onePerSlice } from '@shared/tagging/slices';
import { isBuilt, type MadeSet, type SetName } from '@shared/tagging/terrainSet';
import { plural } from '@shared/words';
import type { Settings } from '@shared/world/settings';
import { terrainRows, terrainTypes } from '@shared/world/terrain';
import { Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { notify } from '../../../ui/toasts';
import { libraryStore } from '../selection/state';

export interface LastSet extends SetName {
  /** The id of the layout that it follows, if any. */
  readonly layout?: string;
  /** The first layout that was tried on these tiles. */
  readonly first?: string;
  /** The selection that it was made of. */
  readonly selection: readonly string[];
}

export const madeStore = editorStore<{ readonly made?: LastSet }>({});

function describe({ ids, built, replaced, theme }: MadeSet, type: string): string {
  const made = `Made the ${theme} ${type} set: ${plural(ids.length, 'tile')}`;
  const rest = replaced > 0 ? ` It replaces ${plural(replaced, 'tile')}, kept as plain tiles.` : '';
  return `${made}${built > 0 ? `, ${built} of them built from yours` : ''}.${rest}`;
}

/** The tiles of a selection that a set can be made of. */
export function setSources(assets: readonly ProjectAsset[]): ProjectAsset[] {
  return onePerSlice(assets.filter((asset) => !isBuilt(asset)));
}

/** Makes a set as one step, and shows it in the test room. */
export function makeSet(
  editor: Editor,
  type: string,
  layout: string | undefined,
  maker: (tx: Transaction) => MadeSet,
): void {
  const made = editor.edit('Make terrain set', maker);
  libraryStore.set(editor, ({ typeFilter }) => ({
    // Tiles that change type stay in view.
    typeFilter: typeFilter === type ? type : undefined,
  }));
  const { selection } = libraryStore.get(editor);
  madeStore.set(editor, ({ made: last }) => {
    const first = last?.selection === selection && last.type === type ? last.first : layout;
    return { made: { type, theme: made.theme, layout, first, selection } };
  });
  notify(describe(made, type), 'success');
}

/** The types that a set can be made for. */
export function setTypes(settings: Settings): string[] {
  const terrains = terrainRows(settings).filter(({ facing }) => facing === undefined);
  return terrainTypes({ terrains }).filter((type) => settings.types.includes(type));
}
