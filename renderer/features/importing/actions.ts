import type { ProjectAsset } from '@shared/assets/asset';
import { addDrafts } from '@shared/importers/art/addDrafts';
import { wholeFrame, type Cutout } from '@shared/importers/art/cutout';
import { draftAssets } from '@shared/importers/art/drafts';
import { FALLBACK_TYPE, spriteVocabulary } from '@shared/importers/art/names';
import { framesByFile, gridOfFrames } from '@shared/importers/art/versions';
import type { Request } from '@shared/ipc/contract';
import { placedUses } from '@shared/tagging/uses';
import { createElement } from 'react';
import type { Editor } from '../../editor/editor';
import { invoke } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { announce } from './applyPlan';
import { reviewImport } from './review';
import { SlicerDialog } from './slicer/SlicerDialog';

export async function chooseImport(
  editor: Editor,
  what: Request<'import.choose'>,
  type?: string,
): Promise<void> {
  const staged = await invoke('import.choose', what);
  if (staged) await reviewImport(editor, staged, type);
}

/** `type` is offered for all that comes in; without one, types are guessed from the names. */
export function importFiles(editor: Editor, type?: string): Promise<void> {
  return chooseImport(editor, {}, type);
}

/** The uncut sheet gives way to its pieces, unless it has been placed on the map. */
function addSlices(editor: Editor, sheet: ProjectAsset, cutouts: readonly Cutout[]): void {
  const { file } = sheet.frames[0]!;
  const assets = editor.edit('Slice Sheet', (tx) => {
    const isUncut =
      !sheet.grid && sheet.frames.every((frame) => !frame.rect && frame.file === file);
    if (isUncut && placedUses(tx.project, new Set([sheet.id])).length === 0)
      tx.remove('assets', sheet.id);
    // Beside a cell that has been made a wall, new cells are not walls yet.
    const type = isUncut ? sheet.type : FALLBACK_TYPE;
    const drafts = draftAssets([{ folder: '', cutouts }], spriteVocabulary(tx.project), type);
    return addDrafts(tx, drafts, new Map([[file, file]]));
  });
  announce(editor, assets);
}

/** Opens the slicer on the image that an asset comes from. */
export async function sliceAsset(editor: Editor, assetId: string): Promise<void> {
  const { world, sprites } = editor;
  const asset = world.assets.get(assetId);
  if (!asset) return;
  const { file, colorKey } = asset.frames[0]!;
  const images = await sprites.loadPages(file);
  const own = asset.frames.filter((frame) => frame.file === file);
  const byPage = new Map(own.map((frame) => [frame.page, frame.duration]));
  const pages = Array.from(byPage, ([page, duration]) => ({
    ...wholeFrame(file, images[0]!),
    page,
    duration,
  }));
  const name = file.replace(/^.*\/|\.[^.]*$/g, '');
  const used = framesByFile(world.assets.values()).get(file)!;
  await showDialog(
    createElement(SlicerDialog, {
      sheet: { name, pages, images, used },
      initial: { colorKey, grid: asset.grid ?? gridOfFrames(used) },
      onDone: (cutouts) => addSlices(editor, asset, cutouts),
    }),
  );
}
