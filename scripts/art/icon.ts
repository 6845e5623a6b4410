import type { Image } from '@shared/image/image';
import { DYES, FIRE, INK, STONE, tone, type Color } from './palette';
import { colorAt, compose, paint } from './pixels';

const SIZE = 32;
const MIDDLE = 15.5;
const SPRING = 14.5;
const OPENING = 8;
const SILL = 28;

/** How far a pixel is from the line up the middle of the arch. */
function reachOf(x: number, y: number): number {
  return Math.hypot(x - MIDDLE, Math.min(0, y - SPRING));
}

function backdrop(x: number, y: number): Color | undefined {
  const past = (at: number): number => Math.max(0, Math.abs(at - MIDDLE) - 9.5);
  const corner = Math.hypot(past(x), past(y));
  if (corner > 6.3) return undefined;
  return tone(STONE, corner > 5.2 ? 1 : 0);
}

function arch(x: number, y: number): Color | undefined {
  const depth = reachOf(x, y) - OPENING;
  if (y > SILL || depth < 0 || depth > 4) return undefined;
  const across = Math.abs(x - MIDDLE);
  if (across < 2 && y < SPRING) return tone(STONE, 6);
  const joint = y > SPRING - 1 ? y % 5 === 4 : across === 2.5 || across === SPRING - y;
  return tone(STONE, joint ? 2 : depth > 3 && y < SPRING ? 6 : y > 24 ? 4 : 5);
}

/** Steps climb to a lit doorway, narrower and brighter as they go. */
function stairway(x: number, y: number): Color | undefined {
  if (y > SILL || reachOf(x, y) >= OPENING) return undefined;
  const across = Math.abs(x - MIDDLE);
  if (y < 17) {
    const door = Math.hypot(across, Math.min(0, y - 13));
    return door < 3 ? tone(DYES.gold, 3) : door < 4.2 ? tone(FIRE, 1) : INK;
  }
  const step = Math.floor((y - 17) / 3);
  if (across > 4 + step) return INK;
  return tone(DYES.gold, (y - 17) % 3 === 2 ? (step < 2 ? 1 : 0) : [3, 2, 2, 1][step]!);
}

/** The application's icon, at any size; crisp at multiples of 32. */
export function drawIcon(size: number): Image {
  const icon = compose(
    SIZE,
    SIZE,
    ...[backdrop, arch, stairway].map((part) => paint(SIZE, SIZE, part)),
  );
  const source = (at: number): number => Math.floor(((at + 0.5) * SIZE) / size);
  return paint(size, size, (x, y) => colorAt(icon, source(x), source(y)));
}
