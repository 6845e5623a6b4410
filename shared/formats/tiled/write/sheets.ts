import type { Asset } from '../../../assets/asset';
import { groupBy, uniqueNamer } from '../../../collections';
import { DrawList, frameRect } from '../../../draw/drawList';
import { paintToImage } from '../../../draw/software';
import { copyPixels, createImage, type Image } from '../../../image/image';
import type { Point, Size } from '../../../math/geometry';
import type { Scene } from '../../../world/source';
import type { MapTileset } from './document';

/** Every graphics card takes a texture of this size. */
const SHEET_SIDE = 2048;
/** Each tile's edge pixels are repeated round it, so that engines that filter show no seams. */
const BORDER = 1;

/** An asset that the maps show, with a picture for each frame. */
export interface Art extends Size {
  readonly id: string;
  readonly frames: readonly { readonly image: Image; readonly duration: number }[];
  readonly offset: Point;
}

export interface Sheets {
  readonly sheets: readonly { readonly tileset: MapTileset; readonly image: Image }[];
  /** By the art's id. */
  readonly gids: ReadonlyMap<string, number>;
}

/** Draws each frame as a tile layer would. No asset gives the placeholder. */
export function artOf(scene: Scene, id: string, asset: Asset | undefined): Art {
  const frames = (asset?.frames ?? [undefined]).map((frame) => {
    const list = new DrawList(scene);
    list.addTile(asset && frame && { ...asset, frames: [frame] }, 0, 0);
    const area = frameRect(list.items[0]!);
    const side = (length: number): number => Math.max(1, Math.round(length));
    const image = createImage(side(area.width), side(area.height));
    paintToImage(image, area, list.items);
    return { image, duration: Math.round(frame?.duration ?? 0) };
  });
  const most = (side: keyof Size): number =>
    frames.reduce((longest, { image }) => Math.max(longest, image[side]), 0);
  const { x = 0, y = 0 } = asset?.tileOffset ?? {};
  const offset = { x: Math.round(x), y: Math.round(y) };
  return { id, frames, width: most('width'), height: most('height'), offset };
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
