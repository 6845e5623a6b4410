// Tells layouts of one shape apart by the art: in the right one, tiles that may meet join up.
import type { ProjectAsset } from '../assets/asset';
import { normalizeMask, SIDES } from '../assets/neighbours';
import type { Image } from '../image/image';
import { sheetGrid } from './sheet';
import { maskOf } from './sides';
import { fitTemplate, guessTemplates, usedCells, type TileTemplate } from './templates';

/** The masks of every two cells of a terrain that can lie a step apart. */
function meetings(dx: number, dy: number): [number, number][] {
  const found = new Map<number, [number, number]>();
  for (let open = 0; open < 1 << 16; open++) {
    const isOpen = (x: number, y: number): number => (open >> ((y + 1) * 4 + x + 1)) & 1;
    if (isOpen(0, 0) || isOpen(dx, dy) || open & (dx ? 0xf000 : 0x8888)) continue;
    const maskAt = (x: number, y: number): number =>
      normalizeMask(
        SIDES.reduce((mask, side, bit) => mask | (isOpen(x + side.dx, y + side.dy) << bit), 0),
      );
    found.set(maskAt(0, 0) * 256 + maskAt(dx, dy), [maskAt(0, 0), maskAt(dx, dy)]);
  }
  return [...found.values()];
}

/** The mean difference between the last column or row of one tile and the first of the next. */
function seam(a: Image, b: Image, across: boolean): number {
  const length = across ? Math.min(a.height, b.height) : Math.min(a.width, b.width);
  let sum = 0;
  for (let at = 0; at < length; at++) {
    const end = across ? (at + 1) * a.width - 1 : (a.height - 1) * a.width + at;
    const start = across ? at * b.width : at;
    for (let channel = 0; channel < 4; channel++)
      sum += Math.abs(a.data[end * 4 + channel]! - b.data[start * 4 + channel]!);
  }
  return sum / length;
}

/** The layout that the edges painted on a block describe, if they tell any tiles apart. */
export function paintedLayout(assets: readonly ProjectAsset[]): TileTemplate | undefined {
  const grid = sheetGrid(assets);
  if (!grid || new Set(assets.flatMap(({ tags }) => maskOf(tags) ?? [])).size < 2) return undefined;
  const { columns, rows, cells } = grid;
  const masks = new Array<number | undefined>(columns * rows).fill(undefined);
  for (const { asset, column, row } of cells) masks[row * columns + column] = maskOf(asset.tags);
  return { id: 'painted', name: 'As painted', columns, rows, masks };
}

/** Of the layouts with the block's shape, the one whose seams show least. */
export function smoothestLayout(
  assets: readonly ProjectAsset[],
  imageOf: (asset: ProjectAsset) => Image,
): TileTemplate | undefined {
  const grid = sheetGrid(assets);
  const shaped = guessTemplates(assets).filter(
    ({ columns, rows, stretches, plain }) =>
      !plain && grid && (stretches || (columns === grid.columns && rows === grid.rows)),
  );
  const steps = [meetings(1, 0), meetings(0, 1)];
  function roughness(template: TileTemplate): number {
    const placed = fitTemplate(template, assets)!;
    const cells = [
      ...template.masks.map((mask, cell) => [mask, cell] as const),
      ...(template.tall ?? []),
    ];
    const images = new Map(
      cells.flatMap(([mask, cell]) =>
        mask !== undefined && placed[cell] ? [[mask, imageOf(placed[cell])] as const] : [],
      ),
    );
    const seams = steps.flatMap((pairs, axis) =>
      pairs.flatMap(([a, b]) =>
        images.has(a) && images.has(b) ? seam(images.get(a)!, images.get(b)!, axis === 0) : [],
      ),
    );
    return seams.length > 0 ? seams.reduce((a, b) => a + b) / seams.length : Infinity;
  }
  const lacking = (template: TileTemplate): number => {
    const placed = fitTemplate(template, assets)!;
    return usedCells(template).filter((cell) => !placed[cell]).length;
  };
  // A layout that stretches takes any block, so it is the last resort.
  const rank = (template: TileTemplate): number =>
    lacking(template) * 2 +
    Number(template.columns !== grid!.columns || template.rows !== grid!.rows);
  const finalists = shaped.filter((each) => rank(each) === rank(shaped[0]!));
  return finalists
    .map((template) => ({ template, cost: roughness(template) }))
    .sort((a, b) => a.cost - b.cost || 0)[0]?.template;
}
