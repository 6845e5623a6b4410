import { expect, test } from 'vitest';
import { tileIndex } from '@shared/world/tiles';
import { asset } from '../../../testing/world';
import { paletteSheets, sheetStamp } from './sheets';

function cut(name: string, column: number, row: number) {
  const whole = asset(name, 'tile');
  const rect = { x: 1 + column * 17, y: 1 + row * 17, width: 16, height: 16 };
  return { ...whole, id: name, frames: [{ ...whole.frames[0], file: 'art/sheet.png', rect }] };
}

const ASSETS = [
  asset('loose', 'head'),
  cut('a', 0, 0),
  cut('b', 2, 0),
  cut('c', 1, 1),
  cut('d', 2, 1),
];

test('a sheet keeps its layout, blank cells included, ahead of other art', () => {
  const names = paletteSheets(ASSETS, 8).map(({ rows }) =>
    rows.map((row) => row.map((each) => each?.name ?? '-').join('')),
  );
  expect(names).toEqual([['a-b', '-cd'], ['loose']]);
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
  const [{ rows }] = paletteSheets([...ASSETS, cut('e', 2, 0)], 8);
  expect(rows.map((row) => row.map((each) => each?.name ?? '-').join(''))).toEqual([
    'a-b',
    '-cd',
    'e',
  ]);
});
