import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { EmptyState } from '../../ui/Section';

const COLUMNS = 8;
const ROW_HEIGHT = 92;

interface PictureGridProps<T> {
  readonly items: readonly T[];
  readonly labelOf: (item: T) => string;
  readonly pictureOf: (item: T) => ReactNode;
  readonly isChosen: (item: T) => boolean;
  readonly onPick: (item: T) => void;
}

/** Only the rows in view exist, however many pictures there are. */
export function PictureGrid<T>({
  items,
  labelOf,
  pictureOf,
  isChosen,
  onPick,
}: PictureGridProps<T>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: Math.ceil(items.length / COLUMNS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    useFlushSync: false,
  });
  const chosenRow = Math.floor(Math.max(0, items.findIndex(isChosen)) / COLUMNS);
  useEffect(
    () => virtualizer.scrollToIndex(chosenRow, { align: 'center' }),
    [virtualizer, items, chosenRow],
  );
  return (
    <div ref={scroller} className="picture-grid scroll" role="group" aria-label="Pictures">
      {items.length === 0 && (
        <EmptyState
          title="Nothing matches"
          hint="Try fewer words, or drop image files on the window to import them."
        />
      )}
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start, size }) => (
          <div
            key={index}
            style={{
              top: start,
              height: size,
              gridTemplateColumns: `repeat(${COLUMNS}, minmax(0, 1fr))`,
            }}
          >
            {items.slice(index * COLUMNS, (index + 1) * COLUMNS).map((item) => (
              <button
                key={labelOf(item)}
                type="button"
                className="card"
                title={labelOf(item)}
                aria-pressed={isChosen(item)}
                onClick={() => onPick(item)}
              >
                {pictureOf(item)}
                <small>{labelOf(item)}</small>
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
