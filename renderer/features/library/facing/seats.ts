import type { ProjectAsset } from '@shared/assets/asset';
import type { TagValues } from '@shared/assets/tags';
import { groupBy, own } from '@shared/collections';
import { snapFacing } from '@shared/tagging/compass';
import type { Span } from '@shared/tagging/sweep';

/** Sprites closer than this, in degrees, would hide each other, and share a seat. */
const SEAT_WIDTH = 15;

/** A place on the ring. */
export interface Seat {
  readonly asset: ProjectAsset;
  readonly at: number;
  /** Undefined for a sprite that wins an arc although it has no facing. */
  readonly facing: number | undefined;
  /** How many sprites sit here, this one included. */
  readonly stacked: number;
}

function facingOf({ tags }: ProjectAsset): number | undefined {
  const facing = own(tags, 'facing');
  return typeof facing === 'number' ? facing : undefined;
}

/** Seats the winners of the arcs, and every sprite with a facing that suits the wanted tags. */
export function seatsOf(
  assets: readonly ProjectAsset[],
  arcs: readonly Span<ProjectAsset>[],
  wanted: TagValues,
  onTop: ProjectAsset | undefined,
): Seat[] {
  const wishes = Object.entries(wanted);
  const suits = (asset: ProjectAsset): boolean =>
    facingOf(asset) !== undefined &&
    wishes.every(([tag, value]) => (own(asset.tags, tag) ?? value) === value);
  const middles = new Map(arcs.map(({ asset, from, to }) => [asset, (from + to) / 2]));
  const seated = [...new Set([...middles.keys(), ...assets.filter(suits)])].map((asset) => {
    const facing = facingOf(asset);
    return { asset, facing, at: facing ?? middles.get(asset)! };
  });
  return [...groupBy(seated, ({ at }) => snapFacing(at, SEAT_WIDTH)).values()].map((stack) => ({
    ...(stack.find(({ asset }) => asset === onTop) ?? stack[0]!),
    stacked: stack.length,
  }));
}
