// Tells layouts of one shape apart by the art: in the right one, tiles that may meet join up.
import type { ProjectAsset } from '../assets/asset';
import { normalizeMask, SIDES } from '../assets/neighbours';
import { MOST_WEIGHT } from '../assets/sets';
import { groupBy } from '../collections';
import { pixelsOf, type Image } from '../image/image';
import type { ImageOf } from './figures';
import { blockOf, sheetGrid } from './sheet';
import { maskOf } from './sides';
import { sliceKey } from './slices';
import { places } from './spread';
import { fitTemplate, TILE_TEMPLATES, usedCells, type TileTemplate } from './templates';
import { planOf, type SetPlan } from './terrainSet';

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

/** A layout, and the tiles to make it of. */
export interface Placement {
  readonly template: TileTemplate;
  readonly assets: readonly ProjectAsset[];
}

/** How many columns and rows a box may be off by. */
const SLACK = 4;
/** Over all four sides. */
const MOST_STRAYS = 5;
/** How much smoother a block must be for each column or row by which it differs from the selection. */
const STRAY_COST = 0.15;
/** A box of just a layout's shape is seldom chance. */
const EXACT_BONUS = 0.3;

/** A block's sides join up as a room's do, so seams cannot tell the two apart. */
const SOLID_ROOM_COST = 3;

/** So few tiles may well join up by chance. */
const FEW_TILES = 4;

const MOST_COMPARED = 8;

/** Of a tile's pixels. */
const ODD_SHARE = 1 / 16;
const ODD_WEIGHT = 0.1;

let steps: [number, number][][] | undefined;

const mean = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

/**
 * How much the seams show between tiles that may meet, as a share of those between any two, so that a
 * plain patch is no good match. Each tile that is lacking counts against it.
 */
function roughness({ template, assets }: Placement, imageOf: ImageOf): number {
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
  // A top hides the seam above its tile.
  const hasTop = (mask: number): boolean => template.tall?.some(([each]) => each === mask) ?? false;
  const seams = (steps ??= [meetings(1, 0), meetings(0, 1)]).flatMap((pairs, axis) =>
    pairs.flatMap(([a, b]) =>
      images.has(a) && images.has(b) && (axis === 0 || !hasTop(b))
        ? seam(images.get(a)!, images.get(b)!, axis === 0)
        : [],
    ),
  );
  const used = usedCells(template);
  const doubt = (1 + used.filter((cell) => !placed[cell]).length) * (1 + FEW_TILES / used.length);
  if (seams.length === 0) return Number.MAX_SAFE_INTEGER;
  const tiles = [...images.values()];
  const chance = tiles.flatMap((a, at) =>
    tiles
      .filter((_, other) => (at + other) % Math.ceil(tiles.length / MOST_COMPARED) === 0)
      .flatMap((b) => [seam(a, b, true), seam(a, b, false)]),
  );
  return ((1 + mean(seams)) / (1 + mean(chance))) * doubt;
}

/** Whether the first 3×3 tiles are no room, as their middle is what most of each side is made of. */
function isSolidBlock(assets: readonly ProjectAsset[], imageOf: ImageOf): boolean {
  const cells = sheetGrid(assets)!.cells.filter(({ column, row }) => column < 3 && row < 3);
  if (cells.length < 9) return false;
  const middle = cells.find(({ column, row }) => column === 1 && row === 1)!;
  const colors = new Set(pixelsOf(imageOf(middle.asset)));
  return cells
    .filter(({ column, row }) => (column + row) % 2 === 1)
    .map(({ asset }) => pixelsOf(imageOf(asset)))
    .every((side) => 2 * side.filter((pixel) => pixel && colors.has(pixel)).length > side.length);
}

/** Takes the plainest tile of each side of a room, and so passes over its windows and doorways. */
function withPlainSides({ template, assets }: Placement, imageOf: ImageOf): Placement {
  const { columns, rows, cells } = sheetGrid(assets)!;
  const plainest = (across: boolean, line: number): number => {
    const length = across ? columns : rows;
    const images = places(0, length).map((at) => {
      const cell = cells.find(({ column, row }) =>
        across ? column === at && row === line : row === at && column === line,
      );
      return cell && imageOf(cell.asset);
    });
    const [first, last] = [images[0], images.at(-1)];
    const costs = images.map((image, at) => {
      if (!image || !first || !last || at === 0 || at === length - 1) return Infinity;
      const { data, width } = image;
      const step = across ? 4 : width * 4;
      const change = data.reduce(
        (sum, value, index) =>
          sum +
          Math.abs(value - (data[index + step] ?? value)) *
            Number(!across || (index >> 2) % width < width - 1),
        0,
      );
      return change / width + seam(first, image, across) + seam(image, last, across);
    });
    return Math.max(1, costs.indexOf(Math.min(...costs)));
  };
  const along = {
    1: plainest(true, 0),
    3: plainest(false, 0),
    5: plainest(false, columns - 1),
    7: plainest(true, rows - 1),
  };
  return { template: { ...template, along }, assets };
}

/** A stretch of one axis, and how many lines it adds to the selection's or leaves out of it. */
type Run = [start: number, length: number, strays: number];

