import { sourcesOf, type SheetGrid, type SourceFrame } from '@shared/assets/asset';
import { cutFrame } from '@shared/assets/cutFrame';
import { InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { wholeFrame } from '@shared/importers/art/cutout';
import { gridPieces } from '@shared/importers/art/grid';
import { MOST_FRAMES, type Piece } from '@shared/importers/art/pieces';
import { pixelMaskOf } from '@shared/importers/art/pixelMask';
import { cutTest, gridOfFrames } from '@shared/importers/art/versions';
import { slicesOf, type Slice } from '@shared/tagging/slices';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useEditor, useProject } from '../../../editor/store';

/** A file as the sheet view shows it. */
export interface OpenSheet {
  readonly file: string;
  readonly picture: Image;
  /** The whole of each page that its slices run through. */
  readonly pages: readonly SourceFrame[];
  readonly slices: readonly Slice[];
  readonly grid?: SheetGrid;
  /** The cells of the grid that are drawn, and that nothing is cut from. */
  readonly uncut: readonly Piece[];
}

/** A file that is only numbered is known by its folder. */
export function sheetName(file: string): string {
  const [name, folder] = file
    .replace(/\.[^./]*$/, '')
    .split('/')
    .reverse();
  return /^\d+$/.test(name!) && folder && folder !== 'art' ? `${folder}_${name}` : name!;
}

/** Undefined while the file is being read. */
export function useSheet(file: string): OpenSheet | InputError | undefined {
  const { sprites } = useEditor();
  const assets = useProject((project) => project.assets);
  const holder = useMemo(() => ({}), []);
  const read = useSyncExternalStore(
    sprites.changed.subscribe,
    () => sprites.pages(file) ?? sprites.errorOf(file),
  );
  const images = read instanceof InputError ? undefined : read;
  useEffect(() => {
    sprites.budget.showing(holder, () => sprites.keep(file));
    return () => sprites.budget.release(holder);
  }, [sprites, holder, file]);

  const frames = useMemo(
    () =>
      [...assets.values()]
        .flatMap((asset) => asset.frames.flatMap(sourcesOf))
        .filter((frame) => frame.file === file),
    [assets, file],
  );
  const { colorKey } = frames[0] ?? {};
  const picture = useMemo(
    () => images && cutFrame(images, { ...wholeFrame(file, images[0]!), colorKey }),
    [images, file, colorKey],
  );
  const mask = useMemo(() => picture && pixelMaskOf([picture]), [picture]);

  const sheet = useMemo(() => {
    if (!picture || !mask) return undefined;
    const slices = slicesOf(assets.values(), file);
    const cuts = slices.map(({ rect }) => ({ rect }));
    const tileset = [...assets.values()].find(
      ({ grid, frames }) => grid && frames[0]!.file === file,
    );
    // One or two slices drawn by hand make no grid.
    const grid = tileset?.grid ?? (cuts.length > 2 ? gridOfFrames(cuts) : undefined);
    const isCut = cutTest(cuts);
    const durations = new Map(frames.map(({ page, duration }) => [page, duration]));
    const pages = Array.from(durations, ([page, duration]) => ({
      ...wholeFrame(file, picture),
      page,
      duration,
      colorKey,
    }));
    const cells =
      grid && (picture.width * picture.height) / (grid.width * grid.height) <= MOST_FRAMES
        ? gridPieces(mask, grid)
        : [];
    return { file, picture, pages, slices, grid, uncut: cells.filter((cell) => !isCut(cell)) };
  }, [assets, file, frames, picture, mask, colorKey]);
  return read instanceof InputError ? read : sheet;
}
