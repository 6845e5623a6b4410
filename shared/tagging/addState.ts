import type { ProjectAsset } from '../assets/asset';
import type { TagValue } from '../assets/tags';
import { groupBy } from '../collections';
import { Transaction } from '../document/transaction';
import { FACING_DOWN } from '../math/angle';
import { assetsOf, updateAssets, withTags } from './assets';
import { declareChoices } from './choices';
import { joinAssets } from './frames';
import { addMirrors, mirrorable } from './mirror';
import { standOnFeet } from './pivots';
import { inReadingOrder } from './sheet';
import { bringInto, setAside } from './slots';

/** The facing of the figure's art that shares a sprite's column of their sheet, or else its row. */
function facingBeside(sprite: ProjectAsset, figure: readonly ProjectAsset[]): TagValue | undefined {
  const { file, rect } = sprite.frames[0]!;
  const facingsIn = (axis: 'x' | 'y'): TagValue[] => [
    ...new Set(
      figure.flatMap(({ frames, tags }) =>
        rect &&
        frames.some(
          (frame) => frame.file === file && !frame.mirror && frame.rect?.[axis] === rect[axis],
        )
          ? (tags.facing ?? [])
          : [],
      ),
    ),
  ];
  return [facingsIn('x'), facingsIn('y')].find((facings) => facings.length === 1)?.[0];
}

/**
 * Gives a figure's type the art of one state, in place of what it had. Bare sprites face as the art
 * that they are in line with, or else as the figure is drawn, and each way's become one animation.
 */
export function addState(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  type: string,
  state: string,
): string[] {
  const figure = tx.project.library.ofType(type).filter((each) => !assets.includes(each));
  const drawn = figure.filter(({ frames }) => !frames[0]!.mirror).map(({ tags }) => tags.facing);
  const usual = drawn.includes(FACING_DOWN) ? FACING_DOWN : drawn[0];
  const ways = groupBy(
    inReadingOrder(assets),
    (asset) => asset.tags.facing ?? facingBeside(asset, figure) ?? usual,
  );
  const replaced = figure.filter(({ tags }) => tags.state === state);
  setAside(tx, replaced);
  declareChoices(tx, { state });
  const ids = Array.from(ways, ([facing, sprites]) => {
    const frames = bringInto(tx, sprites, type);
    joinAssets(tx, frames);
    updateAssets(tx, frames.slice(0, 1), () => ({
      tags: withTags({ state }, { facing }),
      once: state === 'attack' || undefined,
    }));
    return frames[0]!;
  });
  standOnFeet(tx, ids);
  return [...ids, ...addMirrors(tx, mirrorable(tx.project, assetsOf(tx.project, ids)))];
}
