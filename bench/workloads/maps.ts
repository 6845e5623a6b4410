import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashCell, seededRandom } from '@shared/math/random';
import { encodePng } from '../../electron/images/png';
import { undercroft } from '../lib/processes';
import { scratchPath } from '../lib/folders';
import { pixelArt } from './sprites';

const LAYERS = 3;
const TILES = 256;

function csvLayer(layer: number, side: number): string {
  const row = (y: number): string =>
    Array.from({ length: side }, (_, x) => 1 + (hashCell(layer, x, y) % TILES)).join();
  const rows = Array.from({ length: side }, (_, y) => row(y)).join(',\n');
  return ` <layer id="${layer}" name="layer${layer}" width="${side}" height="${side}">\n  <data encoding="csv">\n${rows}\n</data>\n </layer>\n`;
}

/** A square CSV map whose three layers are all full of random 16-pixel tiles. */
export function tiledMap(side: number): string {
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
  for (let layer = 1; layer <= LAYERS; layer++) appendFileSync(path, csvLayer(layer, side));
  appendFileSync(path, '</map>\n');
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
