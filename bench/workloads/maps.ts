import { hashCell, seededRandom } from '@shared/math/random';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../../electron/images/png';
import { scratchPath } from '../lib/folders';
import { undercroft } from '../lib/processes';
import { pixelArt } from './sprites';

/** The share of each layer's cells that hold a tile. */
export const FULL = [1, 1, 1];
/** Ground, walls and decoration, as real maps have them. */
export const USUAL = [1, 0.5, 0.03];
const TILES = 256;

function csvLayer(layer: number, side: number, share: number): string {
  const cell = (x: number, y: number): number =>
    hashCell(-layer, x, y) < share * 2 ** 32 ? 1 + (hashCell(layer, x, y) % TILES) : 0;
  const row = (y: number): string => Array.from({ length: side }, (_, x) => cell(x, y)).join();
  const rows = Array.from({ length: side }, (_, y) => row(y)).join(',\n');
  return ` <layer id="${layer}" name="layer${layer}" width="${side}" height="${side}">\n  <data encoding="csv">\n${rows}\n</data>\n </layer>\n`;
}

/** A square CSV map of random 16-pixel tiles, at random places. */
export function tiledMap(side: number, shares = FULL): string {
  const folder = scratchPath('map');
  const path = join(folder, 'map.tmx');
  mkdirSync(folder);
  writeFileSync(join(folder, 'tiles.png'), encodePng(pixelArt(seededRandom(1), 256, 256)));
  writeFileSync(
    path,
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${side}" height="${side}" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="${TILES}" columns="16">
  <image source="tiles.png" width="256" height="256"/>
 </tileset>\n`,
  );
  shares.forEach((share, index) => appendFileSync(path, csvLayer(index + 1, side, share)));
  appendFileSync(path, '</map>\n');
  return path;
}

/** A 40×40 map of three full layers that uses 600 of the 12,000 tiles in its five tilesets. */
export function manyTilesMap(): string {
  const folder = scratchPath('map');
  mkdirSync(folder);
  const tilesets = [0, 1, 2, 3, 4].map((index) => {
    writeFileSync(join(folder, `${index}.png`), encodePng(pixelArt(seededRandom(index), 640, 960)));
    return `<tileset firstgid="${1 + index * 2400}" name="set${index}" tilewidth="16" tileheight="16"><image source="${index}.png"/></tileset>`;
  });
  const layers = [1, 2, 3].map((layer) => {
    const cells = Array.from({ length: 1600 }, (_, at) => 1 + 20 * (hashCell(layer, at, 0) % 600));
    return `<layer name="layer${layer}" width="40" height="40"><data encoding="csv">${cells.join()}</data></layer>`;
  });
  const path = join(folder, 'map.tmx');
  const map =
    '<map orientation="orthogonal" width="40" height="40" tilewidth="16" tileheight="16">';
  writeFileSync(path, [map, ...tilesets, ...layers, '</map>\n'].join('\n'));
  return path;
}

export function emptyProject(): string {
  const dir = scratchPath('project');
  undercroft(['new', dir]);
  return dir;
}

export function importedProject(...args: string[]): string {
  const dir = emptyProject();
  undercroft(['import', dir, ...args]);
  return dir;
}
