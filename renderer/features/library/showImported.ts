import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { filesOf } from '@shared/importing/follow';
import { assetsOf } from '@shared/tagging/assets';
import { presetsFor } from '@shared/tagging/characterSheets';
import { terrainFacings } from '@shared/tagging/gameNames';
import { inReadingOrder } from '@shared/tagging/sheet';
import { sheetFiles } from '@shared/tagging/slices';
import { mayBeCharacter } from '@shared/tagging/spread';
import { guessTemplates } from '@shared/tagging/templates';
import type { Editor } from '../../editor/editor';
import { offerSwap } from '../kinds/SwapDialog';
import { idsOf, libraryStore, reveal, select } from './selection/state';
import { sheetStore } from './sheet/state';

/** Up to this many sprites, such as four walks of four frames, could be either. */
const AMBIGUOUS = 16;
const MOST_OF_ONE_THING = 64;

function looksLikeTiles(assets: readonly ProjectAsset[]): boolean {
  if (assets.length <= AMBIGUOUS) return false;
  return (
    !mayBeCharacter(assets) || guessTemplates(assets).some((each) => !each.plain && !each.stretches)
  );
}

/** New art arrives selected, beside the tool that tags it: templates for terrain, else the wheel. */
function selectImported(editor: Editor, ids: readonly string[]): void {
  const added = inReadingOrder(assetsOf(editor.world, ids));
  const sheets = sheetFiles(added);
  if (!added.some(isSprite)) return reveal(editor, ids);
  const sheet = sheets.length === filesOf(added).size ? sheets[0] : undefined;
  const assets =
    sheet === undefined ? added : added.filter(({ frames }) => frames[0]!.file === sheet);
  const type = assets[0]?.type;
  if (type === undefined) return;
  sheetStore.set(editor, { tool: 'select' });
  libraryStore.set(editor, {
    sheet,
    search: '',
    typeFilter: assets.every((asset) => asset.type === type) ? type : undefined,
    tab:
      terrainFacings(editor.world.settings, type).includes(undefined) ||
      (type === FALLBACK_TYPE && looksLikeTiles(assets))
        ? 'tiles'
        : 'facing',
  });
  // A sheet of many things is for picking from.
  const isMixed =
    sheet !== undefined && assets.length > MOST_OF_ONE_THING && presetsFor(assets).length === 0;
  select(editor, isMixed ? [] : idsOf(assets));
}

export function showImported(editor: Editor, ids: readonly string[]): void {
  selectImported(editor, ids);
  offerSwap(editor, ids);
}