/** The stretches that a layout could cover. A box may miss one end of a set and overshoot the other. */
function runs(selected: number, wanted: number, template: TileTemplate): Run[] {
  // Somewhere nearby, a small layout will always find a patch that suits it.
  const slides = usedCells(template).length >= 3 * FEW_TILES;
  const lengths = template.stretches
    ? [selected, selected - 1, selected - 2].filter((length) => length >= wanted)
    : [wanted];
  return lengths.flatMap((length) =>
    places(-SLACK, 2 * SLACK + 1).flatMap((start): Run[] => {
      const shared = Math.min(selected, start + length) - Math.max(0, start);
      const [added, dropped] = [length - shared, selected - shared];
      const isNear = Math.max(added, dropped) <= SLACK && 2 * shared >= Math.min(length, selected);
      return isNear && (slides || added === 0 || dropped === 0)
        ? [[start, length, added + dropped]]
        : [];
    }),
  );
}

/**
 * Each layout at its smoothest place about a selected block, the smoothest first. `others` are the
 * tiles that a block may take in.
 */
export function placementsNear(
  selected: readonly ProjectAsset[],
  others: readonly ProjectAsset[],
  imageOf: ImageOf,
): Placement[] {
  const block = blockOf(selected);
  if (!block || block.columns < 2 || block.rows < 2) return [];
  const { area, cell, pitch } = block;
  const { file } = selected[0]!.frames[0]!;
  const byPlace = new Map(
    [...others, ...selected].flatMap((asset) => {
      const frame = asset.frames[0]!;
      return frame.file === file && frame.rect ? [[sliceKey(frame.rect), asset] as const] : [];
    }),
  );
  const tileAt = (column: number, row: number): ProjectAsset | undefined =>
    byPlace.get(
      sliceKey({ ...cell, x: area.x + column * pitch.width, y: area.y + row * pitch.height }),
    );

  const best = TILE_TEMPLATES.filter(({ plain }) => !plain).flatMap((template) => {
    const tries = runs(block.columns, template.columns, template).flatMap(
      ([left, columns, across]) =>
        runs(block.rows, template.rows, template).flatMap(([top, rows, down]) => {
          const strays = across + down;
          if (strays > MOST_STRAYS) return [];
          const assets =
            strays === 0
              ? selected
              : places(top, rows).flatMap((row) =>
                  places(left, columns).flatMap((column) => tileAt(column, row) ?? []),
                );
          const grid = sheetGrid(assets);
          // A scrap of a set always joins up.
          const isScrap = assets.length <= selected.length / 2;
          if (isScrap || grid?.columns !== columns || grid.rows !== rows) return [];
          const isExact = strays === 0 && columns === template.columns && rows === template.rows;
          const placement = { template, assets };
          return {
            placement,
            isExact,
            cost:
              roughness(placement, imageOf) *
              (isExact ? EXACT_BONUS : 1 + strays * STRAY_COST) *
              (template.looksToFloor && isSolidBlock(assets, imageOf) ? SOLID_ROOM_COST : 1) *
              Math.max(1, selected.length / assets.length),
          };
        }),
    );
    const [first, second] = tries.sort((a, b) => a.cost - b.cost);
    // A box of the right shape may still lie a column off.
    const isOff = first?.isExact && second && 2 * second.cost * EXACT_BONUS < first.cost;
    return (isOff ? second : first) ?? [];
  });
  return best
    .sort((a, b) => a.cost - b.cost)
    .map(({ placement }) =>
      placement.template.stretches ? withPlainSides(placement, imageOf) : placement,
    );
}

/** Which tiles have a patch of colours that no other has, as a ladder has among flagstones. */
function oddOnes(images: readonly Image[]): boolean[] {
  const colors = images.map(({ data }) =>
    places(0, data.length >> 2).map((at) =>
      data.subarray(at * 4, at * 4 + 4).reduce((bin, value) => bin * 8 + (value >> 5), 0),
    ),
  );
  const holders = groupBy(
    colors.flatMap((each) => [...new Set(each)]),
    (color) => color,
  );
  const odd = colors.map(
    (each) =>
      each.filter((color) => holders.get(color)!.length === 1).length >= each.length * ODD_SHARE,
  );
  // Where many differ, that is the floor's look.
  return odd.filter(Boolean).length * 4 <= odd.length ? odd : [];
}

/** A set of variants, in which the calmest tile fills two cells in three: the rest are its cracks and pebbles. */
export function variantsPlan(assets: readonly ProjectAsset[], imageOf: ImageOf): SetPlan {
  const { tiles, cell } = planOf(
    TILE_TEMPLATES.find(({ plain }) => plain)!,
    assets,
  );
  const contrasts = assets
    .map(imageOf)
    .map(({ data }) =>
      data.reduce((sum, value, at) => sum + Math.abs(value - (data[at + 4] ?? value)), 0),
    );
  const calmest = contrasts.indexOf(Math.min(...contrasts));
  const weight = Math.min(MOST_WEIGHT, 2 * (assets.length - 1)) || undefined;
  const odd = oddOnes(assets.map(imageOf));
  return {
    cell,
    tiles: tiles.map((tile, at) => ({
      ...tile,
      weight: at === calmest ? weight : odd[at] ? ODD_WEIGHT : undefined,
    })),
  };
}
