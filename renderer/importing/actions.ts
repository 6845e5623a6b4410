import { createElement } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { wholeFrame, type Cutout } from '@shared/importers/art/cutout';
import { draftAssets } from '@shared/importers/art/drafts';
import { addDrafts } from '@shared/importers/art/addDrafts';
import type { Request } from '@shared/ipc/contract';
import { placedUses } from '@shared/tagging/uses';
import { invoke } from '../app/ipc';
import { currentDocument, edit } from '../document/store';
import { showDialog } from '../ui/dialogs';
import { announce } from './applyPlan';
import { reviewImport } from './review';
import { SlicerDialog } from './slicer/SlicerDialog';

export { relinkFile } from './relink';
export { imported } from './state';

export async function chooseImport(what: Request<'import.choose'>, type?: string): Promise<void> {
  const staged = await invoke('import.choose', what);
  if (staged) await reviewImport(staged, type);
}

/** `type` is offered for all that comes in; without one, types are guessed from the names. */
export function importFiles(type?: string): Promise<void> {
  return chooseImport({}, type);
}

/** Shows a source file in the system's file manager. */
export function revealFile(file: string): Promise<void> {
  return invoke('images.reveal', file);
}

/** The uncut sheet gives way to its pieces, unless it has been placed on the map. */
function addSlices(sheet: ProjectAsset, cutouts: readonly Cutout[]): void {
  const { file } = sheet.frames[0]!;
  const assets = edit('Slice sheet', (tx) => {
    const isUncut = sheet.frames.every((frame) => !frame.rect && frame.file === file);
    if (isUncut && placedUses(tx.project, new Set([sheet.id])).length === 0)
      tx.remove('assets', sheet.id);
    const drafts = draftAssets([{ folder: '', cutouts }], tx.project.settings, sheet.type);
    return addDrafts(tx, drafts, new Map([[file, file]]));
  });
  announce(assets);
}

/** Opens the slicer on the image that an asset comes from. */
export async function sliceAsset(assetId: string): Promise<void> {
  const { world, sprites } = currentDocument();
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
  await showDialog(
    createElement(SlicerDialog, {
      sheet: { name, pages, images },
      initial: { colorKey },
      onDone: (cutouts) => addSlices(asset, cutouts),
    }),
  );
}
