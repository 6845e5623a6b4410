import { overlaps, unionOf } from '@shared/math/geometry';
import { plural } from '@shared/words';
import { Combine, Grid3x3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { useEditor, useWatched } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Checkbox } from '../../../ui/controls';
import { NumberField } from '../../../ui/NumberField';
import { sliceAsset } from '../../importing/actions';
import { useSelectedAssets } from '../selection/state';
import { cutPieces, placeSlice, shiftSlices } from './cutting';
import { mergeSelection } from './saying';
import { pickedSlices, sheetStore } from './state';
import type { OpenSheet } from './useSheet';

const MEASURES = [
  ['x', 'X'],
  ['y', 'Y'],
  ['width', 'W'],
  ['height', 'H'],
] as const;

function SliceFields({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const slice = useWatched(() => {
    const picked = pickedSlices(editor, sheet.slices);
    return picked.length === 1 ? picked[0] : undefined;
  });
  if (!slice) return null;
  const { width, height } = sheet.picture;
  const most = { x: width - 1, y: height - 1, width, height };
  return (
    <div className="slice-fields">
      {MEASURES.map(([measure, letter], at) => (
        <label key={measure} className="row muted">
          {letter}
          <NumberField
            integer
            label={`Slice ${measure}`}
            value={slice.rect[measure]}
            min={at < 2 ? 0 : 1}
            max={most[measure]}
            onCommit={(value) =>
              placeSlice(editor, sheet, slice, { ...slice.rect, [measure]: value })
            }
          />
        </label>
      ))}
    </div>
  );
}

export function SlicesPanel({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const snaps = sheetStore.use((state) => state.snaps);
  const selected = useSelectedAssets();
  const sample = [...editor.world.assets.values()].find(
    ({ frames }) => frames[0]?.file === sheet.file,
  );
  return (
    <div className="stack">
      <p className="studio-hint">
        Drag to draw a slice. Click one, then drag it or its edges. Shift selects more. Arrows move,
        and Shift+arrows resize.
      </p>
      <SliceFields sheet={sheet} />
      <Checkbox
        label="Snap to the grid"
        checked={snaps}
        disabled={!sheet.grid}
        onChange={(on) => sheetStore.set(editor, { snaps: on })}
      />
      <Button icon={Combine} disabled={selected.length < 2} onClick={() => mergeSelection(editor)}>
        Merge
      </Button>
      <CommandButton id="assets.delete" text="Delete…" />
      <Button icon={Grid3x3} disabled={!sample} onClick={() => void sliceAsset(editor, sample!.id)}>
        Cut by a grid…
      </Button>
    </div>
  );
}

/** Offers to cut what is new on a sheet. If that lies past all the slices, the art may have been pushed there. */
export function UncutNote({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const { uncut, slices } = sheet;
  const [cut, rest] = [unionOf(slices.map(({ rect }) => rect)), unionOf(uncut)];
  const boxed = sheetStore.use((state) => state.boxed);
  if (!rest) return null;
  const inBox = uncut.filter((cell) => boxed && overlaps(cell, boxed));
  const offered = inBox.length > 0 ? inBox : uncut;
  const right = cut && rest.x >= cut.x + cut.width ? rest.x + rest.width - cut.x - cut.width : 0;
  const down = cut && rest.y >= cut.y + cut.height ? rest.y + rest.height - cut.y - cut.height : 0;
  return (
    <div className="row studio-bar" role="note">
      <span className="grow truncate muted">{plural(uncut.length, 'cell')} not cut.</span>
      {right + down > 0 && (
        <Button
          title={`Moves every slice ${right + down} pixels, with its tags and its places on the map`}
          onClick={() => shiftSlices(editor, sheet, slices, { x: right, y: down })}
        >
          The art has moved {right > 0 ? 'right' : 'down'}: follow it
        </Button>
      )}
      <Button onClick={() => cutPieces(editor, sheet, offered)}>
        Cut {plural(offered.length, 'new cell')}
        {offered === inBox && ' in the box'}
      </Button>
    </div>
  );
}
