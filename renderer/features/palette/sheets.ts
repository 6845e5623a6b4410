import type { ProjectAsset } from '@shared/assets/asset';
import { compareText, groupBy } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import type { Rect } from '@shared/math/geometry';
import { Palette } from '@shared/world/palette';
import { BASE_TERRAINS, terrainTypes } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';

/** A sheet with more blank cells than this for each asset is no grid worth keeping. */
const MOST_BLANKS = 8;

/** Assets as the palette lays them out. A blank cell of the source sheet stays blank. */
export interface Sheet {
  readonly key: string;
  readonly title: string;
  readonly columns: number;
  readonly rows: readonly (readonly (ProjectAsset | undefined)[])[];
}

/** Turns pixel positions into columns or rows, by the smallest step between any two. */
function gridLines(positions: readonly number[]): number[] {
  const sorted = [...new Set(positions)].sort((a, b) => a - b);
  const pitch = sorted
    .slice(1)
    .reduce((least, at, index) => Math.min(least, at - sorted[index]!), Infinity);
  return positions.map((at) => Math.round((at - sorted[0]!) / pitch));
}

function rowsOf(assets: readonly ProjectAsset[], columns: number): ProjectAsset[][] {
  return Array.from({ length: Math.ceil(assets.length / columns) }, (_, row) =>
    assets.slice(row * columns, (row + 1) * columns),
  );
}

function sheetLayout(file: string, assets: readonly ProjectAsset[]): Sheet | undefined {
  const rects = assets.map((asset) => asset.frames[0]!.rect!);
  const [xs, ys] = [gridLines(rects.map(({ x }) => x)), gridLines(rects.map(({ y }) => y))];
  const extent = (lines: number[]): number =>
    lines.reduce((most, line) => Math.max(most, line + 1), 0);
  const [columns, height] = [extent(xs), extent(ys)];
  if (assets.length < 2 || columns * height > assets.length * MOST_BLANKS) return undefined;
  const rows = Array.from({ length: height }, () =>
    new Array<ProjectAsset | undefined>(columns).fill(undefined),
  );
  // A mirrored or animated twin of a tile has no cell of its own, and goes under the sheet.
  const twins = assets.filter(
    (asset, index) => (rows[ys[index]!]![xs[index]!] ??= asset) !== asset,
  );
  rows.push(...rowsOf(twins, columns));
  return { key: `file:${file}`, title: file.replace(/^.*\/|\.[^.]*$/g, ''), columns, rows };
}

function flowLayout(type: string, assets: readonly ProjectAsset[], columns: number): Sheet {
  const rows = rowsOf(assets, columns);
  return { key: `type:${type}`, title: type, columns, rows };
}

/** Groups by type, `columns` to a row. */
export function flowSheets(assets: readonly ProjectAsset[], columns: number): Sheet[] {
  return [...groupBy(assets, (asset) => asset.type)].map(([type, members]) =>
    flowLayout(type, members, columns),
  );
}

/** The user's own tiles come first, then the starter's, then terrain, and sprites last. */
function rankOf({ rows }: Sheet, grounds: readonly string[]): number {
  const cells = rows.flat();
  const tile = cells.find((asset) => asset?.type === 'tile');
  if (tile) return Number(tile.starter ?? false);
  return cells.some((asset) => asset && grounds.includes(asset.type)) ? 2 : 3;
}

/** Sheets keep their layout, and loose art flows by type. */
export function paletteSheets(
  assets: readonly ProjectAsset[],
  columns: number,
  terrains = BASE_TERRAINS,
): Sheet[] {
  const sheets: Sheet[] = [];
  let loose: ProjectAsset[] = [];
  for (const [file, members] of groupBy(assets, ({ frames }) =>
    frames[0]?.rect ? frames[0].file : undefined,
  )) {
    const sheet = file === undefined ? undefined : sheetLayout(file, members);
    if (sheet) sheets.push(sheet);
    else loose = loose.concat(members);
  }
  return [...sheets, ...flowSheets(loose, columns)]
    .map((sheet) => ({ sheet, rank: rankOf(sheet, terrainTypes({ terrains })) }))
    .sort((a, b) => a.rank - b.rank || compareText(a.sheet.title, b.sheet.title))
    .map(({ sheet }) => sheet);
}

/** A rectangle of a sheet as a brush. */
export function sheetStamp(sheet: Sheet, area: Rect): Stamp {
  const palette = new Palette();
  const cells = Array.from({ length: area.width * area.height }, (_, index) => {
    const asset =
      sheet.rows[area.y + Math.floor(index / area.width)]?.[area.x + (index % area.width)];
    return tileCell(palette.intern(asset?.id ?? ''));
  });
  const { width, height } = area;
  const name = (cells.length === 1 && sheet.rows[area.y]?.[area.x]?.name) || sheet.title;
  return {
    id: '',
    name,
    width,
    height,
    palette: palette.entries,
    layers: [{ name: '', cells }],
    entities: [],
  };
}
