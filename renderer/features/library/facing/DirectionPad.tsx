import { directionOf } from '@shared/math/angle';
import { COMPASS, facingName } from '@shared/tagging/compass';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { FacingArrow } from './FacingArrow';

interface DirectionPadProps {
  readonly label: string;
  readonly isPressed: (facing: number) => boolean;
  readonly onPick: (facing: number) => void;
}

/** The eight points of the compass, as buttons. */
export function DirectionPad({ label, isPressed, onPick }: DirectionPadProps): ReactNode {
  return (
    <div className="direction-pad" role="group" aria-label={label}>
      {COMPASS.map((facing) => {
        const { x, y } = directionOf(facing);
        return (
          <Button
            key={facing}
            style={{ gridArea: `${Math.round(y) + 2} / ${Math.round(x) + 2}` }}
            aria-label={`Faces ${facingName(facing)}`}
            pressed={isPressed(facing)}
            onClick={() => onPick(facing)}
          >
            <FacingArrow facing={facing} size={14} />
          </Button>
        );
      })}
    </div>
  );
}
