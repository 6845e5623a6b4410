import { place, unplace, type Placement } from '../assets/bones';
import { spriteImage, wholeSprite, type Sprite } from '../assets/sprite';
import { getOrCreate } from '../collections';
import { createImage, cropImage, pixelsOf, visibleBounds, type Image } from '../image/image';
import type { Point } from '../math/geometry';
import { clamp, wrap } from '../math/numbers';

/** Poses are rounded to these, so that a few copies serve a whole clip. */
const DEGREE_STEP = 3;
const SCALE_STEP = 1 / 32;
/** All the copies are dropped when they hold this many pixels, counting the upkeep of each. */
const MOST_PIXELS = 2 ** 23;
const UPKEEP = 1024;
/** In pixels from the joint. What is stretched beyond is cut off. */
const REACH = 1024;
/** Art up to this many pixels is pixel art, whose lines are worth keeping whole. */
const SMALL = 96 * 96;

/** `x` and `y` are its top left, from the joint. */
export interface Turned extends Point {
  readonly sprite: Sprite;
}

let copies = new WeakMap<Sprite, Map<string, Turned>>();
let held = 0;
const refinements = new WeakMap<Sprite, Image>();

/** Twice the size, with stair steps filled in from their neighbours. It adds no colour. */
function doubled(image: Image): Image {
  const { width, height } = image;
  const result = createImage(2 * width, 2 * height);
  const [from, to] = [pixelsOf(image), pixelsOf(result)];
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : from[y * width + x]!;
  for (let i = 0; i < to.length; i++) {
    const [column, row] = [i % result.width, Math.floor(i / result.width)];
    const [x, y, dx, dy] = [column >> 1, row >> 1, column & 1 ? 1 : -1, row & 1 ? 1 : -1];
    const beside = at(x + dx, y);
    const isStep = beside === at(x, y + dy) && beside !== at(x - dx, y) && beside !== at(x, y - dy);
    to[i] = isStep ? beside : at(x, y);
  }
  return result;
}

function draw(sprite: Sprite, joint: Point, how: Placement): Turned {
  const { left, top, width, height, frameWidth, frameHeight } = sprite;
  const source =
    how.rotation % 90 !== 0 && frameWidth * frameHeight <= SMALL
      ? getOrCreate(refinements, sprite, () => doubled(doubled(spriteImage(sprite))))
      : spriteImage(sprite);
  const fineness = source.width / frameWidth;
  const corners = [left - 1, left + width + 1].flatMap((x) =>
    [top - 1, top + height + 1].map((y) => place(how, { x: x - joint.x, y: y - joint.y })),
  );
  // The copy keeps the frame's pixel grid, even where the joint lies inside a pixel.
  const span = (axis: 'x' | 'y'): [start: number, length: number] => {
    const ends = corners.map((corner) => clamp(corner[axis], -REACH, REACH) + joint[axis]);
    const start = Math.floor(Math.min(...ends));
    return [start - joint[axis], Math.max(1, Math.ceil(Math.max(...ends)) - start)];
  };
  const [[x, across], [y, down]] = [span('x'), span('y')];
  const image = createImage(across, down);
  const [from, to] = [pixelsOf(source), pixelsOf(image)];
  // A hair off the centre, so that rounding never decides between two pixels.
  const first = unplace(how, { x: x + 0.5001, y: y + 0.5002 });
  const [stepX, stepY] = [unplace(how, { x: 1, y: 0 }), unplace(how, { x: 0, y: 1 })];
  for (let i = 0; i < to.length && how.scaleX * how.scaleY !== 0; i++) {
    const [u, v] = [i % across, Math.floor(i / across)];
    const column = Math.floor((joint.x + first.x + u * stepX.x + v * stepY.x) * fineness);
    const row = Math.floor((joint.y + first.y + u * stepX.y + v * stepY.y) * fineness);
    if (column >= 0 && column < source.width && row >= 0 && row < source.height)
      to[i] = from[row * source.width + column]!;
  }
  const box = visibleBounds(image) ?? { x: 0, y: 0, width: 1, height: 1 };
  return { sprite: wholeSprite(cropImage(image, box)), x: x + box.x, y: y + box.y };
}

/**
 * A copy that is scaled and turned about a joint, in whole pixels of the art's own colours, so that
 * every back end shows the same crisp picture. Undefined where the sprite itself will do.
 */
export function turnSprite(
  sprite: Sprite,
  joint: Point,
  degrees: number,
  across: number,
  down: number,
): Turned | undefined {
  const rotation = wrap(Math.round(degrees / DEGREE_STEP) * DEGREE_STEP, 360);
  const scaleX = Math.round(across / SCALE_STEP) * SCALE_STEP;
  const scaleY = Math.round(down / SCALE_STEP) * SCALE_STEP;
  if (rotation === 0 && scaleX === 1 && scaleY === 1) return undefined;
  if (held > MOST_PIXELS) [copies, held] = [new WeakMap(), 0];
  const known = getOrCreate(copies, sprite, () => new Map<string, Turned>());
  return getOrCreate(known, `${rotation} ${scaleX} ${scaleY} ${joint.x} ${joint.y}`, () => {
    const turned = draw(sprite, joint, { x: 0, y: 0, rotation, scaleX, scaleY });
    held += turned.sprite.width * turned.sprite.height + UPKEEP;
    return turned;
  });
}
