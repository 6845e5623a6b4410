import { periodicDistance } from '@shared/assets/tags';
import { neighbourTags, SIDES } from '../../../shared/assets/neighbours';
import type { Image } from '../../../shared/image/image';
import { inRows, MAIN_FACINGS, type Drawing, type Sheet } from '../drawing';
import {
  DYES,
  HALF_SHADE,
  ICE,
  INK,
  LAKE,
  LAVA,
  PLASTER,
  ROCK,
  SHADE,
  STEEL,
  STONE,
  tone,
  type Color,
} from '../palette';
import { colorAt, grid, noise, paint, tile, TILE, times } from '../pixels';
import { maskName, MASKS } from './wallSet';

const TURN = 2 * Math.PI;
const FRAMES = 4;

interface PatchPixel {
  readonly x: number;
  readonly y: number;
  /** How far the animation is through its loop, in radians. */
  readonly phase: number;
  readonly variant: number;
  /** How many pixels from the edge it is, or the pixel `up` rows above it. Negative outside. */
  readonly depth: (up?: number) => number;
}

/** Ground that lies in the floor, which shows round its edges. */
interface Patch {
  readonly type: string;
  /** Of its outer corners, in pixels. */
  readonly radius: number;
  /** How far its edge wanders, in pixels. */
  readonly wobble: number;
  /** Of each frame. Without one, it is still. */
  readonly duration?: number;
  /** How many pictures its middle has. */
  readonly variants: number;
  readonly shade: (pixel: PatchPixel) => Color | undefined;
}

/** A wave that repeats with each tile, so that all pieces meet. */
function wave(at: number, phase = 0): number {
  return Math.sin((at * TURN) / TILE + phase);
}

function depthIn({ radius, wobble }: Patch, mask: number, x: number, y: number): number {
  const gap = (step: number, at: number): number => (step < 0 ? at + 0.5 : TILE - 0.5 - at);
  let [across, down, corner] = [TILE, TILE, TILE];
  for (const { dx, dy } of SIDES.filter((_, side) => mask & (1 << side))) {
    if (dy === 0) across = Math.min(across, gap(dx, x));
    else if (dx === 0) down = Math.min(down, gap(dy, y));
    else corner = Math.min(corner, Math.hypot(Math.max(0, gap(dx, x)), Math.max(0, gap(dy, y))));
  }
  const isRounded = across < radius && down < radius;
  const edge = isRounded
    ? radius - Math.hypot(radius - across, radius - down)
    : Math.min(across, down);
  return Math.min(edge, corner) - wobble * (1 + (wave(x, 1) + wave(y, 2)) / 2);
}

export function patchSet(patch: Patch): Drawing[] {
  const { type, duration, variants, shade } = patch;
  const piece = (mask: number, variant: number): Drawing => ({
    name: `${type}_${maskName(mask)}${variant ? `_${variant + 1}` : ''}`,
    type,
    tags: neighbourTags(mask),
    duration,
    frames: times(duration ? FRAMES : 1, (frame) =>
      paint(TILE, TILE, (x, y) => {
        const depth = (up = 0): number => depthIn(patch, mask, x, y - up);
        return shade({ x, y, phase: (frame * TURN) / FRAMES, variant, depth });
      }),
    ),
  });
  return [
    ...MASKS.map((mask) => piece(mask, 0)),
    ...times(variants - 1, (index) => piece(0, index + 1)),
  ];
}

function ripple({ x, y, phase, variant }: PatchPixel): number {
  const band = y >> 3;
  const middle = 4 + 8 * noise(variant, band, 1);
  const swell = Math.sin(phase + band * 2.4 + variant * 1.7);
  const away = Math.abs(x - middle - Math.cos(phase + band));
  if (away > 2.2 + swell * 1.4) return 0;
  const isCrest = away < 1.2;
  return y % 8 === (isCrest ? 3 : 4) ? (isCrest && swell > 0.5 ? 2 : 1) : 0;
}

const WATER: Patch = {
  type: 'water',
  radius: 8,
  wobble: 0.9,
  duration: 260,
  variants: 4,
  shade(pixel) {
    const { x, y, phase, depth } = pixel;
    if (depth() < 0) return depth() > -1 ? HALF_SHADE : undefined;
    if (depth() < 1) return INK;
    if (depth(2) < 1) return tone(LAKE, 0);
    const shore = Math.min(depth(), depth(2));
    if (shore < 2) return tone(LAKE, wave(x + y, phase) > 0.2 ? 4 : 3);
    return tone(LAKE, shore < 3.8 + Math.sin(phase) * 0.6 ? 2 : 1 + ripple(pixel));
  },
};

/** The middles of a tile's plates of crust. */
const PLATES = [
  { x: 2, y: 3 },
  { x: 10.5, y: 5.5 },
  { x: 5, y: 11.5 },
];

/** About twice the way to where two plates meet. */
function crackDistance(x: number, y: number): number {
  const [nearest, next] = PLATES.map((plate) =>
    Math.hypot(periodicDistance(x, plate.x, TILE), periodicDistance(y, plate.y, TILE)),
  ).sort((a, b) => a - b);
  return next! - nearest!;
}

