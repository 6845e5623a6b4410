import type { ReactNode } from 'react';
import { SIDES } from '@shared/assets/neighbours';

interface MaskShapeProps {
  readonly mask: number;
  readonly column?: number;
  readonly row?: number;
}

/** A tile's body within a cell of 4 units, reaching out to each closed side. For use in an SVG. */
export function MaskShape({ mask, column = 0, row = 0 }: MaskShapeProps): ReactNode {
  const start = (step: number): number => [0, 1, 3][step + 1]!;
  const length = (step: number): number => (step === 0 ? 2 : 1);
  const filled = [{ dx: 0, dy: 0 }, ...SIDES.filter((_, side) => !(mask & (1 << side)))];
  const squares = filled.map(
    ({ dx, dy }) =>
      `M${column * 4 + start(dx)} ${row * 4 + start(dy)}h${length(dx)}v${length(dy)}h${-length(dx)}z`,
  );
  return <path d={squares.join('')} />;
}

export function MaskGlyph({ mask, size }: { readonly mask: number; size: number }): ReactNode {
  return (
    <svg className="mask-glyph" width={size} height={size} viewBox="0 0 4 4" aria-hidden>
      <MaskShape mask={mask} />
    </svg>
  );
}
