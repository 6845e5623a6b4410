import { describe, expect, it } from 'vitest';
import { asset, projectOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { EDGE_BITS, normalizeMask, SIDES, terrainQuery } from '../assets/neighbours';
import { transact } from '../document/transaction';
import { coverageOf } from './coverage';
import { describeMask, maskOf, NEIGHBOURHOODS, withSide } from './sides';
import { fitTemplate, TILE_TEMPLATES, type TileTemplate } from './templates';
import { makeTerrainSet } from './terrainSet';

const named = (name: string) => TILE_TEMPLATES.find((template) => template.name === name)!;

/** The tiles of a spaced sheet, away from its corner, named against their order. */
function sheetFor({ masks, columns }: TileTemplate, blanks = false): ProjectAsset[] {
  return masks.flatMap((mask, index) => {
    if (mask === undefined && !blanks) return [];
    const tile = asset(`tile_${99 - index}`, 'wall');
    const [x, y] = [35 + (index % columns) * 17, 18 + Math.floor(index / columns) * 17];
    const rect = { x, y, width: 16, height: 16 };
    return { ...tile, frames: [{ ...tile.frames[0], file: 'sheet.png', rect }] };
  });
}

function tagged(template: TileTemplate, tiles: ProjectAsset[]) {
  const project = projectOf([], tiles);
  transact(project, (tx) => makeTerrainSet(tx, tiles, template, { type: 'wall' }));
  return project;
}

describe.each(TILE_TEMPLATES.filter(({ name }) => /^(47|16)/.test(name)))('$name', (template) => {
  const bits = template.name.startsWith('47') ? 0xff : EDGE_BITS;

  it.each([false, true])('answers all 256 neighbourhoods (blank cells kept: %s)', (blanks) => {
    const { library } = tagged(template, sheetFor(template, blanks).reverse());
    for (let mask = 0; mask < 256; mask++) {
      for (const { name } of library.ties(terrainQuery('wall', mask, undefined))) {
        const drawn = template.masks[99 - Number(name.slice(5))];
        expect(drawn).toBeDefined();
        expect(drawn! & bits).toBe(normalizeMask(mask) & bits);
      }
    }
  });

  it('leaves no case missing in the coverage', () => {
    const { cases } = coverageOf(tagged(template, sheetFor(template)), 'wall').terrain[0];
    expect(cases.filter(({ fit }) => fit === 'missing')).toEqual([]);
    expect(cases.filter(({ fit }) => fit === 'exact')).toHaveLength(bits === 0xff ? 47 : 16);
  });
});

// These layouts are drawn as one connected shape, which checks each number against its neighbours.
it.each([
  '47 tiles, Wang blob',
  '47 tiles, packed blob',
  '16 tiles, strip first',
  '16 tiles, block first',
  '9 tiles, block',
])('%s joins up across its sheet', (name) => {
  const { masks, columns, rows } = named(name);
  const at = (x: number, y: number) =>
    x >= 0 && x < columns && y >= 0 && y < rows ? (masks[y * columns + x] ?? 0xff) : 0xff;
  masks.forEach((_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    for (const side of [0, 2, 4, 6]) {
      const across = at(x + SIDES[side].dx, y + SIDES[side].dy);
      expect((at(x, y) >> side) & 1, `${x},${y}`).toBe((across >> ((side + 4) % 8)) & 1);
    }
  });
});

it("starts Godot's sheet with the edges of the 16-tile set", () => {
  const edges = (masks: TileTemplate['masks']) => masks.map((mask) => mask! & EDGE_BITS);
  const leftBlock = named('47 tiles, Godot').masks.filter((_, index) => index % 12 < 4);
  expect(edges(leftBlock)).toEqual(edges(named('16 tiles, strip first').masks));
});

it('keeps places when tiles of the block were left undrawn', () => {
  const template = named('47 tiles, Godot');
  const tiles = sheetFor(template).filter((_, index) => index !== 13 && index !== 14);
  const { library } = tagged(template, tiles);
  expect(describeMask(maskOf(library.find('tile_84')!.tags)!)).toBe(
    'open east, south-west, north-west',
  );
});

it('takes separate files in the order of their numbers', () => {
  const tiles = Array.from({ length: 16 }, (_, index) => asset(`wall_${index}`, 'wall'));
  const { library } = tagged(named('16 tiles, bits N E S W'), tiles.toReversed());
  expect(describeMask(maskOf(library.find('wall_10')!.tags)!)).toBe('open north, south');
  expect(fitTemplate(named('16 tiles, bits N E S W'), tiles.slice(1))).toBeUndefined();
});

it('reaches all 47 neighbourhoods, and no others, by clicking sides', () => {
  const reached = new Set([0]);
  for (const mask of reached) {
    SIDES.forEach((_, side) => reached.add(withSide(mask, side, !(mask & (1 << side)))));
  }
  expect(reached).toEqual(new Set(NEIGHBOURHOODS));
  expect(reached.size).toBe(47);
  expect(withSide(withSide(0, 4, true), 4, false)).toBe(0);
});
