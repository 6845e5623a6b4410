import type { ProjectAsset } from '@shared/assets/asset';
import { spriteImage } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import { Transaction } from '@shared/document/transaction';
import type { Image } from '@shared/image/image';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { filesOf } from '@shared/importing/follow';
import type { ImageOf } from '@shared/tagging/figures';
import { placementsNear, variantsPlan, type Placement } from '@shared/tagging/layoutGuess';
import { blankImageOf } from '@shared/tagging/putToUse';
import { onePerSlice } from '@shared/tagging/slices';
import {
  isBuilt,
  makeTerrainSet,
  putSet,
  type MadeSet,
  type SetName,
} from '@shared/tagging/terrainSet';
import { plural } from '@shared/words';
import type { Settings } from '@shared/world/settings';
import { terrainRows, terrainTypes } from '@shared/world/terrain';
import { Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { notify } from '../../../ui/toasts';
import { idsOf, libraryStore, select, selectedAssets } from '../selection/state';

type Maker = (tx: Transaction, name: SetName) => MadeSet;

export interface LastSet extends SetName {
  readonly maker: Maker;
  readonly revision: number;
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
  name: SetName,
  layout: string | undefined,
  maker: Maker,
): void {
  const { type } = name;
  const made = editor.edit('Make Terrain Set', (tx) => maker(tx, name));
  libraryStore.set(editor, ({ typeFilter }) => ({
    // Tiles that change type stay in view.
    typeFilter: typeFilter === type ? type : undefined,
  }));
  const { selection } = libraryStore.get(editor);
  const { revision } = editor.history;
  madeStore.set(editor, { made: { type, theme: made.theme, layout, selection, maker, revision } });
  notify(describe(made, type), 'success');
}

/** Makes the last set again under another name, if nothing was edited since. */
export function renameLastSet(
  editor: Editor,
  { maker, layout, revision }: LastSet,
  name: SetName,
): void {
  if (revision !== editor.history.revision) return;
  editor.history.undo();
  makeSet(editor, name, layout, maker);
}

/** Makes tiles the only variants of a set. */
export function makeVariants(editor: Editor, tiles: readonly ProjectAsset[], name: SetName): void {
  const plan = variantsPlan(tiles, imageReader(editor));
  makeSet(editor, name, undefined, (tx, named) => {
    // A tile that another theme shows is copied, and stays there.
    const free = tiles.filter(
      ({ type, tags }) => type !== named.type || (tags.theme ?? named.theme) === named.theme,
    );
    return putSet(tx, plan, named, free);
  });
}

/** The types that a set can be made for. */
export function setTypes(settings: Settings): string[] {
  const terrains = terrainRows(settings).filter(({ facing }) => facing === undefined);
  return terrainTypes({ terrains }).filter((type) => settings.types.includes(type));
}

/** Reads the pictures of assets. One whose file is not loaded is blank. */
export function imageReader({ sprites }: Editor): ImageOf {
  const images = new Map<ProjectAsset, Image>();
  return (asset) =>
    getOrCreate(images, asset, () => {
      const sprite = sprites.sprite(asset, 0);
      return sprite ? spriteImage(sprite) : blankImageOf(asset);
    });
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
  makeSet(editor, name, template.id, (tx, named) => makeTerrainSet(tx, assets, template, named));
}
