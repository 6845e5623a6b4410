import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ImportHost } from '../../importing/importer';
import { Node } from '../../importing/node';
import { openRows } from './rows';

function read(csv: string, count: number): number[] {
  const row = new Int32Array(count);
  openRows(new Node({}, 'a.tmx'), csv, count, {} as ImportHost).fill(row);
  return [...new Uint32Array(row.buffer)];
}

test('CSV ids of every length are read as they are written', () => {
  const gid = fc.constantFrom(9, 99, 999, 9999, 99999, 2 ** 32 - 1).chain((max) => fc.nat({ max }));
  fc.assert(
    fc.property(fc.array(gid), fc.constantFrom(',', ', ', ',\r\n'), (gids, comma) => {
      expect(read(gids.join(comma), gids.length)).toEqual(gids);
    }),
  );
});

test.each([':', '?', '/', 'é', '-1'])('%s is no digit of a CSV id', (text) => {
  expect(() => read(`1,2${text},3,4,5,6,7`, 7)).toThrow('is not a tile id');
});
