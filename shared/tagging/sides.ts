import { neighbourTags, normalizeMask, SIDES } from '../assets/neighbours';
import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import type { TagChanges } from './assets';

/** The 47 neighbourhoods that the matcher tells apart. */
export const NEIGHBOURHOODS = [
  ...new Set(Array.from({ length: 256 }, (_, mask) => normalizeMask(mask))),
];

/** The eight side tags of a mask, or their removal. */
export function sideTags(mask: number | undefined): TagChanges {
  if (mask !== undefined) return neighbourTags(mask);
  return Object.fromEntries(SIDES.map(({ tag }) => [tag, undefined]));
}

/** The sides that the tags call open. Undefined where they say nothing of any side. */
export function maskOf(tags: TagValues): number | undefined {
  const values = SIDES.map(({ tag }) => own(tags, tag));
  if (values.every((value) => value === undefined)) return undefined;
  return values.reduce<number>((mask, value, side) => mask | (value === 'open' ? 1 << side : 0), 0);
}

function besides(side: number): number {
  return (1 << ((side + 1) % 8)) | (1 << ((side + 7) % 8));
}

/** Whether a side is a corner that an open edge beside it holds open. */
export function isHeldOpen(mask: number, side: number): boolean {
  return side % 2 === 1 && (mask & besides(side)) !== 0;
}

/** Opens or closes one side. An edge takes the corners beside it along. */
export function withSide(mask: number, side: number, open: boolean): number {
  const bits = (1 << side) | (side % 2 === 0 ? besides(side) : 0);
  return normalizeMask(open ? mask | bits : mask & ~bits);
}

/** Such as `open north, east`, naming only the corners that no edge holds open. */
export function describeMask(mask: number): string {
  const open = SIDES.filter((_, side) => mask & (1 << side) && !isHeldOpen(mask, side));
  if (open.length === 0) return 'closed all round';
  return `open ${open.map(({ tag }) => tag.replace('_', '-')).join(', ')}`;
}

/** Paints one side as the same terrain, or rubs it out. A corner needs both edges beside it. */
export function withPaintedSide(mask: number, side: number, closed: boolean): number {
  if (!closed) return normalizeMask(mask | (1 << side));
  return normalizeMask(mask & ~((1 << side) | (side % 2 === 1 ? besides(side) : 0)));
}
