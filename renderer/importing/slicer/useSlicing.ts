import { useMemo } from 'react';
import { cutFrame } from '@shared/assets/cutFrame';
import type { TagValue } from '@shared/assets/tags';
import { messageOf } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { withColorKey, type Clip } from '@shared/importing/clip';
import { gridPieces, type SheetGrid } from '@shared/importing/grid';
import { guessGrid } from '@shared/importing/guessGrid';
import { inkOf } from '@shared/importing/ink';
import { islandPieces } from '@shared/importing/islands';
import { pieceClips, type Piece } from '@shared/importing/pieces';
import { facingName } from '@shared/tagging/compass';
import { withKey } from '@shared/tagging/names';
import { ordersFor, type FacingOrder } from '@shared/tagging/orders';
import { useProject } from '../../document/hooks';
import type { Sheet, SlicerSettings } from './settings';

const MOST_FACINGS = 32;

export interface Slicing {
  /** The first page, with the colour key applied. */
  readonly picture: Image;
  readonly grid: SheetGrid;
  readonly pieces: readonly Piece[];
  readonly clips: readonly Clip[];
  /** The facing orders that suit so many clips. */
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

function posed(name: string, clip: Clip, facing: number | undefined, state?: TagValue): Clip {
  const tags = withKey(withKey<TagValue>({}, 'facing', facing), 'state', state);
  if (facing === undefined) return { ...clip, tags };
  return { ...clip, tags, name: [name, state, facingName(facing)].filter(Boolean).join('_') };
}

/** What the settings make of a sheet. Each stage is worked out again only when its inputs change. */
export function useSlicing({ name, pages, images }: Sheet, settings: SlicerSettings): Slicing {
  const { mode, gap, colorKey, chosen, grouping, order, state } = settings;
  const tileSize = useProject((project) => project.settings.tileSize);
  const picture = useMemo(
    () => cutFrame(images, { ...pages[0]!, colorKey }),
    [images, pages, colorKey],
  );
  const ink = useMemo(
    () =>
      inkOf(
        pages.map(({ page = 0 }) => images[page] ?? images[0]!),
        colorKey,
      ),
    [images, pages, colorKey],
  );
  const guess = useMemo(() => guessGrid(picture, ink, tileSize), [picture, ink, tileSize]);
  const grid = settings.grid ?? guess;
  const cut = useMemo(() => {
    if (mode === 'whole') return { found: [], problem: undefined };
    return attempt(() => (mode === 'grid' ? gridPieces(ink, grid) : islandPieces(ink, gap)));
  }, [mode, ink, grid, gap]);
  const made = useMemo(() => {
    const taken = cut.found.filter(({ index }) => chosen?.has(index) ?? true);
    return attempt(() =>
      mode === 'whole' ? [{ name, frames: pages }] : pieceClips(name, pages, taken, grouping),
    );
  }, [mode, name, pages, cut, chosen, grouping]);
  const count = made.found.length;
  const orders = useMemo(() => (count <= MOST_FACINGS ? ordersFor(count) : []), [count]);
  const clips = useMemo(() => {
    const facings = orders.find(({ label }) => label === order)?.facings;
    return withColorKey(made.found, colorKey).map((clip, i) =>
      posed(name, clip, facings?.[i], state),
    );
  }, [name, made, colorKey, orders, order, state]);
  return { picture, grid, pieces: cut.found, clips, orders, problem: cut.problem ?? made.problem };
}
