import { groupBy, uniqueNamer } from '../collections';
import { copyPixels, createImage, type Image } from '../image/image';
import type { Point, Size } from '../math/geometry';
import type { Art } from './art';

/** Every graphics card takes a texture of this size. */
const SHEET_SIDE = 2048;
/** Each tile's edge pixels are repeated round it, so that engines that filter show no seams. */
const BORDER = 1;

export interface AnimatedTile {
  readonly id: number;
  readonly animation: readonly { readonly tileid: number; readonly duration: number }[];
}

/** A grid of tiles, in the words of Tiled's JSON. */
export interface MapTileset {
  readonly firstgid: number;
  readonly name: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly spacing: number;
  readonly margin: number;
  readonly tilecount: number;
  readonly columns: number;
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
  readonly tileoffset?: Point;
  readonly tiles: readonly AnimatedTile[];
}

export interface Sheets {
  readonly sheets: readonly { readonly tileset: MapTileset; readonly image: Image }[];
  /** By the art's id. */
  readonly gids: ReadonlyMap<string, number>;
}

function tilesAcross(side: number): number {
  return Math.max(1, Math.floor(SHEET_SIDE / (side + 2 * BORDER)));
}

/** Shares art of one size among sheets. An animation's frames must share a tileset. */
function splitIntoSheets(group: readonly Art[]): Art[][] {
  const capacity = tilesAcross(group[0]!.width) * tilesAcross(group[0]!.height);
  const sheets: Art[][] = [];
  let room = 0;
  for (const art of group) {
    if (art.frames.length > room) {
      sheets.push([]);
      room = capacity;
    }
    sheets.at(-1)!.push(art);
    room -= art.frames.length;
  }
  return sheets;
}

function putTile(sheet: Image, picture: Image, at: Point, { width, height }: Size): void {
  const { x, y } = at;
  copyPixels(picture, { ...picture, x: 0, y: 0 }, sheet, x, y + height - picture.height);
  const column = { y, width: 1, height };
  copyPixels(sheet, { ...column, x }, sheet, x - 1, y);
  copyPixels(sheet, { ...column, x: x + width - 1 }, sheet, x + width, y);
  const row = { x: x - 1, width: width + 2, height: 1 };
  copyPixels(sheet, { ...row, y }, sheet, x - 1, y - 1);
  copyPixels(sheet, { ...row, y: y + height - 1 }, sheet, x - 1, y + height);
}

function buildSheet(
  arts: readonly Art[],
  name: string,
  firstgid: number,
  gids: Map<string, number>,
): Sheets['sheets'][number] {
  const { width, height, offset } = arts[0]!;
  const pictures = arts.flatMap(({ frames }) => frames.map(({ image }) => image));
  const [stepX, stepY] = [width + 2 * BORDER, height + 2 * BORDER];
  const square = Math.ceil(Math.sqrt((pictures.length * stepY) / stepX));
  const columns = Math.min(pictures.length, square, tilesAcross(width));
  const rows = Math.ceil(pictures.length / columns);
  const image = createImage(columns * stepX, rows * stepY);
  pictures.forEach((picture, id) => {
    const at = { x: (id % columns) * stepX + BORDER, y: Math.floor(id / columns) * stepY + BORDER };
    putTile(image, picture, at, { width, height });
  });
  let next = 0;
  const tiles = arts.flatMap((art) => {
    const id = next;
    gids.set(art.id, firstgid + id);
    const animation = art.frames.map(({ duration }) => ({ tileid: next++, duration }));
    return animation.length > 1 ? { id, animation } : [];
  });
  const tileset = {
    firstgid,
    name,
    tilewidth: width,
    tileheight: height,
    spacing: 2 * BORDER,
    margin: BORDER,
    tilecount: columns * rows,
    columns,
    image: `${name}.png`,
    imagewidth: image.width,
    imageheight: image.height,
    tileoffset: offset.x || offset.y ? offset : undefined,
    tiles,
  };
  return { tileset, image };
}

/** A tileset has one tile size and one offset, so art is grouped by those. */
export function buildSheets(arts: readonly Art[]): Sheets {
  const groups = groupBy(arts, ({ width, height, offset }) =>
    [width, height, offset.x, offset.y].join(),
  );
  const uniqueName = uniqueNamer([]);
  const gids = new Map<string, number>();
  let firstgid = 1;
  const sheets = [...groups.values()].flatMap(splitIntoSheets).map((part) => {
    const name = uniqueName(`tiles_${part[0]!.width}x${part[0]!.height}`);
    const sheet = buildSheet(part, name, firstgid, gids);
    firstgid += sheet.tileset.tilecount;
    return sheet;
  });
  return { sheets, gids };
}
