import { assetsOf } from '@shared/tagging/assets';
import { isTerrainType } from '@shared/tagging/gameNames';
import { inReadingOrder } from '@shared/tagging/sheet';
import { currentProject } from '../document/store';
import { idsOf, select, useLibrary } from './state';

/** New art arrives selected, beside the tool that tags it: templates for terrain, else the wheel. */
export function showImported(ids: readonly string[]): void {
  const assets = inReadingOrder(assetsOf(currentProject(), ids));
  const type = assets[0]?.type;
  if (type === undefined) return;
  useLibrary.setState({
    search: '',
    typeFilter: assets.every((asset) => asset.type === type) ? type : undefined,
    tab: isTerrainType(type) ? 'tiles' : 'facing',
  });
  select(idsOf(assets));
}
