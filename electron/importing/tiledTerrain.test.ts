import { findHeroStart } from '@shared/world/kinds';
import { terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';
import { describe, expect, test } from 'vitest';
import { imported } from '../../testing/importTiled';
import { csvLayer, TILESET, tmx } from '../../testing/tiled';
import { GROUND, ground, tilesetWith, TRUE } from '../../testing/tiledParts';

describe('terrain', () => {
  const shaped = tilesetWith(
    '<tile id="1"><objectgroup><object y="14" width="16" height="2"/></objectgroup></tile>',
  );
  const flagged = tilesetWith(
    `<tile id="1">${TRUE}</tile><tile id="2">${TRUE.replace('"true"', '"false"')}</tile>`,
  );
  test.each<[string, string, string[], string]>([
    [
      'two layers',
      TILESET + GROUND + csvLayer('a_blocking', [[2, 0, 0]]) + csvLayer('b_blocking', [[0, 0, 2]]),
      ['a_blocking', 'b_blocking'],
      '#.#',
    ],
    [
      'objects',
      `${TILESET + GROUND}<objectgroup name="Collisions"><object width="16" height="16"/></objectgroup>`,
      ['collisions'],
      '#..',
    ],
    ['a property', flagged + csvLayer('g', [[2, 3, 1]]), ['property:collides'], '#..'],
    ['collision shapes', shaped + csvLayer('g', [[1, 2, 1]]), ['tiles:shapes'], '.#.'],
    [
      'a class',
      `${TILESET + GROUND}<objectgroup><object type="Wall" x="32" width="16" height="16"/></objectgroup>`,
      ['class:Wall'],
      '..#',
    ],
    [
      "a tile object's shapes",
      `${shaped + GROUND}<objectgroup><object gid="2" x="32" y="16"/></objectgroup>`,
      ['tiles:shapes'],
      '..#',
    ],
  ])('walls come from %s, which is also the guess', (_, body, walls, row) => {
    expect(imported(tmx(body), {}, { walls }).terrain(3)).toBe(row);
    expect(imported(tmx(body), {}, { guessTerrain: true }).terrain(3)).toBe(row);
    const plain = imported(tmx(body));
    expect([plain.terrain(3), plain.notes]).toEqual([
      '...',
      [expect.stringContaining(walls[0]!.slice(1))],
    ]);
  });

  test.each([
    ['a thin rectangle', '<object x="30" width="2" height="64"/>', '.#../.#../.#../.#..'],
    [
      'a turned one',
      '<object x="64" y="16" width="16" height="48" rotation="90"/>',
      '..../.###/..../....',
    ],
    ['an ellipse', '<object width="64" height="64"><ellipse/></object>', '.##./####/####/.##.'],
    ['a polygon', '<object><polygon points="0,0 62,0 0,62"/></object>', '###./##../#.../....'],
    [
      'a line',
      '<object x="8" y="8"><polyline points="0,0 32,0 32,32"/></object>',
      '###./..#./..#./....',
    ],
    [
      'a speck',
      '<object x="17" y="17"><polygon points="0,0 3,0 0,3"/></object>',
      '..../.#../..../....',
    ],
  ])('%s claims its cells, and is no entity', (_, shape, rows) => {
    const map = tmx(`${TILESET + ground(4, 4)}<objectgroup name="w">${shape}</objectgroup>`);
    const { terrain, entities } = imported(map, {}, { walls: ['w'] });
    expect([terrain(4, 4), entities]).toEqual([rows, []]);
  });

  test('a tall tile blocks where its shape is, flipped with it', () => {
    const tileset = `<tileset firstgid="9" name="c"><tile id="0"><image source="sheet.png"/>
      <objectgroup><object x="2" y="20" width="10" height="10"/></objectgroup></tile></tileset>`;
    const trees = csvLayer('t', [
      [0, 0, 0, 0],
      [9, 0, 9 + 2 ** 31, 0],
    ]);
    expect(
      imported(tmx(TILESET + tileset + ground(4, 2) + trees), {}, { guessTerrain: true }).terrain(
        4,
        2,
      ),
    ).toBe('..../#..#');
  });

  test('land covers a bottom layer of water; single tiles and empty cells can be terrain', () => {
    const body = TILESET + csvLayer('Water', [[3, 3, 3, 0]]) + csvLayer('land', [[0, 1, 2, 0]]);
    const terrain = new Map([
      ['Water', 'water'],
      ['tile:set_1', 'wall'],
      ['cells:empty', 'floor'],
    ]);
    const { project } = imported(
      tmx(body, 'width="4" height="1" tilewidth="16" tileheight="16"'),
      {},
      { terrain, addStart: true },
    );
    expect(
      [0, 1, 2, 3].map((x) => terrainTable(project.settings).at(terrainAt(project, x, 0, 0)).name),
    ).toEqual(['water', 'floor', 'wall', 'floor']);
    expect(findHeroStart(project)).toMatchObject({ x: 1.5, y: 0.5 });
  });

  test('a vast shape is refused before it is filled', () => {
    const map = tmx('<objectgroup name="w"><object width="1e8" height="1e8"/></objectgroup>');
    expect(() => imported(map, {}, { walls: ['w'] })).toThrow(/over the limit/);
  });
});
