import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { own } from '@shared/collections';
import type { Piece } from '@shared/importers/art/pieces';
import { overlaps, spanning, union, type Point, type Rect, type Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';

const DRAG_THRESHOLD = 4;
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
} as const;

export interface ChoosingProps {
  readonly picture: Size;
  readonly pieces: readonly Piece[];
  readonly chosen: ReadonlySet<number> | undefined;
  readonly onChoose: (chosen: ReadonlySet<number> | undefined) => void;
  /** While this is set, a click picks a pixel and chooses nothing. */
  readonly onPick?: (pixel: Point) => void;
}

interface Choosing {
  /** The piece that the keys act on. */
  readonly cursor?: Piece;
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

function pixelAt(
  { currentTarget, clientX, clientY }: PointerEvent,
  { width, height }: Size,
): Point {
  const box = currentTarget.getBoundingClientRect();
  return {
    x: clamp(Math.floor(((clientX - box.left) / box.width) * width), 0, width - 1),
    y: clamp(Math.floor(((clientY - box.top) / box.height) * height), 0, height - 1),
  };
}

/** The next piece in reading order, or the nearest one in the next row that has any. */
function stepFrom(pieces: readonly Piece[], from: Piece, across: number, down: number): Piece {
  if (across !== 0) return pieces[pieces.indexOf(from) + across] ?? from;
  const distance = ({ row, x }: Piece): number =>
    Math.abs(row - from.row) * 2 ** 16 + Math.abs(x - from.x);
  const beyond = pieces.filter(({ row }) => Math.sign(row - from.row) === down);
  return beyond.reduce(
    (best, piece) => (distance(piece) < distance(best) ? piece : best),
    beyond[0] ?? from,
  );
}

/** A drag or Shift+arrows takes a block of pieces; a click or Space takes or leaves one. */
export function useChoosing({
  picture,
  pieces,
  chosen,
  onChoose,
  onPick,
}: ChoosingProps): Choosing {
  const drag = useRef<{ from: Point; screen: Point; kept: number[]; moved: boolean }>(undefined);
  const [keys, setKeys] = useState({ anchor: 0, cursor: 0 });
  const [anchor, cursor] = [keys.anchor, keys.cursor].map((at) => pieces[at] ?? pieces[0]);
  const taken = (): number[] => (chosen ? [...chosen] : pieces.map(({ index }) => index));
  const within = (area: Rect): number[] =>
    pieces.filter((piece) => overlaps(piece, area)).map(({ index }) => index);

  function toggle(indices: readonly number[]): void {
    const next = new Set(taken());
    for (const index of indices) if (!next.delete(index)) next.add(index);
    onChoose(next);
  }

  const handlers: Choosing['handlers'] = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      const from = pixelAt(event, picture);
      if (onPick) return onPick(from);
      event.currentTarget.setPointerCapture(event.pointerId);
      const screen = { x: event.clientX, y: event.clientY };
      drag.current = { from, screen, kept: event.shiftKey ? taken() : [], moved: false };
    },
    onPointerMove(event) {
      if (!drag.current) return;
      const { from, screen, kept } = drag.current;
      drag.current.moved ||=
        Math.hypot(event.clientX - screen.x, event.clientY - screen.y) > DRAG_THRESHOLD;
      if (drag.current.moved)
        onChoose(new Set([...kept, ...within(spanning(from, pixelAt(event, picture)))]));
    },
    onPointerUp() {
      if (drag.current?.moved === false)
        toggle(within({ ...drag.current.from, width: 1, height: 1 }));
      drag.current = undefined;
    },
    onKeyDown(event) {
      if (!anchor || !cursor) return;
      const step = own<readonly [number, number]>(STEPS, event.key);
      if (step) {
        const next = stepFrom(pieces, cursor, ...step);
        setKeys({
          anchor: pieces.indexOf(event.shiftKey ? anchor : next),
          cursor: pieces.indexOf(next),
        });
        if (event.shiftKey) onChoose(new Set(within(union(anchor, next))));
      } else if (event.key !== ' ') return;
      else if (onPick) onPick(cursor);
      else toggle([cursor.index]);
      event.preventDefault();
    },
  };
  return { cursor, handlers };
}
