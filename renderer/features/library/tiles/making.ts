import type { ProjectAsset } from '@shared/assets/asset';
import { drawFrame } from '@shared/assets/cutFrame';
import { getOrCreate } from '@shared/collections';
import { Transaction } from '@shared/document/transaction';
import type { Image } from '@shared/image/image';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { filesOf } from '@shared/importing/follow';
import type { ImageOf } from '@shared/tagging/figures';
import { placementsNear, type Placement } from '@shared/tagging/layoutGuess';
import { onePerSlice } from '@shared/tagging/slices';
import { isBuilt, makeTerrainSet, type MadeSet, type SetName } from '@shared/tagging/terrainSet';
import { plural } from '@shared/words';
import type { Settings } from '@shared/world/settings';
import { terrainRows, terrainTypes } from '@shared/world/terrain';
import { Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { notify } from '../../../ui/toasts';
import { idsOf, libraryStore, select, selectedAssets } from '../selection/state';

export interface LastSet extends SetName {
  /** The id of the layout that it follows, if any. */
  readonly layout?: string;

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
  madeStore.set(editor, { made: { type, theme: made.theme, layout, selection } });
  notify(describe(made, type), 'success');
}

/** The types that a set can be made for. */
export function setTypes(settings: Settings): string[] {
  const terrains = terrainRows(settings).filter(({ facing }) => facing === undefined);
  return terrainTypes({ terrains }).filter((type) => settings.types.includes(type));
}

/** Reads the pictures of assets whose files are loaded, each once. */
export function imageReader({ sprites }: Editor): ImageOf {
  const images = new Map<ProjectAsset, Image>();
  return (asset) =>
    getOrCreate(images, asset, () =>
      drawFrame((file) => sprites.held(file) ?? [], asset.frames[0]!),
    );
}

/** The layouts that lie about a block of a sheet. None until its file is loaded. */
export function placementsOf(editor: Editor, tiles: readonly ProjectAsset[]): Placement[] {
  if (![...filesOf(tiles)].every((file) => editor.sprites.held(file))) return [];
  return placementsNear(tiles, editor.world.library.ofType(FALLBACK_TYPE), imageReader(editor));
}

/** Selects a layout's tiles, and makes a set of them. */
export function makePlacedSet(
  editor: Editor,
  { template, assets }: Placement,
  name: SetName,
): void {
  const { selection } = libraryStore.get(editor);
  const isSelected =
    assets.length === setSources(selectedAssets(editor)).length &&
    assets.every(({ id }) => selection.includes(id));
  if (!isSelected) select(editor, idsOf(assets));
  makeSet(editor, name.type, template.id, (tx) => makeTerrainSet(tx, assets, template, name));
}
