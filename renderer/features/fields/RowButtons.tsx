import { ChevronDown, ChevronUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';

interface RowButtonsProps {
  /** Names the row. */
  readonly label: string;
  readonly index: number;
  readonly count: number;
  readonly onMove: (to: number) => void;
  readonly onRemove: () => void;
}

/** Move and remove one row of a list. */
export function RowButtons({ label, index, count, onMove, onRemove }: RowButtonsProps): ReactNode {
  return (
    <div className="row-buttons">
      <IconButton
        icon={ChevronUp}
        label={`Move ${label} up`}
        disabled={index === 0}
        onClick={() => onMove(index - 1)}
      />
      <IconButton
        icon={ChevronDown}
        label={`Move ${label} down`}
        disabled={index === count - 1}
        onClick={() => onMove(index + 1)}
      />
      <IconButton icon={X} label={`Remove ${label}`} onClick={onRemove} />
    </div>
  );
}
