import type { Frame } from '@shared/assets/asset';
import { LIMITS } from '@shared/limits';
import { contains, grow, type Point, type Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { boxOf, marksOn, sameMark, type Mark } from '@shared/tagging/marks';

/** What a press on the stage has taken hold of, and where a pointer then puts it. In the frame's pixels. */
export interface Grab {
  readonly mark: Mark;
  boxAt(at: Point): Rect;
}

function between(a: Point, b: Point): Rect {
  const side = (from: number, to: number): number =>
    clamp(Math.abs(Math.round(to) - Math.round(from)), 1, LIMITS.imageSide);
  const [x, y] = [Math.round(Math.min(a.x, b.x)), Math.round(Math.min(a.y, b.y))];
  return { x, y, width: side(a.x, b.x), height: side(a.y, b.y) };
}

/** Moves the edges that are within `reach` of the press, or else the whole box. */
function holdBox(box: Rect, start: Point, reach: number): Grab['boxAt'] {
  const near = (at: number, from: number, size: number): [boolean, boolean] => {
    const inside = Math.min(reach, size / 3);
    return size > 0 ? [at < from + inside, at > from + size - inside] : [false, false];
  };
  const [left, right] = near(start.x, box.x, box.width);
  const [top, bottom] = near(start.y, box.y, box.height);
  return (at) => {
    const [dx, dy] = [Math.round(at.x - start.x), Math.round(at.y - start.y)];
    if (!(left || right || top || bottom)) return { ...box, x: box.x + dx, y: box.y + dy };
    return between(
      { x: box.x + (left ? dx : 0), y: box.y + (top ? dy : 0) },
      { x: box.x + box.width + (right ? dx : 0), y: box.y + box.height + (bottom ? dy : 0) },
    );
  };
}

/** A chosen point goes wherever it is put. Away from all marks, a drag draws the chosen hitbox afresh. */
export function grabAt(frame: Frame, chosen: Mark, start: Point, reach: number): Grab {
  const rank = (mark: Mark): number =>
    (mark.kind === 'points' ? 0 : 2) + (sameMark(mark, chosen) ? 0 : 1);
  const mark = marksOn([frame])
    .filter(
      (each) => each.kind === 'points' || (chosen.kind === 'hitboxes' && boxOf(frame, chosen)),
    )
    .sort((a, b) => rank(a) - rank(b))
    .find((each) => contains(grow(boxOf(frame, each)!, reach), start.x, start.y));
  if (mark) return { mark, boxAt: holdBox(boxOf(frame, mark)!, start, reach) };
  const place = ({ x, y }: Point): Rect => ({
    x: Math.round(x),
    y: Math.round(y),
    width: 0,
    height: 0,
  });
  return { mark: chosen, boxAt: chosen.kind === 'points' ? place : (at) => between(start, at) };
}
