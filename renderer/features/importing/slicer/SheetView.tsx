import type { Image } from '@shared/image/image';
import { useMemo, type ReactNode } from 'react';
import { Dimmed, outlines, SheetCanvas } from '../../../ui/SheetCanvas';
import { useChoosing, type ChoosingProps } from './useChoosing';

/** The sheet with its pieces outlined. What will not be taken is dimmed. */
export function SheetView(props: ChoosingProps & { readonly picture: Image }): ReactNode {
  const { picture, pieces, chosen, onPick } = props;
  const { cursor, handlers } = useChoosing(props);
  const all = useMemo(() => outlines(pieces), [pieces]);
  const taken = useMemo(
    () => (chosen ? outlines(pieces.filter(({ index }) => chosen.has(index))) : all),
    [pieces, chosen, all],
  );
  return (
    <SheetCanvas
      picture={picture}
      label="Sheet. Arrows move, Shift+arrows take a block, Space takes or leaves one piece."
      cursor={onPick && 'crosshair'}
      {...handlers}
    >
      {!onPick && pieces.length > 0 && (
        <>
          <Dimmed sheet={picture} but={taken} />
          <path className="sheet-piece" d={all} />
          <path className="sheet-taken" d={taken} />
          {cursor && <path className="sheet-cursor" d={outlines([cursor])} />}
        </>
      )}
    </SheetCanvas>
  );
}
