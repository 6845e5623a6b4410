import type { ProjectAsset } from '../../assets/asset';
import { groupBy } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { InputError } from '../../errors';
import { assetsOf } from '../../tagging/assets';
import { isTerrainType } from '../../tagging/gameNames';
import type { TileTemplate } from '../../tagging/templates';
import { makeTerrainSet, type SetName } from '../../tagging/terrainSet';
import { Terrain, terrainTable } from '../../world/terrain';
import { addDrafts } from './addDrafts';
import type { Draft } from './drafts';

/** Each sheet is one terrain set, and so are all the loose files. Tiles of no terrain are walls. */
export function addSets(
  tx: Transaction,
  drafts: readonly Draft[],
  paths: ReadonlyMap<string, string>,
  layout: TileTemplate,
  { type: named, theme }: Partial<SetName>,
): ProjectAsset[] {
  const sheets = groupBy(drafts, ({ frames }) => frames[0]!.rect && frames[0]!.file);
  if (theme !== undefined && sheets.size > 1)
    throw new InputError(`a theme names one set, and these are ${sheets.size}`);
  const ids = [...sheets.values()].flatMap((sheet) => {
    const added = addDrafts(tx, sheet, paths);
    const { settings } = tx.project;
    const guessed = added[0]!.type;
    const type =
      named !== undefined || isTerrainType(settings, guessed)
        ? guessed
        : terrainTable(settings).at(Terrain.Wall).type!;
    const { ids } = makeTerrainSet(tx, added, layout, { type, theme });
    return [...added.map(({ id }) => id), ...ids];
  });
  return assetsOf(tx.project, new Set(ids));
}
