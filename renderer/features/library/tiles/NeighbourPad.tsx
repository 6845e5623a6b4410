import type { ReactNode } from 'react';
import { SIDES } from '@shared/assets/neighbours';
import { isHeldOpen, withSide } from '@shared/tagging/sides';

interface NeighbourPadProps {
  /** A mask for each tile that is being edited; undefined for one with no side tags. */
  readonly masks: readonly (number | undefined)[];
  /** Gets the change to make to each mask. */
  readonly onChange: (change: (mask: number) => number) => void;
  /** Shown in the middle. */
  readonly children?: ReactNode;
}

function sideState(masks: NeighbourPadProps['masks'], side: number): string {
  const states = new Set(
    masks.map((mask) => (mask === undefined ? 'unset' : mask & (1 << side) ? 'open' : 'closed')),
  );
  return states.size === 1 ? [...states][0]! : 'mixed';
}

/** A tile's eight neighbours. A filled square is the same terrain; an empty one is open. */
export function NeighbourPad({ masks, onChange, children }: NeighbourPadProps): ReactNode {
  return (
    <div className="neighbour-pad" role="group" aria-label="Neighbours">
      {SIDES.map(({ tag, dx, dy }, side) => {
        const state = sideState(masks, side);
        const name = tag.replace('_', '-');
        const held = masks.every((mask) => isHeldOpen(mask ?? 0, side));
        return (
          <button
            key={tag}
            type="button"
            style={{ gridArea: `${dy + 2} / ${dx + 2}` }}
            data-state={state}
            aria-label={`${name} open`}
            aria-pressed={state === 'mixed' ? 'mixed' : state === 'open'}
            title={held ? `${name}: open, like the edge beside it` : `${name}: ${state}`}
            disabled={held}
            onClick={() => onChange((mask) => withSide(mask, side, state !== 'open'))}
          />
        );
      })}
      <button
        type="button"
        className="middle"
        aria-label="Close all sides"
        title="Close all sides"
        onClick={() => onChange(() => 0)}
      >
        {children}
      </button>
    </div>
  );
}
