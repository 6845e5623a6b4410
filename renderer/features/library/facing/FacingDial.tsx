import type { PointerEvent, ReactNode } from 'react';
import { directionOf } from '@shared/math/angle';
import { COMPASS, facingName } from '@shared/tagging/compass';
import { takeTurn } from './turning';

interface FacingDialProps {
  readonly label: string;
  readonly value: number | undefined;
  /** Faint needles, for a selection whose facings differ. */
  readonly others?: readonly number[];
  readonly size: number;
  /** Starts a drag; `facingAt` reads it. */
  readonly onPress: (event: PointerEvent<HTMLElement>) => void;
  readonly onTurn: (facing: number) => void;
}

export function FacingDial(props: FacingDialProps): ReactNode {
  const { label, value, others = [], size, onPress, onTurn } = props;
  return (
    <div
      className="tag-dial"
      style={{ width: size, height: size }}
      role="slider"
      tabIndex={0}
      title="Click or drag to turn. Hold Shift for any angle."
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={value}
      aria-valuetext={value === undefined ? 'not set' : facingName(value)}
      onPointerDown={onPress}
      onKeyDown={(event) => {
        const facing = takeTurn(event, value);
        if (facing !== undefined) onTurn(facing);
      }}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden>
        {COMPASS.map(directionOf).map(({ x, y }, index) => (
          <circle key={index} className="tick" cx={x * 41} cy={y * 41} r={index % 2 ? 1.8 : 2.8} />
        ))}
        {(value === undefined ? others : [value]).map((facing) => (
          <path
            key={facing}
            className={value === undefined ? 'needle faint' : 'needle'}
            transform={`rotate(${-facing})`}
            d="M0 0H34M25 -8L34 0L25 8"
          />
        ))}
        <circle className="hub" r={4} />
      </svg>
    </div>
  );
}
