import { partsOf } from '../../assets/characters';
import { groupBy } from '../../collections';
import type { Project } from '../../document/project';
import { transact } from '../../document/transaction';
import { filesOf } from '../../importing/follow';
import { LIMITS } from '../../limits';
import { HERO } from '../../tagging/characters';
import { isTerrainType } from '../../tagging/gameNames';
import type { Settings } from '../../world/settings';
import { addDrafts, addFigures } from './addDrafts';
import type { Draft } from './drafts';
import { finishTerrain, type Finishes } from './finish';

/** Whether new art of this type shows at once, as terrain or on the hero. */
export function takesOver(settings: Settings, type: string): boolean {
  return (
    isTerrainType(settings, type) ||
    partsOf(settings.characters, HERO).some((part) => part.type === type)
  );
}

/** A copy of the project as it would be. Its new frames name their files as the drafts do. */
export function projectWith(
  project: Project,
  drafts: readonly Draft[],
  {
    asHero,
    tileSize,
    ...finishes
  }: Finishes & { readonly asHero?: boolean; readonly tileSize?: number },
): Project {
  const copy = project.clone();
  const paths = new Map(Array.from(filesOf(drafts), (file) => [file, file]));
  transact(copy, (tx) => {
    if (tileSize) tx.updateSettings({ tileSize });
    const assets = addDrafts(tx, drafts, paths);
    addFigures(tx, drafts, assets, asHero);
    finishTerrain(tx, assets, finishes);
  });
  return copy;
}

/** The size of most of the drafts, if they look like tiles of another size than the project's. */
export function otherTileSize(drafts: readonly Draft[], settings: Settings): number | undefined {
  const tiles = drafts.filter(
    ({ tags, frames: [frame] }) =>
      tags.state === undefined && tags.facing === undefined && frame!.width === frame!.height,
  );
  const bySize = groupBy(tiles, ({ frames }) => frames[0]!.width);
  const [size, same = []] = [...bySize].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const isTiles =
    same.length * 2 > drafts.length &&
    (same.length > 3 || same.some(({ type, doubt }) => doubt ?? isTerrainType(settings, type)));
  return isTiles && size !== settings.tileSize && size! >= 8 && size! <= LIMITS.tileSize
    ? size
    : undefined;
}
