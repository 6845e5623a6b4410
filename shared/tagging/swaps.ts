import { sourcesOf, type Asset, type ProjectAsset, type SourceFrame } from '../assets/asset';
import { groupBy } from '../collections';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import { addAssets } from './assets';
import { declareChoices } from './choices';
import { isMatchedType, isTerrainType } from './gameNames';
import { removeAssets } from './remove';
import { tagsKey } from './values';

/** A recoloured copy of some art, and the value of `color` or `theme` that picks it. */
export interface PaletteSwap {
  readonly tag: string;
  readonly value: string;
  readonly palette: NonNullable<SourceFrame['palette']>;
}

export function paletteOf({ frames: [frame] }: ProjectAsset): SourceFrame['palette'] {
  return sourcesOf(frame!)[0]!.palette;
}

/** The asset in a palette, or with none, as it was drawn. */
export function inPalette(asset: ProjectAsset, palette: SourceFrame['palette']): ProjectAsset {
  const swapped = (frame: SourceFrame): SourceFrame =>
    frame.pieces
      ? { ...frame, pieces: frame.pieces.map((piece) => ({ ...piece, from: swapped(piece.from) })) }
      : { ...frame, palette };
  return { ...asset, frames: asset.frames.map(swapped) };
}

/** Adds a copy of each asset for each swap, in place of earlier swaps with its tags. Returns their ids. */
export function addSwaps(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  swaps: readonly PaletteSwap[],
): string[] {
  for (const { tag, value } of swaps) declareChoices(tx, { [tag]: value });
  const copies = swaps.flatMap(({ tag, value, palette }) =>
    assets.map((asset) => ({
      ...inPalette(asset, palette),
      name: `${asset.name}_${value}`,
      tags: { ...asset.tags, [tag]: value },
      starter: undefined,
    })),
  );
  const placeOf = ({ type, tags }: Asset): string => `${type}\0${tagsKey(tags)}`;
  const places = new Set(copies.map(placeOf));
  const earlier = tx.project.library.assets.filter(
    (asset) => paletteOf(asset) && places.has(placeOf(asset)),
  );
  if (earlier.length > 0)
    removeAssets(
      tx,
      earlier.map(({ id }) => id),
    );
  return addAssets(tx, copies);
}

/** The swaps that gave some assets their colours. */
export function colorSwapsOf(assets: readonly ProjectAsset[]): PaletteSwap[] {
  const swaps = assets.flatMap((asset) => {
    const [palette, value] = [paletteOf(asset), asset.tags.color];
    return palette && typeof value === 'string' ? { tag: 'color', value, palette } : [];
  });
  return [...new Map(swaps.map((swap) => [swap.value, swap])).values()];
}

/** What must be recoloured along with some assets: all of a terrain's set, or all states of a thing. */
export function drawingsToSwap(project: Project, assets: readonly ProjectAsset[]): ProjectAsset[] {
  const { settings, library } = project;
  const isKin = (asset: ProjectAsset, other: ProjectAsset): boolean =>
    isTerrainType(settings, asset.type)
      ? other.tags.theme === asset.tags.theme
      : isMatchedType(settings, asset.type) &&
        !paletteOf(other) &&
        other.tags.variant === asset.tags.variant &&
        (paletteOf(asset) !== undefined || other.tags.color === asset.tags.color);
  const looks = groupBy(assets, ({ type, tags }) =>
    [type, tags.theme, tags.variant, tags.color].join('\0'),
  );
  return [
    ...new Set(
      [...looks.values()].flatMap((alike) => {
        const kin = library.ofType(alike[0]!.type).filter((other) => isKin(alike[0]!, other));
        return kin.length > 0 ? kin : alike;
      }),
    ),
  ];
}
