import type { SheetGrid } from '@shared/assets/asset';
import type { ArtSource } from '@shared/importers/art/cutout';
import { describeGrid } from '@shared/importers/art/grid';
import { pixelMaskOf } from '@shared/importers/art/pixelMask';
import { unaskedCutouts } from '@shared/importers/art/slicing';
import { framesByFile, gridOfFrames } from '@shared/importers/art/versions';
import type { Point } from '@shared/math/geometry';
import { findSlices } from '@shared/tagging/drift';
import { slicesOf } from '@shared/tagging/slices';
import { plural } from '@shared/words';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Editor } from '../../editor/editor';
import { useEditor } from '../../editor/store';
import { Checkbox, Chips } from '../../ui/controls';
import { reportError } from '../../ui/toasts';
import { DEFAULT_SETTINGS } from './slicer/settings';
import type { DraftReview } from './useReview';

const WHOLE = 'Keep whole';

/** Cuts a source by a grid, with no dialog. */
function useGridCut(review: DraftReview): (source: ArtSource, grid: SheetGrid) => void {
  const { sprites } = useEditor();
  return (source, grid) =>
    void sprites
      .loadPages(source.file)
      .then((images) => {
        const cutouts = unaskedCutouts(source, pixelMaskOf(images), grid);
        review.cutSource(source, { cutouts, settings: { ...DEFAULT_SETTINGS, grid } });
      })
      .catch(reportError);
}

interface OfferProps {
  readonly sources: readonly ArtSource[];
  readonly review: DraftReview;
}

/** The other ways to take the images that were sliced unasked. */
export function SheetOffer({ sources, review }: OfferProps): ReactNode {
  const cutBy = useGridCut(review);
  const sheets = sources.filter(({ sheet }) => sheet);
  const [first] = sheets;
  if (!first) return null;
  const keepWhole = (source: ArtSource): void =>
    review.cutSource(source, {
      cutouts: source.cutouts,
      settings: { ...DEFAULT_SETTINGS, mode: 'whole' },
    });
  const isWhole = (source: ArtSource): boolean =>
    review.cuts.get(source)?.settings.mode === 'whole';
  if (sources.length > 1) {
    return (
      <Checkbox
        label={`Slice ${plural(sheets.length, 'sheet')} into cells`}
        checked={!sheets.every(isWhole)}
        onChange={(on) =>
          sheets.forEach((source) => (on ? review.cutSource(source, undefined) : keepWhole(source)))
        }
      />
    );
  }
  const { grids } = first.sheet!;
  const { mode = 'grid', grid = grids[0]! } = review.cuts.get(first)?.settings ?? {};
  return (
    <div className="row">
      <span className="muted">Cells</span>
      <Chips
        label="Likely grids"
        value={isWhole(first) ? WHOLE : mode === 'grid' ? describeGrid(grid) : undefined}
        options={[...grids.map(describeGrid), WHOLE]}
        onChange={(label) => {
          const chosen = grids.find((each) => describeGrid(each) === label);
          if (chosen) cutBy(first, chosen);
          else keepWhole(first);
        }}
      />
    </div>
  );
}

interface ReplaceOfferProps {
  readonly older: ReadonlyMap<ArtSource, string>;
  readonly review: DraftReview;
  readonly replacing: boolean;
  readonly onChange: (replacing: boolean) => void;
  readonly onDrifts: (drifts: ReadonlyMap<string, Point>) => void;
}

/** For each source that still holds the slices of its older version, how far they have moved. */
async function findOldArt(
  { world, sprites }: Editor,
  older: ReadonlyMap<ArtSource, string>,
): Promise<Map<string, Point>> {
  const shifts = new Map<string, Point>();
  const sliced = new Set(
    [...world.assets.values()].flatMap(({ frames }) =>
      frames.flatMap(({ file, rect }) => (rect ? file : [])),
    ),
  );
  for (const [source, file] of older) {
    if (!sliced.has(file)) continue;
    const rects = slicesOf(world.assets.values(), file).map(({ rect }) => rect);
    // The old file may be the one that is missing.
    const [before] = await sprites.loadPages(file).catch(() => []);
    const shift = before && findSlices(before, (await sprites.loadPages(source.file))[0]!, rects);
    if (shift) shifts.set(source.file, shift);
  }
  return shifts;
}

export function ReplaceOffer({
  older,
  review,
  replacing,
  onChange,
  onDrifts,
}: ReplaceOfferProps): ReactNode {
  const editor = useEditor();
  const { world } = editor;
  const cutBy = useGridCut(review);
  const [found, setFound] = useState<ReadonlyMap<string, Point>>(new Map());
  const drifts = [...found].filter(([, { x, y }]) => x !== 0 || y !== 0);

  const noteFound = useEffectEvent((shifts: ReadonlyMap<string, Point>) => {
    setFound(shifts);
    onDrifts(shifts);
    // Two packs may each have a tilemap.png, so the name alone replaces nothing.
    if (shifts.size === older.size) choose(true);
  });

  useEffect(() => {
    let isWanted = older.size > 0;
    findOldArt(editor, older).then((shifts) => isWanted && noteFound(shifts), reportError);
    return () => void (isWanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- an effect event is no dependency
  }, [editor, older]);

  if (older.size === 0) return null;

  function choose(on: boolean): void {
    onChange(on);
    if (!on) return;
    // A new version is cut as the old one was, whatever it looks like now.
    const used = framesByFile(world.assets.values());
    for (const [source, file] of older) {
      const grid = gridOfFrames(used.get(file) ?? []);
      if (grid) cutBy(source, grid);
      else
        review.cutSource(source, {
          cutouts: source.cutouts,
          settings: { ...DEFAULT_SETTINGS, mode: 'whole' },
        });
    }
  }

  const files = older.size > 1 ? `${older.size} files of the same names` : [...older.values()][0];
  return (
    <div className="row import-replace">
      <Checkbox label={`Replace ${files}`} checked={replacing} onChange={choose} />
      <span className="muted truncate">
        {drifts.length > 0
          ? 'The art has moved on the sheet, and assets follow it. Only what is new is added.'
          : 'Assets keep their tags and places. Only what is new is added.'}
      </span>
    </div>
  );
}
