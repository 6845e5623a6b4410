import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asset, pixelAt, projectOf, solidImage, spritesOf } from '../../testing/world';
import { neighbourTags, normalizeMask, SIDES, EDGE_BITS } from '../assets/neighbours';
import { wholeSprite } from '../assets/sprite';
import { transact } from '../document/transaction';
import { createImage } from '../image/image';
import { TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { turnClockwise } from '../world/tiles';
import { buildLoaded, DrawList } from './drawList';
import { drawGround } from './floor';
import { paintToImage } from './software';
import { forEachTerrainArt } from './terrainArt';

const MASKS = Array.from({ length: 256 }, (_, mask) => mask);
const wallsFor = (masks: number[]) =>
  [...new Set(masks.map(normalizeMask))].map((mask) =>
    asset(`wall_${mask}`, 'wall', neighbourTags(mask)),
  );

function artAt(project: ReturnType<typeof projectOf>, x: number, y: number) {
  const names: (string | undefined)[] = [];
  forEachTerrainArt(project, 0, { x, y, width: 1, height: 1 }, (_x, _y, art) =>
    names.push(art?.name),
  );
  return names;
}

test.each([
  [1, [0], () => 0],
  [16, MASKS.map((mask) => mask & EDGE_BITS), (mask: number) => normalizeMask(mask & EDGE_BITS)],
  [47, MASKS, normalizeMask],
])('all 256 neighbourhoods find the right one of %d walls', (count, masks, expected) => {
  const walls = wallsFor(masks);
  expect(walls).toHaveLength(count);
  const project = projectOf([['#']], walls);
  for (const mask of MASKS) {
    transact(project, (tx) =>
      SIDES.forEach(({ dx, dy }, side) =>
        tx.setCell(0, TERRAIN, dx, dy, mask & (1 << side) ? Terrain.Floor : Terrain.Wall),
      ),
    );
    expect(artAt(project, 0, 0)).toEqual([`wall_${expected(mask)}`]);
  }
});

test('a theme outweighs every edge, and stairs lie on floor', () => {
  const art = [
    asset('cave', 'floor', { theme: 'cave', ...neighbourTags(0) }),
    asset('crypt', 'floor', { theme: 'crypt', ...neighbourTags(255) }),
    asset('up', 'stairs_up'),
  ];
  const project = projectOf([['<']], art);
  transact(project, (tx) => tx.put('floors', { ...project.floor(0)!, theme: 'cave' }));
  expect(artAt(project, 0, 0)).toEqual(['cave', 'up']);
});

test('tied variants vary by cell, and painting elsewhere moves none', () => {
  const project = projectOf([['.'.repeat(30)]], [asset('a', 'floor'), asset('b', 'floor')]);
  const row = () => Array.from({ length: 30 }, (_, x) => artAt(project, x, 0)[0]);
  const before = row();
  transact(project, (tx) => tx.setCell(0, TERRAIN, 5, 1, Terrain.Floor));
  expect(new Set(before).size).toBe(2);
  expect(row()).toEqual(before);
});

test('a type with no art draws a visible placeholder', async () => {
  const list = await buildLoaded({ world: projectOf([['#']]), sprites: spritesOf({}) }, (each) =>
    drawGround(each, 0, { x: 0, y: 0, width: 1, height: 1 }),
  );
  const image = createImage(16, 16);
  paintToImage(image, { x: 0, y: 0 }, list.items);
  expect(pixelAt(image, 0, 0)).toEqual([230, 60, 200, 255]);
});

test('translucent art over opaque ground is mixed exactly', () => {
  const byte = fc.nat(255);
  fc.assert(
    fc.property(fc.tuple(byte, byte, byte, byte), fc.tuple(byte, byte, byte), (over, under) => {
      const image = solidImage(1, 1, [...under, 255]);
      const sprite = wholeSprite(solidImage(1, 1, over));
      paintToImage(image, { x: 0, y: 0 }, [{ sprite, x: 0, y: 0, flip: 0, opacity: 1, scale: 1 }]);
      const mixed = under.map((value, i) =>
        Math.round((over[i] * over[3] + value * (255 - over[3])) / 255),
      );
      expect(pixelAt(image, 0, 0)).toEqual([...mixed, 255]);
    }),
    { numRuns: 1000 },
  );
});

test('flips and quarter turns move each pixel, of a trimmed sprite too', () => {
  const dot = {
    image: solidImage(1, 1, [9, 9, 9, 255]),
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    left: 1,
    top: 0,
    frameWidth: 4,
    frameHeight: 4,
  };
  const scene = { world: projectOf(), sprites: { sprite: () => dot, load: async () => {} } };
  const placeOf = (flip: number) => {
    const list = new DrawList(scene);
    list.addTile(asset('dot', 'tile'), 0, 4, flip);
    const image = createImage(4, 4);
    paintToImage(image, { x: 0, y: 0 }, list.items);
    const index = image.data.indexOf(9) / 4;
    return [index % 4, index >> 2];
  };
  for (let flip = 0; flip < 8; flip++) {
    const [x, y] = placeOf(flip);
    expect(placeOf(turnClockwise(flip))).toEqual([3 - y, x]);
    expect(placeOf(flip ^ 1)).toEqual([3 - x, y]);
  }
});
