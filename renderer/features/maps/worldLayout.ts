import type { Point, Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';

/** In CSS pixels. The gap leaves room for arrows. */
export const CARD = { width: 168, height: 150 };
export const PICTURE = { width: 168, height: 108 };
const GAP = 40;

/** Cards in rows, in the maps' order. */
export class WorldLayout {
  readonly columns: number;
  private readonly left: number;

  constructor(
    width: number,
    private readonly count: number,
  ) {
    this.columns = Math.max(1, Math.floor((width - GAP) / (CARD.width + GAP)));
    this.left = Math.round((width + GAP - this.columns * (CARD.width + GAP)) / 2);
  }

  /** With room for one card more, which adds a map. */
  get height(): number {
    return this.card(this.count).y + CARD.height + GAP;
  }

  card(index: number): Rect {
    const [column, row] = [index % this.columns, Math.floor(index / this.columns)];
    return {
      x: this.left + column * (CARD.width + GAP),
      y: GAP + row * (CARD.height + GAP),
      ...CARD,
    };
  }

  /** The card that is nearest to a point. */
  indexAt({ x, y }: Point): number {
    const column = clamp(
      Math.floor((x - this.left + GAP / 2) / (CARD.width + GAP)),
      0,
      this.columns - 1,
    );
    const row = Math.max(0, Math.floor((y - GAP / 2) / (CARD.height + GAP)));
    return Math.min(row * this.columns + column, this.count - 1);
  }

  /** An SVG path from one card's edge to another's. It bows to one side, so the way back is a line of its own. */
  arrow(from: number, to: number): string {
    const middle = ({ x, y, width, height }: Rect): Point => ({
      x: x + width / 2,
      y: y + height / 2,
    });
    const [start, end] = [middle(this.card(from)), middle(this.card(to))];
    const bend = {
      x: (start.x + end.x) / 2 + (end.y - start.y) / 8,
      y: (start.y + end.y) / 2 - (end.x - start.x) / 8,
    };
    const edge = ({ x, y }: Point): string => {
      const [across, down] = [bend.x - x, bend.y - y];
      const share = Math.min(
        (CARD.width / 2 + 3) / Math.abs(across),
        (CARD.height / 2 + 3) / Math.abs(down),
      );
      return `${x + across * share} ${y + down * share}`;
    };
    return `M${edge(start)} Q${bend.x} ${bend.y} ${edge(end)}`;
  }
}
