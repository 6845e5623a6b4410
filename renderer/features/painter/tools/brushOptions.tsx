import type { ReactNode } from 'react';
import type { Stamp } from '@shared/document/stamp';
import { isPlainTiles } from '@shared/edit/stamps';
import type { Editor } from '../../../editor/editor';
import { painterStore, usePainter } from '../../../editor/map/state';
import { amountOption, toolOption, TurnButtons } from '../../../editor/map/toolOptions';
import { useEditor, useWatched } from '../../../editor/store';
import { Checkbox, Field } from '../../../ui/controls';

export const MAX_BRUSH_SIZE = 32;

/** Of brushes, lines and outlines, in cells. */
export const brushSize = amountOption('Size', 1, MAX_BRUSH_SIZE);

/** Each cell takes a random cell of the stamp. */
export const randomCells = toolOption(false, () => <StampButtons />);

function StampButtons(): ReactNode {
  return usePainter(({ brush }) => brush.kind === 'stamp') && <TurnButtons last="brush.random" />;
}

export const outlineOnly = toolOption(false, (on, set) => (
  <>
    <Checkbox label="Outline only" checked={on} onChange={set} />
    {on && <brushSize.Control />}
  </>
));

/** The brush's stamp, if it goes down whole and not cell by cell. */
export function wholeStamp(editor: Editor): Stamp | undefined {
  const { brush } = painterStore.get(editor);
  if (brush.kind !== 'stamp' || randomCells.get(editor)) return undefined;
  const { stamp } = brush;
  return isPlainTiles(stamp) && stamp.width * stamp.height === 1 ? undefined : stamp;
}

/** A stamp that goes down whole has a size of its own. */
export const sizeOrStamp = {
  Control(): ReactNode {
    const editor = useEditor();
    const stamp = useWatched(() => wholeStamp(editor));
    if (!stamp) return <brushSize.Control />;
    return (
      <Field label="Size">
        <span className="numeric">{`${stamp.width}×${stamp.height}`}</span>
      </Field>
    );
  },
};
