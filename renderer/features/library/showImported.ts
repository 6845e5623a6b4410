import type { ProjectAsset } from '@shared/assets/asset';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { assetsOf } from '@shared/tagging/assets';
import { isTerrainType } from '@shared/tagging/gameNames';
import { inReadingOrder } from '@shared/tagging/sheet';
import { mayBeCharacter } from '@shared/tagging/spread';
import { fitTemplate, TILE_TEMPLATES } from '@shared/tagging/templates';
import type { Editor } from '../../editor/editor';
import { idsOf, libraryStore, select } from './selection/state';

/** Up to this many sprites, such as four walks of four frames, could be either. */
const AMBIGUOUS = 16;

function looksLikeTiles(assets: readonly ProjectAsset[]): boolean {
  if (assets.length <= AMBIGUOUS) return false;
  return !mayBeCharacter(assets) || TILE_TEMPLATES.some((each) => fitTemplate(each, assets));
}

/** New art arrives selected, beside the tool that tags it: templates for terrain, else the wheel. */
export function showImported(editor: Editor, ids: readonly string[]): void {
  const assets = inReadingOrder(assetsOf(editor.world, ids));
  const type = assets[0]?.type;
  if (type === undefined) return;
  libraryStore.set(editor, {
    search: '',
    typeFilter: assets.every((asset) => asset.type === type) ? type : undefined,
    tab:
      isTerrainType(type) || (type === FALLBACK_TYPE && looksLikeTiles(assets))
        ? 'tiles'
        : 'facing',
  });
  select(editor, idsOf(assets));
}
