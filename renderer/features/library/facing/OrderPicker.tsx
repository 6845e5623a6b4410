import { swapped } from '@shared/collections';
import { facingName } from '@shared/tagging/compass';
import type { Reading } from '@shared/tagging/spread';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { trackDrag } from '../../../ui/drag';
import { DirectionPad } from './DirectionPad';
import { FacingArrow } from './FacingArrow';

interface OrderPickerProps {
  readonly groups: Reading['groups'];
  /** Those that the directions have now. */
  readonly facings: readonly number[] | undefined;
  readonly onOrder: (facings: readonly number[]) => void;
}

/** The directions in the sheet's order. Each takes the next arrow that is clicked, and two swap by a drag. */
export function OrderPicker({ groups, facings, onOrder }: OrderPickerProps): ReactNode {
  const [clicked, setClicked] = useState<readonly number[]>([]);
  const [target, setTarget] = useState<number>();
  const shown = clicked.length > 0 ? clicked : (facings ?? []);

  function pick(facing: number): void {
    // A second click on an arrow takes it back, with those after it.
    const next = clicked.includes(facing)
      ? clicked.slice(0, clicked.indexOf(facing))
      : [...clicked, facing];
    setClicked(next.length < groups.length ? next : []);
    if (next.length === groups.length) onOrder(next);
  }
  function press(event: PointerEvent, from: number): void {
    if (!facings || clicked.length > 0) return;
    const seats = [...event.currentTarget.parentElement!.children];
    let to = -1;
    trackDrag(event, {
      move({ clientX, clientY }) {
        to = seats.findIndex((seat) => seat.contains(document.elementFromPoint(clientX, clientY)));
        setTarget(to);
      },
      end(outcome) {
        setTarget(undefined);
        if (outcome === 'drop' && to >= 0 && to !== from) onOrder(swapped(facings, from, to));
      },
    });
  }

  return (
    <div className="row order-picker">
      <DirectionPad
        label="Directions, in order"
        isPressed={(facing) => clicked.includes(facing)}
        onPick={pick}
      />
      <div className="grow">
        <ol aria-label="Directions of the sheet">
          {groups.map(([asset], index) => (
            <li
              key={asset!.id}
              className="studio-card"
              aria-current={index === (target ?? clicked.length)}
              title={shown[index] === undefined ? undefined : facingName(shown[index])}
              onPointerDown={(event) => press(event, index)}
            >
              <SpriteThumb asset={asset} size={32} />
              {shown[index] === undefined ? '?' : <FacingArrow facing={shown[index]} />}
            </li>
          ))}
        </ol>
        <p className="studio-hint">
          Click the way that each looks, in turn.
          {facings && groups.length > 1 && ' Drag one onto another to swap.'}
        </p>
      </div>
    </div>
  );
}
