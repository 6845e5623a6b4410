import type { ProjectAsset } from '@shared/assets/asset';
import {
  cellStartingAt,
  gridShape,
  isTileset,
  TILE_TYPE,
  tileId,
  tileOfId,
  type Tileset,
} from '@shared/assets/tileset';
import { compareText, getOrCreate, groupBy } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import type { Point, Rect } from '@shared/math/geometry';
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
  readonly rows: number;
  /** Those with records, by which it is ranked. */
  readonly assets: readonly ProjectAsset[];
  at(x: number, y: number): ProjectAsset | undefined;
}

type Rows = readonly (readonly (ProjectAsset | undefined)[])[];

function laidOut(rows: Rows): Pick<Sheet, 'rows' | 'at'> {
  return { rows: rows.length, at: (x, y) => rows[y]?.[x] };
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
  return {
    key: `file:${file}`,
    title: file.replace(/^.*\/|\.[^.]*$/g, ''),
    columns,
    assets,
    ...laidOut(rows),
  };
}

/** Every cell of a tileset. `assets` are those cut from its file, which stand in their cells. */
function tilesetLayout(tileset: Tileset, assets: readonly ProjectAsset[]): Sheet {
  const { id, name, grid, frames } = tileset;
  const { columns, rows } = gridShape(frames[0]!, grid);
  const cut = new Map<string, ProjectAsset>();
  const tileAt = (cell: Point): ProjectAsset | undefined =>
    tileOfId(tileId(tileset, cell), () => tileset);
  const twins = assets.filter((asset) => {
    const { rect, mirror } = asset.frames[0]!;
    const own = tileAt(cellStartingAt(grid, rect!));
    const fits = own && !mirror && rect!.width === grid.width && rect!.height === grid.height;
    return !fits || getOrCreate(cut, own.id, () => asset) !== asset;
  });
  const under = rowsOf(twins, Math.max(1, columns));
  const at = (x: number, y: number): ProjectAsset | undefined =>
    y < rows ? (cut.get(tileId(tileset, { x, y })) ?? tileAt({ x, y })) : under[y - rows]?.[x];
  return {
    key: `tileset:${id}`,
    title: name,
    columns: Math.max(1, columns),
    rows: rows + under.length,
    assets: [tileset],
    at,
  };
}

function flowLayout(type: string, assets: readonly ProjectAsset[], columns: number): Sheet {
  return { key: `type:${type}`, title: type, columns, assets, ...laidOut(rowsOf(assets, columns)) };
}

/** Groups by type, `columns` to a row. A tileset keeps its own layout. */
export function flowSheets(assets: readonly ProjectAsset[], columns: number): Sheet[] {
  const types = groupBy(
    assets.filter(({ grid }) => !grid),
    ({ type }) => type,
  );
  return [
    ...assets.filter(isTileset).map((tileset) => tilesetLayout(tileset, [])),
    ...Array.from(types, ([type, members]) => flowLayout(type, members, columns)),
  ];
}

/** The user's own tiles come first, then the starter's, then terrain, and sprites last. */
function rankOf({ assets }: Sheet, grounds: readonly string[]): number {
  const tile = assets.find(({ type, grid }) => type === TILE_TYPE || grid);
  if (tile) return Number(tile.starter ?? false);
  return assets.some(({ type }) => grounds.includes(type)) ? 2 : 3;
}

/** Sheets keep their layout, and loose art flows by type. */
export function paletteSheets(
  assets: readonly ProjectAsset[],
  columns: number,
  terrains = BASE_TERRAINS,
): Sheet[] {
  const sheets: Sheet[] = [];
  let loose: ProjectAsset[] = [];
  for (const [file, members] of groupBy(assets, ({ frames, grid }) =>
    frames[0]?.rect || grid ? frames[0]!.file : undefined,
  )) {
    const tilesets = members.filter(isTileset);
    const cut = members.filter(({ grid }) => !grid);
    const sheet = file === undefined || tilesets[0] ? undefined : sheetLayout(file, members);
    if (tilesets[0]) sheets.push(...tilesets.map((tileset) => tilesetLayout(tileset, cut)));
    else if (sheet) sheets.push(sheet);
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
    const asset = sheet.at(area.x + (index % area.width), area.y + Math.floor(index / area.width));
    return tileCell(palette.intern(asset?.id ?? ''));
  });
  const { width, height } = area;
  const name = (cells.length === 1 && sheet.at(area.x, area.y)?.name) || sheet.title;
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
