import { pixelsOf } from '@shared/image/image';
import { colorOf } from '@shared/image/pixel';
import type { Cutout } from '@shared/importers/art/cutout';
import type { Point } from '@shared/math/geometry';
import { facingName } from '@shared/tagging/compass';
import { plural } from '@shared/words';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Answers } from '../../../ui/DialogButtons';
import { useCloseDialog } from '../../../ui/dialogs';
import { FramesThumb } from './FramesThumb';
import { DEFAULT_SETTINGS, type ChangeSettings, type Sheet, type SlicerSettings } from './settings';
import { SheetView } from './SheetView';
import { SlicerControls } from './SlicerControls';
import { useSlicing } from './useSlicing';

const MOST_SHOWN = 8;

function Results({ cutouts }: { readonly cutouts: readonly Cutout[] }): ReactNode {
  return (
    <ul className="slicer-results" aria-label="The first assets">
      {cutouts.slice(0, MOST_SHOWN).map(({ name, frames, tags }) => (
        <li key={name} title={name}>
          <FramesThumb frames={frames} size={48} />
          {typeof tags?.facing === 'number' && (
            <span className="muted">{facingName(tags.facing)}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

interface SlicerDialogProps {
  readonly sheet: Sheet;
  readonly initial?: Partial<SlicerSettings>;
  readonly onDone: (cutouts: readonly Cutout[], settings: SlicerSettings) => void;
}

export function SlicerDialog({ sheet, initial, onDone }: SlicerDialogProps): ReactNode {
  const close = useCloseDialog();
  const [settings, setSettings] = useState({ ...DEFAULT_SETTINGS, ...initial });
  const [picking, setPicking] = useState(false);

  const slicing = useSlicing(sheet, settings);
  const { picture, pieces, chosen, cutouts, problem } = slicing;
  const change: ChangeSettings = (changes) =>
    setSettings((current) => ({ ...current, ...changes }));

  function pick({ x, y }: Point): void {
    const pixel = pixelsOf(picture)[y * picture.width + x]!;
    if (pixel >>> 24 !== 0) change({ colorKey: colorOf(pixel), chosen: undefined });
    setPicking(false);
  }

  function finish(): void {
    onDone(cutouts, settings);
    close();
  }

  const hint = picking
    ? 'Click the colour that should be transparent.'
    : chosen && !settings.chosen && chosen.size < pieces.length
      ? `Left out: ${plural(pieces.length - chosen.size, 'piece')} already cut.`
      : 'Drag over the pieces to take. Click one to take or leave it.';
  const footer = (
    <>
      <Button
        disabled={!chosen || chosen.size === pieces.length}
        onClick={() => change({ chosen: new Set(pieces.map(({ index }) => index)) })}
      >
        Take all
      </Button>
      <span className={`grow ${problem ? 'tone-warning' : 'muted'}`} role="status">
        {problem ?? ((picking || pieces.length > 0) && hint)}
      </span>
      <Answers autoFocus disabled={cutouts.length === 0} onClick={finish}>
        Make {plural(cutouts.length, 'asset')}
      </Answers>
    </>
  );
  return (
    <Dialog
      title={`Slice “${sheet.name}” (${picture.width}×${picture.height})`}
      width={980}
      footer={footer}
    >
      <div className="slicer">
        <SheetView
          picture={picture}
          pieces={pieces}
          chosen={chosen}

          onChoose={(taken) => change({ chosen: taken })}
          onPick={picking ? pick : undefined}
        />
        <div className="stack scroll">
          <SlicerControls
            settings={settings}
            slicing={slicing}
            picking={picking}
            onChange={change}
            onPicking={setPicking}
          />
          <Results cutouts={cutouts} />
        </div>
      </div>
    </Dialog>
  );
}
