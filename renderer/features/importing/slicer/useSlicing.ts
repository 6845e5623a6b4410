import type { SheetGrid } from '@shared/assets/asset';
import { cutFrame } from '@shared/assets/cutFrame';
import type { TagValue } from '@shared/assets/tags';
import { messageOf } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { withColorKey, type Cutout } from '@shared/importers/art/cutout';
import { gridPieces } from '@shared/importers/art/grid';
import { guessGrids } from '@shared/importers/art/guessGrid';
import { islandPieces } from '@shared/importers/art/islands';
import { pieceCutouts, type Piece } from '@shared/importers/art/pieces';
import { pixelMaskOf } from '@shared/importers/art/pixelMask';
import { cutTest } from '@shared/importers/art/versions';
import { facingName } from '@shared/tagging/compass';
import { withKey } from '@shared/tagging/names';
import { ordersFor, type FacingOrder } from '@shared/tagging/orders';
import { useMemo } from 'react';
import { useProject } from '../../../editor/store';
import type { Sheet, SlicerSettings } from './settings';

const MOST_FACINGS = 32;

export interface Slicing {
  /** The first page, with the colour key applied. */
  readonly picture: Image;
  readonly grid: SheetGrid;
  /** The likely ones. */
  readonly grids: readonly SheetGrid[];
  readonly pieces: readonly Piece[];
  /** The pieces to take: at first, those that are not cut already. Undefined is all. */
  readonly chosen?: ReadonlySet<number>;
  readonly cutouts: readonly Cutout[];
  /** The facing orders that suit so many cutouts. */
  readonly orders: readonly FacingOrder[];
  readonly problem?: string;
}

function attempt<T>(work: () => T[]): { found: T[]; problem?: string } {
  try {
    return { found: work() };
  } catch (error) {
    return { found: [], problem: messageOf(error) };
  }
}

function posed(name: string, cutout: Cutout, facing: number | undefined, state?: TagValue): Cutout {
  const tags = withKey(withKey<TagValue>({}, 'facing', facing), 'state', state);
  if (facing === undefined) return { ...cutout, tags };
  return { ...cutout, tags, name: [name, state, facingName(facing)].filter(Boolean).join('_') };
}

/** What the settings make of a sheet. Each stage is worked out again only when its inputs change. */
export function useSlicing(
  { name, pages, images, used }: Sheet,
  settings: SlicerSettings,
): Slicing {
  const { mode, gap, colorKey, grouping, order, state } = settings;
  const tileSize = useProject((project) => project.settings.tileSize);
  const picture = useMemo(
    () => cutFrame(images, { ...pages[0]!, colorKey }),
    [images, pages, colorKey],
  );
  const mask = useMemo(
    () =>
      pixelMaskOf(
        pages.map(({ page = 0 }) => images[page] ?? images[0]!),
        colorKey,
      ),
    [images, pages, colorKey],
  );
  const { grids } = useMemo(() => guessGrids(picture, mask, tileSize), [picture, mask, tileSize]);
  const grid = settings.grid ?? grids[0]!;
  const cut = useMemo(() => {
    if (mode === 'whole') return { found: [], problem: undefined };
    return attempt(() => (mode === 'grid' ? gridPieces(mask, grid) : islandPieces(mask, gap)));
  }, [mode, mask, grid, gap]);
  const chosen = useMemo(() => {
    if (settings.chosen || !used?.some(({ rect }) => rect)) return settings.chosen;
    const isCut = cutTest(used);
    return new Set(cut.found.filter((piece) => !isCut(piece)).map(({ index }) => index));
  }, [settings.chosen, used, cut]);
  const made = useMemo(() => {
    const taken = cut.found.filter(({ index }) => chosen?.has(index) ?? true);
    return attempt(() =>
      mode === 'whole' ? [{ name, frames: pages }] : pieceCutouts(name, pages, taken, grouping),
    );
  }, [mode, name, pages, cut, chosen, grouping]);
  const count = made.found.length;
  const orders = useMemo(() => (count <= MOST_FACINGS ? ordersFor(count) : []), [count]);
  const cutouts = useMemo(() => {
    const facings = orders.find(({ label }) => label === order)?.facings;
    return withColorKey(made.found, colorKey).map((cutout, i) =>
      posed(name, cutout, facings?.[i], state),
    );
  }, [name, made, colorKey, orders, order, state]);
  return {
    picture,
    grid,
    grids,
    chosen,
    pieces: cut.found,
    cutouts,
    orders,
    problem: cut.problem ?? made.problem,
  };
}
