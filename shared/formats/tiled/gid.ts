import { Flip } from '../../world/tiles';

/** The top three bits of a global tile id are its flips. The fourth turns hexagonal tiles. */
export const GID_MASK = 0x0fffffff;

/** Tiled's three bits are ours in reverse order, so one table serves both ways. */
const REVERSED = Uint8Array.from({ length: 8 }, (_, bits) => {
  return (bits & 4 ? Flip.X : 0) | (bits & Flip.Y) | (bits & 1 ? Flip.Diagonal : 0);
});

export function flipOfGid(gid: number): number {
  return REVERSED[gid >>> 29]!;
}

export function flippedGid(gid: number, flip: number): number {
  return (gid | (REVERSED[flip]! << 29)) >>> 0;
}
