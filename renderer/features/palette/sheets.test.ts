import { tileIndex } from '@shared/world/tiles';
import { expect, test } from 'vitest';
import { asset } from '../../../testing/world';
import { paletteSheets, sheetStamp, type Sheet } from './sheets';

function cut(name: string, column: number, row: number) {
  const whole = asset(name, 'tile');
  const rect = { x: 1 + column * 17, y: 1 + row * 17, width: 16, height: 16 };
  return { ...whole, id: name, frames: [{ ...whole.frames[0], file: 'art/sheet.png', rect }] };
}

function namesIn({ rows, columns, at }: Sheet): string[] {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => at(x, y)?.name ?? '-')
      .join('')
      .replace(/-+$/, ''),
  );
}

const ASSETS = [
  asset('loose', 'head'),
  cut('a', 0, 0),
  cut('b', 2, 0),
  cut('c', 1, 1),
  cut('d', 2, 1),
];

test('a sheet keeps its layout, blank cells included, ahead of other art', () => {
  expect(paletteSheets(ASSETS, 8).map(namesIn)).toEqual([['a-b', '-cd'], ['loose']]);
});

test('a sheet comes first wherever in it the tiles are', () => {
  const assets = [asset('loose', 'ball'), { ...cut('a', 0, 0), type: 'wall' }, cut('b', 1, 0)];
  expect(paletteSheets(assets, 8).map(({ title }) => title)).toEqual(['sheet', 'ball']);
});

test('a rectangle of a sheet becomes a stamp', () => {
  const { palette, layers } = sheetStamp(paletteSheets(ASSETS, 8)[0], {
    x: 1,
    y: 0,
    width: 2,
    height: 2,
  });
  expect(layers[0].cells.map((cell) => palette[tileIndex(cell)])).toEqual(['', 'b', 'c', 'd']);
});

test('a second asset on one cell goes under the sheet, which keeps its layout', () => {
  expect(namesIn(paletteSheets([...ASSETS, cut('e', 2, 0)], 8)[0])).toEqual(['a-b', '-cd', 'e']);
});

test('a tileset shows all of its cells, with the assets cut from it in their places', () => {
  const whole = asset('t', 'tileset');
  const frames = [{ ...whole.frames[0], file: 'art/sheet.png', width: 52, height: 35 }];
  const tileset = { ...whole, frames, grid: { width: 16, height: 16, margin: 1, spacing: 1 } };
  const sheets = paletteSheets([cut('a', 0, 0), cut('b', 2, 1), cut('c', 2, 1), tileset], 8);
  expect(sheets.map(namesIn)).toEqual([['at_1t_2', 't_3t_4b', 'c']]);
});
