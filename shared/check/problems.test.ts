import { findProblems } from '../../testing/solve';
import { describe, expect, it } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { CHUNK_CELLS, chunkKey } from '../world/chunk';
import { createLayer, TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { Flip, tileCell } from '../world/tiles';
import { MOST_OF_A_CODE } from './problem';

/** Each problem as "code floor x y". */
function found(project: Project): string[] {
  return findProblems(project).map(({ code, floor, x, y }) =>
    [code, floor, x, y].filter((part) => part !== null).join(' '),
  );
}

const key = (color: string, x: number, y = 0, z = 0) => entity('key', x, y, z, { color });
const door = (color: string, x: number, y = 0, z = 0) => entity('door', x, y, z, { color });

describe('what is no problem', () => {
  it('art with no floors', () => {
    expect(found(projectOf([], [asset('hat', 'head')]))).toEqual([]);
  });

  it('a dungeon with no art and no exit', () => {
    expect(found(projectOf([['@.<'], ['..>']]))).toEqual([]);
  });

  it('scenery in a wall', () => {
    expect(found(projectOf([['@#']], [entity('prop', 1, 0)]))).toEqual([]);
  });
});

describe('the hero start', () => {
  it('is missed once there is a floor, with no place', () => {
    expect(findProblems(projectOf([['..']]))).toMatchObject([
      { severity: 'error', code: 'no-hero-start', floor: null, x: null, y: null },
    ]);
  });

  it.each([
    ['a wall', [entity('hero_start', 1, 0)]],
    ['the void', [entity('hero_start', -4, 0)]],
    ['a prop', [entity('hero_start', 0, 0), entity('prop', 0, 0)]],
  ])('may not be in %s', (where, entities) => {
    expect(findProblems(projectOf([['.#']], entities))).toMatchObject([
      { code: 'hero-start-blocked', message: expect.stringContaining(where) },
    ]);
  });

  it('with the lowest id counts, and the others are warned of', () => {
    const starts = [0, 2].map((x) => ({ ...entity('hero_start', x, 0), id: `s${9 - x}` }));
    expect(found(projectOf([['.#.']], starts))).toEqual([
      'area-unreachable 0 0 0',
      'extra-hero-start 0 0 0',
    ]);
  });
});

describe('areas', () => {
  it('gives one warning an area, across chunks and doors', () => {
    const project = projectOf([[`@#${'.'.repeat(40)}#.`]], [door('red', 20), key('red', 0)]);
    expect(findProblems(project)).toMatchObject([
      { severity: 'warning', x: 2, message: expect.stringContaining('40 cells') },
      { severity: 'warning', x: 43, message: expect.stringContaining('1 cell ') },
    ]);
  });

  it('gives one warning for a whole floor, even an empty one', () => {
    expect(found(projectOf([['@'], ['#.#.'], []]))).toEqual([
      'floor-unreachable 1 1 0',
      'floor-unreachable 2',
    ]);
  });

  it('does not pass between cells that meet at a corner', () => {
    expect(found(projectOf([['@#', '#.']]))).toEqual(['area-unreachable 0 1 1']);
  });

  it.each([
    ['a solid prop', entity('prop', 1, 0), true],
    ['a turret', entity('turret', 1, 0), true],
    ['a prop that is not solid', entity('prop', 1, 0, 0, { solid: false }), false],
    ['a crate', entity('crate', 1, 0), false],
  ])('treats %s in a corridor by the rules', (_, thing, blocks) => {
    expect(found(projectOf([['@..']], [thing]))).toEqual(blocks ? ['area-unreachable 0 2 0'] : []);
  });

  it('handles rooms far apart, at negative coordinates', () => {
    const project = projectOf([['@']]);
    transact(project, (tx) => {
      for (const x of [-1, -2, -1_000_000]) tx.setCell(0, TERRAIN, x, 0, Terrain.Floor);
      tx.setCell(0, TERRAIN, 1_000_000, -1_000_000, Terrain.Floor);
    });
    expect(found(project)).toEqual([
      'area-unreachable 0 1000000 -1000000',
      'area-unreachable 0 -1000000 0',
    ]);
  });

  it('follows edits to a 4096×4096 floor', () => {
    const project = projectOf([['@']], [entity('exit', 4095, 4095)]);
    const open = new Uint8Array(CHUNK_CELLS).fill(Terrain.Floor);
    transact(project, (tx) => {
      for (let i = 0; i < 256 * 256; i++) tx.setChunk(0, TERRAIN, chunkKey(i & 255, i >> 8), open);
    });
    expect(found(project)).toEqual([]);
    transact(project, (tx) => {
      for (let y = 0; y < 4096; y++) tx.setCell(0, TERRAIN, 2000, y, Terrain.Wall);
    });
    expect(found(project)).toEqual(['exit-unreachable 0 4095 4095', 'area-unreachable 0 2001 0']);
  });

  it('counts what it does not list', () => {
    const problems = findProblems(projectOf([[`@${'#.'.repeat(MOST_OF_A_CODE + 5)}`]]));
    expect(problems).toHaveLength(MOST_OF_A_CODE + 1);
    expect(problems.at(-1)!.message).toBe('And 5 more of this kind.');
  });
});

describe('stairs', () => {
  it('with no partner are an error, and act as floor', () => {
    expect(found(projectOf([['@<.>.']]))).toEqual(['unpaired-stair 0 1 0', 'unpaired-stair 0 3 0']);
  });

  it('that lead the same way are no pair', () => {
    expect(found(projectOf([['@<'], [' <']]))).toEqual([
      'unpaired-stair 0 1 0',
      'unpaired-stair 1 1 0',
      'floor-unreachable 1 1 0',
    ]);
  });

  it('in a corridor are passed by a round trip', () => {
    expect(found(projectOf([['@<.'], ['#>.']]))).toEqual([]);
  });

  it('in a corridor bar it when the landing has no free cell beside it', () => {
    expect(found(projectOf([['@<.'], ['#>#']]))).toEqual([
      'area-unreachable 0 2 0',
      'stair-trap 1 1 0',
    ]);
  });

  it('are blocked by an obstacle on either end', () => {
    expect(found(projectOf([['@<'], ['.>']], [entity('prop', 1, 0, 1)]))).toEqual([
      'floor-unreachable 1 0 0',
      'stair-blocked 1 1 0',
    ]);
  });

  it('make a key on a trap useless', () => {
    const project = projectOf([['<@..'], ['>']], [key('red', 0, 0, 1), door('red', 2)]);
    expect(found(project)).toContain('area-unreachable 0 3 0');
  });

  it('under the hero start let him take one side, not both', () => {
    const things = [
      entity('hero_start', 1, 0),
      key('red', 0),
      door('red', 3),
      entity('exit', 4, 0),
    ];
    expect(found(projectOf([['.<...'], ['#>#']], things))).toContain('exit-unreachable 0 4 0');
    expect(found(projectOf([['.<...'], ['#>.']], things))).toEqual([]);
  });
});

describe('keys and doors', () => {
  const errors = (project: Project) => found(project).filter((line) => !line.startsWith('area'));

  it('work across floors', () => {
    const things = [door('red', 2), key('red', 1, 0, 1), entity('exit', 3, 0)];
    expect(found(projectOf([['<@..'], ['>.']], things))).toEqual([]);
  });

  it('report a key behind its own door, and not the keys further on', () => {
    const things = [door('red', 1), key('red', 2), key('blue', 3), door('blue', 4)];
    expect(errors(projectOf([['@.....']], [...things, entity('exit', 5, 0)]))).toEqual([
      'key-behind-door 0 2 0',
      'exit-unreachable 0 5 0',
    ]);
  });

  it('allow a spare key behind its door', () => {
    const things = [key('red', 1), door('red', 2), key('red', 3)];
    expect(found(projectOf([['@...']], things))).toEqual([]);
  });

  it("report keys behind one another's doors", () => {
    const things = [key('blue', 0), door('red', 1), door('blue', 3), key('red', 4)];
    expect(errors(projectOf([['..@..']], things))).toEqual([
      'key-behind-door 0 0 0',
      'key-behind-door 0 4 0',
    ]);
  });

  it('warn of a door with no key, whatever its colour is called', () => {
    expect(errors(projectOf([['@..']], [door('__proto__', 1)]))).toEqual([
      'door-without-key 0 1 0',
      'invalid-field 0 1 0',
    ]);
  });

  it('report an exit in a wall', () => {
    expect(found(projectOf([['@#']], [entity('exit', 1, 0)]))).toEqual([
      'exit-unreachable 0 1 0',
      'entity-in-wall 0 1 0',
    ]);
  });
});

describe('references and files', () => {
  it('reports an entity whose asset, target or kind is gone', () => {
    const lever = entity('lever', 1, 0, 0, { opens: 'gone' });
    const project = projectOf(
      [['@.....']],
      [
        lever,
        { ...entity('crate', 2, 0), asset: 'gone' },
        entity('lever', 3, 0, 0, { opens: lever.id }),
        entity('lever', 4, 0, 0, { opens: null }),
        entity('constructor', 5, 0),
      ],
    );
    const kinds = [
      { name: 'lever', fields: [{ name: 'opens', type: 'reference', default: null }] },
    ];
    transact(project, (tx) => tx.updateSettings({ kinds: kinds as never }));
    expect(found(project)).toEqual([
      'broken-reference 0 1 0',
      'broken-reference 0 2 0',
      'unknown-kind 0 5 0',
    ]);
  });

  it('reports the tiles of a lost asset once a layer', () => {
    const rug = asset('rug', 'tile');
    const project = projectOf([['@']], [rug]);
    const layer = createLayer('Rugs');
    transact(project, (tx) => {
      tx.put('floors', { ...project.floor(0)!, layers: [layer] });
      const cell = tileCell(project.palette.intern(rug.id), Flip.X);
      for (const x of [40, 3, 20]) tx.setCell(0, layer.id, x, 2, cell);
    });
    expect(found(project)).toEqual([]);
    transact(project, (tx) => tx.remove('assets', rug.id));
    expect(findProblems(project)).toMatchObject([
      { code: 'broken-reference', x: 3, y: 2, message: expect.stringContaining('3 tiles') },
    ]);
  });

  it('does not blame a stair for leading to a damaged floor', () => {
    const damaged = [{ file: 'floors/a.floor', message: 'cut short', floor: 1 }];
    expect(findProblems(projectOf([['@<']]), { damaged })).toMatchObject([
      { code: 'damaged-file' },
    ]);
  });

  it('names missing and damaged files', () => {
    const damaged = [{ file: 'floors/a.floor', message: 'floors/a.floor:3: cut short' }];
    expect(findProblems(projectOf(), { missingFiles: ['art/a.png'], damaged })).toMatchObject([
      { severity: 'error', code: 'damaged-file', file: 'floors/a.floor', floor: null },
      { severity: 'error', code: 'missing-file', file: 'art/a.png', floor: null },
    ]);
  });
});
