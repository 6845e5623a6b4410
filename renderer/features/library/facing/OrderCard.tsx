import type { ReactNode } from 'react';
import { directionOf } from '@shared/math/angle';
import type { FacingOrder } from '@shared/tagging/orders';
import type { Reading } from '@shared/tagging/spread';
import { SpriteThumb } from '../../../editor/SpriteThumb';

const MOST_SHOWN = 8;

interface OrderCardProps {
  readonly order: FacingOrder;
  readonly groups: Reading['groups'];
  readonly applied: boolean;
  readonly onClick: () => void;
}

/** One order as a small wheel of the sprites themselves: the right one has them all look outward. */
export function OrderCard({ order, groups, applied, onClick }: OrderCardProps): ReactNode {
  const every = Math.ceil(groups.length / MOST_SHOWN);
  const seats = order.facings
    .map((facing, index) => ({ ...directionOf(facing), asset: groups[index]![0], flip: 1 }))
    .filter((_, index) => index % every === 0);
  const sideways = seats.filter(({ x }) => order.mirrored && Math.abs(x) > 0.01);
  const all = [...seats, ...sideways.map((seat) => ({ ...seat, x: -seat.x, flip: -1 }))];
  return (
    <button type="button" className="studio-card" aria-pressed={applied} onClick={onClick}>
      <span className="order-wheel">
        {all.map(({ x, y, asset, flip }, index) => {
          // Diagonals go out to the corners, where they have room.
          const reach = 32 / Math.max(Math.abs(x), Math.abs(y));
          const translate = `${Math.round(x * reach)}px ${Math.round(y * reach)}px`;
          return (
            <span key={index} style={{ translate, scale: `${flip} 1` }}>
              <SpriteThumb asset={asset} size={32} />
            </span>
          );
        })}
      </span>
      {order.mirrored ? `${order.label}, and mirror` : order.label}
    </button>
  );
}
