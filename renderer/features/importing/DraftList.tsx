import { useVirtualizer } from '@tanstack/react-virtual';
import { useState, type ReactNode } from 'react';
import type { ArtSource } from '@shared/importers/art/cutout';
import { Checkbox } from '../../ui/controls';
import { DraftRow } from './DraftRow';
import type { DraftReview } from './useReview';

const ROW_HEIGHT = 44;

interface DraftListProps {
  readonly review: DraftReview;
  readonly types: readonly string[];
  readonly onSlice: (source: ArtSource) => void;
}

export function DraftList({ review, types, onSlice }: DraftListProps): ReactNode {
  const { drafts, editDrafts, sheetOf } = review;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const rows = useVirtualizer({
    count: drafts.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const skipped = drafts.filter((draft) => draft.skipped).length;
  return (
    <div className="draft-list">
      <div className="draft-columns draft-head muted">
        <Checkbox
          hideLabel
          label="Import all"
          checked={skipped === 0 || (skipped < drafts.length && undefined)}
          onChange={(on) => editDrafts(drafts, { skipped: !on })}
        />
        <span />
        <span>Name</span>
        <span>Type</span>
        <span>Facing</span>
        <span>State</span>
      </div>
      <div className="scroll" ref={setScroller}>
        <ul aria-label="Assets to import" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => {
            const draft = drafts[index]!;
            const sheet = sheetOf(draft);
            return (
              <li key={draft.key} style={{ top: start, height: ROW_HEIGHT }}>
                <DraftRow
                  draft={draft}
                  types={types}
                  onEdit={(edit) => editDrafts([draft], edit)}
                  onSlice={sheet && (() => onSlice(sheet))}
                />
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
