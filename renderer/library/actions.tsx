import type { ProjectAsset } from '@shared/assets/asset';
import { addAssets, renameAssets } from '@shared/tagging/assets';
import { joinAssets, splitAsset } from '@shared/tagging/frames';
import { addMirrors, mirrorable } from '@shared/tagging/mirror';
import { removeAssets } from '@shared/tagging/remove';
import { inReadingOrder } from '@shared/tagging/sheet';
import { assetUses } from '@shared/tagging/uses';
import { plural } from '@shared/words';
import { currentProject, edit } from '../document/store';
import { askForText, confirm } from '../ui/prompts';
import { notify } from '../ui/toasts';
import { Uses } from './common/Uses';
import { idsOf, select, selectedAssets, useLibrary } from './state';

function nameOf(assets: readonly ProjectAsset[]): string {
  return assets.length === 1 ? `"${assets[0]!.name}"` : plural(assets.length, 'asset');
}

export async function deleteSelection(): Promise<void> {
  const assets = selectedAssets();
  const message = (
    <>
      <Uses uses={assetUses(currentProject(), idsOf(assets))} lead="Used by:" />
      <p className="muted">Cells that show it are emptied. Image files stay where they are.</p>
    </>
  );
  const title = `Delete ${nameOf(assets)}?`;
  if (!(await confirm({ title, message, action: 'Delete', danger: true }))) return;
  edit(`Delete ${nameOf(assets)}`, (tx) => removeAssets(tx, idsOf(assets)));
}

export function renameAll(assets: readonly ProjectAsset[], name: string): void {
  edit(`Rename ${nameOf(assets)}`, (tx) => renameAssets(tx, idsOf(inReadingOrder(assets)), name));
}

export function renameSelection(): Promise<void> {
  const assets = selectedAssets();
  return askForText({
    title: `Rename ${nameOf(assets)}`,
    message: assets.length > 1 && <p className="muted">They are numbered: name_1, name_2 …</p>,
    label: 'Name',
    action: 'Rename',
    initial: assets[0]?.name,
    onSubmit: (name) => renameAll(assets, name),
  });
}

export function duplicateSelection(): void {
  const assets = selectedAssets();
  select(edit(`Duplicate ${nameOf(assets)}`, (tx) => addAssets(tx, assets)));
}

/** The selection, or with none the whole type, as far as a mirror image would fill a gap. */
function assetsToMirror(): ProjectAsset[] {
  const project = currentProject();
  const selected = selectedAssets();
  const { focusType } = useLibrary.getState();
  return mirrorable(project, selected.length > 0 ? selected : project.library.ofType(focusType));
}

export function mirrorSelection(): void {
  const assets = assetsToMirror();
  if (assets.length === 0) {
    return notify('Nothing to mirror: give a sprite a facing whose opposite side is still empty.');
  }
  const added = edit(`Mirror ${nameOf(assets)}`, (tx) => addMirrors(tx, assets));
  select([...idsOf(selectedAssets()), ...added], added[0]);
}

export function joinSelection(): void {
  const ids = idsOf(inReadingOrder(selectedAssets()));
  edit('Join into an animation', (tx) => joinAssets(tx, ids));
  select(ids.slice(0, 1));
  useLibrary.setState({ tab: 'animation' });
}

export function splitSelection(): void {
  const assets = selectedAssets();
  select(edit('Split into frames', (tx) => assets.flatMap((asset) => splitAsset(tx, asset))));
}
