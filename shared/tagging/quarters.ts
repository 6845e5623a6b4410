// Builds the neighbourhoods that a set lacks from the tiles that it has. A quarter of a tile
// depends on just three neighbours, so a few tiles hold all the quarters that there are.
import { HALVES, type Piece, type ProjectAsset, type SourceFrame } from '../assets/asset';
import { EDGE_BITS, normalizeMask } from '../assets/neighbours';
import { intersection, unionOf, type Rect, type Size } from '../math/geometry';
import { Flip } from '../world/tiles';
import { NEIGHBOURHOODS } from './sides';

/** A piece of an asset, placed from the top left of the cell. Above the cell, y is negative. */
export interface Patch extends Omit<Piece, 'from'> {
  readonly asset: ProjectAsset;
}

/** How one neighbourhood looks. */
export interface Drawing {
  readonly mask: number;
  readonly patches: readonly Patch[];
}

export const [NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST] = [
  1, 2, 4, 8, 16, 32, 64, 128,
] as const;

/** In the order of `HALVES`. */
export const QUARTERS = [
  { upright: NORTH, beside: EAST, corner: NORTH_EAST },
  { upright: SOUTH, beside: EAST, corner: SOUTH_EAST },
  { upright: SOUTH, beside: WEST, corner: SOUTH_WEST },
  { upright: NORTH, beside: WEST, corner: NORTH_WEST },
] as const;
export type Quarter = (typeof QUARTERS)[number];

/** An asset as it hangs from the bottom left of the cell. */
export function patchOf(asset: ProjectAsset, cell: Size, flip = 0): Patch {
  const frame = asset.frames[0]!;
  const [width, height] =
    flip & Flip.Diagonal ? [frame.height, frame.width] : [frame.width, frame.height];
  const at = { x: 0, y: cell.height - height };
  return { asset, at, clip: { ...at, width, height }, ...(flip !== 0 && { flip }) };
}

function clipped(patches: readonly Patch[], to: Rect): Patch[] {
  return patches.flatMap((patch) => {
    const clip = intersection(patch.clip, to);
    return clip ? { ...patch, clip } : [];
  });
}

/** Moves tiles into the cell above. Only the lower half shows, so that cell keeps its own edges. */
export function asTop(patches: readonly Patch[], { width, height }: Size): Patch[] {
  const raised = patches.map(({ at, clip, ...patch }) => ({
    ...patch,
    at: { ...at, y: at.y - height },
    clip: { ...clip, y: clip.y - height },
  }));
  return clipped(raised, { x: 0, y: -(height >> 1), width, height: height >> 1 });
}

/** An upper quarter takes along what reaches above the cell. */
export function quarterOf(
  patches: readonly Patch[],
  { upright, beside }: Quarter,
  cell: Size,
): Patch[] {
  const [left, top] = [cell.width >> 1, cell.height >> 1];
  const across = beside === WEST ? { x: 0, width: left } : { x: left, width: cell.width - left };
  const reach = Math.min(0, ...patches.map(({ clip }) => clip.y));
  const down =
    upright === NORTH ? { y: reach, height: top - reach } : { y: top, height: cell.height - top };
  return clipped(patches, { ...across, ...down });
}

function isTall({ patches }: Drawing): boolean {
  return patches.some(({ clip }) => clip.y < 0);
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : (bits & 1) + countBits(bits >> 1);
}

/** The corners that a set lacks, each as two of its edges that meet on the diagonal. */
function mitres(drawn: readonly Drawing[]): Drawing[] {
  const edge = (side: number): Drawing | undefined =>
    drawn.find((each) => each.mask === normalizeMask(side) && !isTall(each));
  return QUARTERS.flatMap(({ upright, beside, corner }, index) => {
    const [level, plumb] = [edge(upright), edge(beside)];
    if (!level || !plumb) return [];
    const halves = HALVES.filter((_, other) => other % 2 !== index % 2);
    if (QUARTERS[HALVES.indexOf(halves[0]!)]!.upright !== upright) halves.reverse();
    const joined = (mask: number, ...edges: Drawing[]): Drawing[] => {
      if (drawn.some((each) => (each.mask & (upright | beside | corner)) === mask)) return [];
      const patches = edges.flatMap((each, side) =>
        each.patches.map((patch) => ({ ...patch, half: halves[side] })),
      );
      return [{ mask: normalizeMask(mask), patches }];
    };
    return [...joined(upright | beside | corner, level, plumb), ...joined(corner, plumb, level)];
  });
}

