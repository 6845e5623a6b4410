import type { Stamp } from '@shared/document/stamp';
import { linkedStamp } from '@shared/edit/prefabs';
import type { Editor } from '../editor';
import { chooseBrush, painterStore } from './state';

/** Takes up a saved stamp, so that what it puts down stays linked to it. */
export function chooseStamp(editor: Editor, stamp: Stamp): void {
  chooseBrush(editor, { kind: 'stamp', stamp: linkedStamp(stamp) });
}

/** A stamp in hand follows its changes, so that it never puts down a copy that is out of date. */
export function keepStampBrushFresh(editor: Editor): void {
  editor.world.changed.subscribe(({ records }) => {
    const { brush } = painterStore.get(editor);
    const swap = brush.kind === 'stamp' && records.stamps.get(brush.stamp.id);
    if (!swap) return;
    const stamp = swap.after ? linkedStamp(swap.after) : swap.before;
    if (stamp) painterStore.set(editor, { brush: { kind: 'stamp', stamp } });
  });
}
