import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asset, entity, pixelAt, projectOf, solidImage, spritesOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { createImage } from '../image/image';
import { drawActors } from '../sim/draw';
import { Simulation } from '../sim/simulation';
import { createLayer, isShown, type Layer } from '../world/floor';
import { tileCell } from '../world/tiles';
import { buildLoaded, type DrawList } from './drawList';
import { drawEntities } from './entities';
import { drawFloor, drawGround } from './floor';
import { paintToImage } from './software';
import { footRows } from './standing';

const [LEAF, BARK, SKIN] = [
  [0, 200, 0, 255],
  [100, 50, 0, 255],
  [255, 200, 150, 255],
];
const AREA = { x: 0, y: 0, width: 1, height: 4 };

/** A tree in rows 1 and 2, and a hero who is three cells tall. */
function forest(layer: Partial<Layer>, heroRow: number) {
  const tiles = [asset('leaf', 'tile'), asset('bark', 'tile')];
  const tall = { file: 'man.png', width: 16, height: 48, pivot: { x: 8, y: 40 }, duration: 100 };
  const hero = entity('hero_start', 0, heroRow);
  const world = projectOf(
    [['.', '.', '.', '.']],
    [...tiles, asset('man', 'man', {}, { frames: [tall] }), hero],
  );
  transact(world, (tx) => {
    tx.updateSettings({ characters: [{ name: 'hero', parts: [{ type: 'man', tags: {} }] }] });
    tx.put('floors', {
      ...world.floor(0)!,
      layers: [{ ...createLayer('Trees', 'trees'), ...layer }],
    });
    tiles.forEach(({ id }, i) =>
      tx.setCell(0, 'trees', 0, 1 + i, tileCell(world.palette.intern(id))),
    );
  });
  const sprites = spritesOf({
    'leaf.png': solidImage(16, 16, LEAF),
    'bark.png': solidImage(16, 16, BARK),
    'man.png': solidImage(16, 48, SKIN),
  });
  const crown = async (fill: (list: DrawList) => void) => {
    const image = createImage(16, 64);
    paintToImage(image, AREA, (await buildLoaded({ world, sprites }, fill)).items);
    return pixelAt(image, 8, 24);
  };
  return { world, hero, crown };
}

test.each([
  [undefined, 1, SKIN],
  ['sorted', 1, LEAF],
  ['sorted', 2, LEAF],
  ['sorted', 3, SKIN],
  ['over', 3, LEAF],
] as const)('a tree of depth %s, with the hero in row %i', async (depth, row, color) => {
  const { world, hero, crown } = forest({ depth }, row);
  const game = await Simulation.create(world);
  expect(await crown((list) => [drawGround(list, 0, AREA), drawActors(list, game, AREA)])).toEqual(
    color,
  );
  expect(await crown((list) => [drawGround(list, 0, AREA), drawEntities(list, [hero])])).toEqual(
    color,
  );
});

test('a tint multiplies the colours of its layer', async () => {
  const { crown } = forest({ tint: '#ff80ff' }, 0);
  expect(await crown((list) => drawGround(list, 0, AREA))).toEqual([0, 100, 0, 255]);
});

test.each([
  [{ shown: false }, true, false],
  [{ visible: false, shown: true }, false, true],
  [{ visible: false }, false, false],
])('a layer with %o: in the game %s, in the editor %s', async (layer, inGame, inEditor) => {
  const { crown } = forest(layer, 0);
  expect((await crown((list) => drawGround(list, 0, AREA)))[1] === LEAF[1]).toBe(inGame);
  expect((await crown((list) => drawFloor(list, 0, AREA, isShown)))[1] === LEAF[1]).toBe(inEditor);
});

test.each([
  ['a tall trunk', ['a', 'b', 'b', 'c'], ['3', '3', '3', '3']],
  ['a fence', ['a', 'a', 'a'], ['0', '1', '2']],
  ['a line of trees', ['a', 'b', 'a', 'b'], ['1', '1', '3', '3']],
  ['a wide crown', [' abc ', 'defgh', '  i  '], [' 222 ', '22222', '  2  ']],
  ['a bush apart', ['a c', 'b  '], ['1 0', '1  ']],
])('%s stands on its foot', (_, rows, feet) => {
  const cellAt = (x: number, y: number) => (rows[y]?.[x] ?? ' ').charCodeAt(0) - 32;
  const footAt = footRows(cellAt, { x: 0, y: 0, width: 5, height: 4 });
  expect(rows.map((row, y) => row.replace(/\w/g, (_, x) => String(footAt(x, y))))).toEqual(feet);
});

test('where a tile stands does not depend on the area that is drawn', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 64, maxLength: 64 }), (cells) => {
      const cellAt = (x: number, y: number) => (x >= 0 && x < 8 && cells[y * 8 + x]) || 0;
      const whole = footRows(cellAt, { x: 0, y: 0, width: 8, height: 8 });
      cells.forEach((cell, i) => {
        const [x, y] = [i % 8, i >> 3];
        if (cell) expect(footRows(cellAt, { x, y, width: 1, height: 1 })(x, y)).toBe(whole(x, y));
      });
    }),
  );
});