/**
 * The neighbourhood that one side of a cell looks like, where walls have a face. A face fills its
 * cell, so it ends where the wall above it does, and is an edge to the cell beside it.
 */
function besideFaces(mask: number, { upright, beside }: Quarter): number {
  const [upper, lower] = beside === EAST ? [NORTH_EAST, SOUTH_EAST] : [NORTH_WEST, SOUTH_WEST];
  if (!(mask & SOUTH)) return mask & upper && mask & lower ? normalizeMask(mask | beside) : mask;
  // A wall that is one cell thick has no side wall to turn up into.
  const ends = mask & NORTH ? upright === SOUTH && mask & beside : mask & upper;
  return normalizeMask(SOUTH | (ends ? beside : 0));
}

/** Where a wall branches off, the far side of the tile runs straight past both corners. */
function pastBranches(mask: number, { upright, beside, corner }: Quarter): number {
  const farEdges = [NORTH + SOUTH - upright, EAST + WEST - beside].map(normalizeMask);
  const branch = farEdges.find((edge) => (mask & edge) === (edge & ~EDGE_BITS));
  return branch && !(mask & corner) ? mask | branch : mask;
}

/** The drawing whose quarter suits a neighbourhood best. */
function donorFor(
  drawn: readonly Drawing[],
  mask: number,
  quarter: Quarter,
  hasFaces: boolean,
): Drawing {
  const { upright, beside, corner } = quarter;
  const wanted = hasFaces ? besideFaces(mask, quarter) : pastBranches(mask, quarter);
  const ownSide = beside === EAST ? NORTH_EAST | SOUTH_EAST : NORTH_WEST | SOUTH_WEST;
  const isFaceToo = drawn.some((each) => each.mask === normalizeMask(NORTH) && isTall(each));
  const cost = (donor: Drawing): number => {
    const wrong = donor.mask ^ wanted;
    const weighed = [
      [hasFaces ? SOUTH : 0, 4000],
      [upright, 1000],
      [beside, 500],
      [corner, 200],
      [hasFaces ? NORTH : 0, isFaceToo && !(mask & SOUTH) ? 2000 : 100],
      [hasFaces ? ownSide : 0, 40],
      [EDGE_BITS, 8],
      [0xff, 1],
    ] as const;
    return weighed.reduce((sum, [bits, weight]) => sum + weight * countBits(wrong & bits), 0);
  };
  return drawn.reduce((best, each) => (cost(each) < cost(best) ? each : best));
}

/** A drawing for each neighbourhood that has none. `mitred` makes up corners that the set lacks. */
export function missingDrawings(
  drawn: readonly Drawing[],
  cell: Size,
  { mitred = true, looksToFloor = false },
): Drawing[] {
  const hasFaces = drawn.some((each) => each.mask & SOUTH && isTall(each));
  const donors = mitred ? [...drawn, ...mitres(drawn)] : drawn;
  const patchesFor = (mask: number): Patch[] => {
    // Walls round a room fill their cells, and deep inside them there is only the void.
    if (mask === 0 && looksToFloor && !hasFaces)
      return [{ ...drawn[0]!.patches[0]!, clip: { x: 0, y: 0, width: 0, height: 0 } }];
    return QUARTERS.flatMap((quarter) =>
      quarterOf(donorFor(donors, mask, quarter, hasFaces).patches, quarter, cell),
    );
  };
  return NEIGHBOURHOODS.filter((mask) => drawn.every((each) => each.mask !== mask))
    .map((mask) => ({ mask, patches: patchesFor(mask) }))
    .filter(({ patches }) => patches.length > 0);
}

/** The frames that show some patches. They play as the longest animation among them does. */
export function builtFrames(patches: readonly Patch[], cell: Size): SourceFrame[] {
  const bounds = unionOf([{ x: 0, y: 0, ...cell }, ...patches.map(({ clip }) => clip)])!;
  const { width, height } = bounds;
  const longest = patches
    .map(({ asset }) => asset.frames)
    .reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map(({ duration }, index) => {
    const pieces = patches.map(({ asset: { frames }, at, clip, ...rest }) => ({
      from: frames[index % frames.length]!,
      at: { ...at, y: at.y - bounds.y },
      clip: { ...clip, y: clip.y - bounds.y },
      ...rest,
    }));
    const pivot = { x: width / 2, y: height };
    return { file: pieces[0]!.from.file, width, height, pivot, duration, pieces };
  });
}
