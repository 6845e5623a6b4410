import { own } from '@shared/collections';
import type { Piece } from '@shared/importers/art/pieces';
import {
  cellOf,
  overlaps,
  spanning,
  union,
  type Point,
  type Rect,
  type Size,
} from '@shared/math/geometry';
import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { pixelNear, type Locate } from '../../../ui/SheetCanvas';
import { trackDrag } from '../../../ui/drag';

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
    onPress(event: PointerEvent, locate: Locate): void;
    onKeyDown(event: KeyboardEvent): void;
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
    onPress(event, locate) {
      const from = pixelNear(locate(event), picture);
      if (onPick) return onPick(from);
      const kept = event.shiftKey ? taken() : [];
      trackDrag(event, {
        move: (pointer) =>
          onChoose(
            new Set([...kept, ...within(spanning(from, pixelNear(locate(pointer), picture)))]),
          ),
        end(outcome) {
          if (outcome === 'click')
            toggle(within({ ...cellOf(locate(event)), width: 1, height: 1 }));
          if (outcome === 'cancel') onChoose(chosen);
        },
      });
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