const LAVA_FLOW: Patch = {
  type: 'lava',
  radius: 7,
  wobble: 1,
  duration: 300,
  variants: 4,
  shade({ x, y, phase, variant, depth }) {
    if (depth() < 0) return depth() > -1.5 ? `${tone(LAVA, 2)}30` : undefined;
    if (depth() < 1.2) return tone(ROCK, noise(3, x >> 1, y >> 1) < 0.4 ? 1 : 0);
    if (depth(2) < 1.2) return tone(LAVA, 0);
    const shore = Math.min(depth(), depth(2));
    if (shore < 2.2) return tone(LAVA, 4);
    if (shore < 3.2) return tone(LAVA, 3);
    const size = ((phase / TURN) * FRAMES + variant * 3) % FRAMES;
    const bubble =
      Math.hypot(x - 2 - variant * 3, (y - 4 - ((variant * 5) % 8)) * 1.3) - size * 0.8;
    if (variant > 1 && size > 0 && bubble < 0.6) return tone(LAVA, bubble > -0.5 ? 4 : 1);
    const crack = crackDistance(x, y);
    const glow = wave(x + y, phase);
    if (crack < 0.9 + glow * 0.3) return tone(LAVA, crack < 0.5 && glow > 0.8 ? 4 : 3);
    return tone(LAVA, crack < 3 + glow * 0.6 ? 2 : 1);
  },
};

const PIT: Patch = {
  type: 'pit',
  radius: 3,
  wobble: 0,
  variants: 1,
  shade({ x, y, depth }) {
    if (depth() < 0) return undefined;
    if (depth() < 1) return tone(PLASTER, noise(5, x >> 1, y >> 1) < 0.25 ? 3 : 4);
    if (depth() < 2 && depth(1) >= 1) return INK;
    // The far side shows, and fades with each course of stones.
    const drop = times(8, (up) => depth(up + 1) < 1).indexOf(true);
    if (drop < 0) return '#07060d';
    const course = Math.floor(drop / 3);
    const isJoint = drop % 3 === 2 || (x + course * 3) % 8 === 5;
    return isJoint && course > 0 ? INK : tone(STONE, 2 - course - Number(isJoint));
  },
};

const ICE_SHEET: Patch = {
  type: 'ice',
  radius: 6,
  wobble: 0.5,
  variants: 4,
  shade({ x, y, variant, depth }) {
    if (depth() < 0) return undefined;
    if (depth() < 1) return tone(ICE, depth(-1) < 0 ? 0 : 4);
    if (depth() < 2) return tone(ICE, depth(-2) < 0 ? 1 : 3);
    const [streak, along] = [x + y - 11 - variant * 2, Math.abs(x - y + 3 - variant * 2)];
    if (variant === 3 || depth() < 3) return tone(ICE, 2);
    if (streak === 0 && along < 7) return tone(ICE, along < 3 ? 4 : 3);
    return tone(ICE, streak === 3 && along < 4 ? 3 : 2);
  },
};

/** Turns a picture that looks right to another facing. */
function turned(image: Image, facing: number): Image {
  if (facing === 0) return image;
  return turned(
    paint(TILE, TILE, (x, y) => colorAt(image, TILE - 1 - y, x)),
    facing - 90,
  );
}

const ARROW = tile([grid('6.. 26. .26 .6. 62. 2..', PLASTER), 2, 5]);

/** A kerb with a drop beyond it. Seen from the south, a drop that way shows its whole face. */
function ledge(facing: number): Image {
  const face = facing === 270 ? 5 : facing === 90 ? 0 : 2;
  const kerb = paint(TILE, TILE, (x, y) => {
    const beyond = x - (12 - face);
    if (beyond < -4) return beyond === -5 ? HALF_SHADE : undefined;
    if (beyond < 0) return tone(PLASTER, y % 8 === 7 ? 3 : beyond === -1 ? 6 : 4);
    if (beyond < face)
      return tone(
        PLASTER,
        (y + (beyond > 2 ? 4 : 0)) % 8 === 7 || beyond === 2 ? 1 : beyond < 2 ? 3 : 2,
      );
    return [INK, SHADE, SHADE, HALF_SHADE][beyond - face];
  });
  return turned(tile(kerb, [ARROW, face > 2 ? -2 : 0, 0]), facing);
}

function belt(frame: number): Image {
  return paint(TILE, TILE, (x, y) => {
    const fromRail = Math.min(y, TILE - 1 - y);
    if (fromRail === 0 || fromRail === 2) return INK;
    if (fromRail === 1) return tone(STEEL, x % 8 === 3 ? 2 : 1);
    const along = (x - frame * 2 - fromRail + 2 * TILE) % 8;
    if (fromRail > 3 && along < 2) return tone(DYES.gold, 1 + along);
    return tone(PLASTER, along === 7 ? 0 : 1);
  });
}

function fourWays(type: string, draw: (facing: number) => Image[], duration?: number): Drawing[] {
  return MAIN_FACINGS.map(({ name, facing }) => ({
    name: `${type}_${name}`,
    type,
    tags: { facing },
    frames: draw(facing),
    duration,
  }));
}

/** The art of the starter terrains, by type. */
export const GROUNDS: Readonly<Record<string, Sheet>> = {
  ...Object.fromEntries(
    [WATER, PIT, LAVA_FLOW, ICE_SHEET].map((patch) => [patch.type, inRows(patchSet(patch), 10)]),
  ),
  ledge: [fourWays('ledge', (facing) => [ledge(facing)])],
  conveyor: [
    fourWays('conveyor', (facing) => times(FRAMES, (frame) => turned(belt(frame), facing)), 80),
  ],
};
