import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { addAssets, renameAssets } from '@shared/tagging/assets';
import { joinAssets, splitAsset } from '@shared/tagging/frames';
import { addMirrors, mirrorable } from '@shared/tagging/mirror';
import { removeAssets } from '@shared/tagging/remove';
import { inReadingOrder } from '@shared/tagging/sheet';
import { assetUses, deletionOutcome } from '@shared/tagging/uses';
import { plural } from '@shared/words';
import type { Editor } from '../../editor/editor';
import { showDialog } from '../../ui/dialogs';
import { askForText, confirm } from '../../ui/prompts';
import { notify } from '../../ui/toasts';
import { RenameDialog } from './inspector/RenameDialog';
import {
  idsOf,
  libraryStore,
  select,
  selectedAssets,
  selectedOfAnyKind,
  topOfHero,
} from './selection/state';
import { Uses } from './vocabulary/Uses';

function nameOf(assets: readonly ProjectAsset[]): string {
  return assets.length === 1 ? `"${assets[0]!.name}"` : plural(assets.length, 'asset');
}

export async function deleteSelection(editor: Editor): Promise<void> {
  const assets = selectedOfAnyKind(editor);
  const message = (
    <>
      <Uses uses={assetUses(editor.world, idsOf(assets))} lead="Used by:" />
      <p className="muted">{deletionOutcome(editor.world, idsOf(assets))}</p>
    </>
  );
  const title = `Delete ${nameOf(assets)}?`;
  if (!(await confirm({ title, message, action: 'Delete', danger: true }))) return;
  editor.edit(`Delete ${nameOf(assets)}`, (tx) => removeAssets(tx, idsOf(assets)));
}

export function renameAll(editor: Editor, assets: readonly ProjectAsset[], name: string): void {
  editor.edit(`Rename ${nameOf(assets)}`, (tx) =>
    renameAssets(tx, idsOf(inReadingOrder(assets)), name),
  );
}

export function renameSelection(editor: Editor): Promise<void> {
  const assets = selectedOfAnyKind(editor);
  const onSubmit = (name: string): void => renameAll(editor, assets, name);
  if (assets.length > 1)
    return showDialog(<RenameDialog assets={inReadingOrder(assets)} onRename={onSubmit} />);
  return askForText({
    title: `Rename ${nameOf(assets)}`,
    label: 'Name',
    action: 'Rename',
    initial: assets[0]?.name,
    onSubmit,
  });
}

export function duplicateSelection(editor: Editor): void {
  const assets = selectedOfAnyKind(editor);
  select(
    editor,
    editor.edit(`Duplicate ${nameOf(assets)}`, (tx) => addAssets(tx, assets)),
  );
}

/** The selection, or with none the whole type, as far as a mirror image would fill a gap. */
function assetsToMirror(editor: Editor): ProjectAsset[] {
  const project = editor.world;
  const selected = selectedOfAnyKind(editor).filter((asset) => isSprite(asset) || asset.clip);
  const { focusType = topOfHero(project) } = libraryStore.get(editor);
  return mirrorable(project, selected.length > 0 ? selected : project.library.ofType(focusType));
}

export function mirrorSelection(editor: Editor): void {
  const assets = assetsToMirror(editor);
  if (assets.length === 0) {
    return notify(
      'Nothing to mirror: give a sprite or a clip a facing whose opposite side is still empty.',
    );
  }
  const added = editor.edit(`Mirror ${nameOf(assets)}`, (tx) => addMirrors(tx, assets));
  select(editor, [...idsOf(selectedAssets(editor)), ...added], added[0]);
}

export function joinSelection(editor: Editor): void {
  const ids = idsOf(inReadingOrder(selectedAssets(editor)));
  editor.edit('Join into an Animation', (tx) => joinAssets(tx, ids));
  select(editor, ids.slice(0, 1));
  libraryStore.set(editor, { tab: 'animation' });
}

export function splitSelection(editor: Editor): void {
  const assets = selectedAssets(editor);
  select(
    editor,
    editor.edit('Split into Frames', (tx) => assets.flatMap((asset) => splitAsset(tx, asset))),
  );
}
