// What makes a Tiled map a game: its walls, objects, classes and worlds.
import { transact, type Transaction } from '@shared/document/transaction';
import { autoTile } from '@shared/draw/terrainArt';
import { updateFloor } from '@shared/edit/floors';
import { contains } from '@shared/math/geometry';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { findHeroStart, kindOf } from '@shared/world/kinds';
import { terrainAt } from '@shared/world/source';
import { Terrain, terrainRows, terrainTable } from '@shared/world/terrain';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliJson, tempDir } from '../../testing/files';
import { importTiledMap, newTarget, imported } from '../../testing/importTiled';
import {
  csvLayer,
  pngOf,
  readTrimmed,
  runTiled,
  SHEET,
  TILESET,
  tmx,
  writeFiles,
  difference,
} from '../../testing/tiled';
import { projectOf, entity } from '../../testing/world';
import { renderFloor } from '../inspecting/render';
import { withSource } from '../inspecting/source';
import { editProject, writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { importPaths } from './importPaths';

const hasTiled = runTiled('tmxrasterizer', '--version');
const GROUND = csvLayer('g', [[1, 1, 1]]);
const TRUE = '<properties><property name="collides" type="bool" value="true"/></properties>';

function tilesetWith(inner: string): string {
  return TILESET.replace('</tileset>', `${inner}</tileset>`);
}

function ground(width: number, height: number, name = 'g'): string {
  return csvLayer(name, Array(height).fill(Array(width).fill(1)));
}

async function newProject(): Promise<string> {
  const dir = tempDir();
  await writeNewProject(dir, projectOf(), new Map());
  return dir;
}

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

describe.skipIf(!hasTiled)('Tiled draws as we do', () => {
  const files = {
    'sheet.png': SHEET,
    'tree.png': pngOf('GG/GW/BG/.R', 16),
    'sky.png': pngOf('RGB/WBR', 70),
  };
  const tree =
    '<tileset firstgid="9" name="c"><tile id="0"><image source="tree.png"/></tile></tileset>';
  const group = (body: string, attributes = '') =>
    `<objectgroup ${attributes}>${body}</objectgroup>`;
  const at = (
    gid: number,
    x: number,
    y: number,
    size = gid % 16 === 9 ? [32, 64] : [16, 16],
    more = '',
  ) => `<object gid="${gid}" x="${x}" y="${y}" width="${size[0]}" height="${size[1]}" ${more}/>`;
  test.each([
    ['objects by their feet', group(at(9, 16, 80) + at(4, 24, 72))],
    ['objects by index', group(at(4, 16, 40) + at(3, 16, 36), 'draworder="index"')],
    ['objects by layer', group(at(9, 16, 80)) + group(at(3, 20, 40))],
    [
      'tiles between objects',
      group(at(9, 0, 64)) + csvLayer('roof', [[4, 4]]) + group(at(3, 8, 20)),
    ],
    [
      'sizes, turns and flips',
      group(at(9 + 2 ** 31, 8, 20, [64, 32], 'rotation="90"') + at(9 + 2 ** 30, 60, 100)),
    ],
    [
      'faint and hidden objects',
      group(at(2, 0, 16) + at(3, 32, 16, undefined, 'visible="0"'), 'opacity="0.3"'),
    ],
    [
      'an image layer',
      '<imagelayer offsetx="5" offsety="3"><image source="sky.png"/></imagelayer>',
    ],
  ])('%s', async (_, body) => {
    const map = writeFiles({
      'a.tmx': tmx(
        TILESET + tree + ground(15, 10) + body,
        'width="15" height="10" tilewidth="16" tileheight="16"',
      ),
      ...files,
    });
    const [dir, ours, theirs] = [
      await newProject(),
      join(dirname(map), 'ours.png'),
      join(dirname(map), 'theirs.png'),
    ];
    // Alone, the tree gets a pivot at its foot, and the map reuses that asset.
    for (const file of [join(dirname(map), 'tree.png'), map])
      expect((await importPaths(dir, [file])).problems).toEqual([]);
    writeFileSync(ours, (await withSource(dir, (scene) => renderFloor(scene, { z: 0 }))).png);
    runTiled('tmxrasterizer', '--no-smoothing', map, theirs);
    expect(difference(readTrimmed(ours), readTrimmed(theirs))).toBeLessThanOrEqual(2);
  });
});

describe('classes and properties', () => {
  const propertyTypes = [
    {
      name: 'Chest',
      type: 'class',
      members: [
        { name: 'gold', type: 'int', value: 10 },
        { name: 'loot', type: 'class', propertyType: 'Loot', value: { rank: 1 } },
      ],
    },
    {
      name: 'Loot',
      type: 'class',
      members: [{ name: 'rank', type: 'int', propertyType: 'Rank', value: 0 }],
    },
    { name: 'Rank', type: 'enum', values: ['common', 'rare'] },
    { name: 'Level', type: 'class', members: [{ name: 'music', type: 'string', value: 'calm' }] },
  ];
  const files = { 'game.tiled-project': JSON.stringify({ propertyTypes }) };

  test("a project's defaults and enums reach objects, maps and layers", () => {
    const body = `${TILESET + GROUND.replace('<data', `${TRUE}<data`)}<objectgroup>
      <object id="1" type="Chest" gid="1" opacity="0.3"><properties><property name="bag" type="class" propertytype="Bag"/>
      <property name="items" type="list"><item type="int" value="4"/></property></properties></object>
      <object id="2" type="Chest"><properties><property name="gold" type="int" value="99"/></properties></object></objectgroup>`;
    const { project, entities, leftOut } = imported(
      tmx(body, 'class="Level" backgroundcolor="#102030" tilewidth="16" tileheight="16"'),
      files,
    );
    expect(entities).toMatchObject([
      {
        kind: 'chest',
        picture: { opacity: 0.3 },
        fields: { gold: 10, 'loot.rank': 'rare', bag: 'Bag', items: [4] },
      },
      { fields: { gold: 99 } },
    ]);
    expect(kindOf(project.settings, 'chest')!.fields).toContainEqual({
      name: 'loot.rank',
      type: 'choice',
      enum: 'Rank',
      default: 'rare',
    });
    expect(project.settings.enums).toEqual([{ name: 'Rank', options: ['common', 'rare'] }]);
    expect(project.floor(0)).toMatchObject({
      background: '#102030',
      fields: { class: 'Level', music: 'calm' },
      layers: [{ fields: { collides: true } }],
    });
    expect(leftOut).toEqual([]);
  });

  test('a class that holds itself is refused', () => {
    const member = { name: 'a', type: 'class', propertyType: 'A', value: {} };
    const loop = JSON.stringify({
      propertyTypes: [{ name: 'A', type: 'class', members: [member, { ...member, name: 'b' }] }],
    });
    expect(() =>
      imported(tmx('<objectgroup><object type="A"/></objectgroup>'), { 'a.tiled-project': loop }),
    ).toThrow(/nested/);
  });

  test("an instance's shape replaces its template's, and a class can be mapped to a kind", () => {
    const template =
      '<template><object type="zone"><polyline points="0,0 16,0"/></object></template>';
    const map = tmx(
      '<objectgroup><object template="a.tx"><polygon points="0,0 48,0"/></object></objectgroup>',
    );
    const { entities } = imported(
      map,
      { 'a.tx': template },
      { kinds: new Map([['zone', 'marker']]) },
    );
    expect(entities.map(({ kind, fields }) => [kind, fields])).toEqual([
      ['marker', { polygon: [{ x: 3, y: 0 }] }],
    ]);
    expect(() =>
      imported(map, { 'a.tx': template }, { kinds: new Map([['zone', 'typo']]) }),
    ).toThrow(/no kind "typo"/);
  });

  test("tiles' classes, properties and probabilities become tags, and old animations play", () => {
    const old = [
      'frame0" value="1',
      'delay0" value="5',
      'frame1" value="2',
      'delay1" value="7',
    ].map((each) => `<property name="animation-${each}"/>`);
    const tileset = tilesetWith(
      `<tile id="3" type="rock" probability="0.2">${TRUE}</tile><tile id="0"><properties>${old.join('')}</properties></tile>`,
    );
    const { library } = imported(tmx(tileset + GROUND)).project;
    expect(library.find('set_3')!.tags).toEqual({
      class: 'rock',
      collides: 'true',
      variant_weight: 0.2,
    });
    expect(library.find('set_0')).toMatchObject({
      tags: {},
      frames: [
        { rect: { x: 16 }, duration: 50 },
        { rect: { y: 16 }, duration: 70 },
      ],
    });
  });

  test('a terrain set auto-tiles as its corners say', () => {
    const corners = ['0,0,0,1,0,0,0,0', '0,0,0,0,0,1,0,0', '0,1,0,0,0,0,0,0', '0,0,0,0,0,0,0,1'];
    const tiles = corners.map((wang, id) => `<wangtile tileid="${id}" wangid="${wang}"/>`).join('');
    const tileset = tilesetWith(
      `<wangsets><wangset name="s" type="corner"><wangcolor name="Moss"/>${tiles}</wangset></wangsets>`,
    );
    const { project } = imported(tmx(tileset));
    const moss = terrainRows(project.settings).find(({ name }) => name === 'Moss')!;
    const area = { x: 0, y: 0, width: 2, height: 2 };
    const drawn: unknown[] = [];
    autoTile(
      project,
      area,
      (x, y) => (contains(area, x, y) ? moss.value : 0),
      () => undefined,
      (_x, _y, asset, value) => value === moss.value && drawn.push(asset?.name),
    );
    expect(drawn).toEqual(['set_0', 'set_1', 'set_2', 'set_3']);
  });
});

describe('files', () => {
  const SIZE = 'width="3" height="1" tilewidth="16" tileheight="16"';
  const thing = (id: number, more = '') =>
    `<object id="${id}" type="sign" x="${id * 8}" y="8" ${more}/>`;
  const room = (things: string, walls = [[2, 0, 0]]) =>
    tmx(`${TILESET + GROUND + csvLayer('w', walls)}<objectgroup>${things}</objectgroup>`, SIZE);

  test('a world places its maps as rooms of one floor', () => {
    const world = {
      type: 'world',
      maps: [{ fileName: 'a.tmx', x: 0, y: 0 }],
      patterns: [{ regexp: 'r(\\d+)_(\\d+)\\.tmx', multiplierX: 48, multiplierY: 16 }],
    };
    const files = { 'a.tmx': room(thing(1)), 'r1_0.tmx': room(thing(1), [[0, 0, 2]]) };
    const { project, terrain, entities } = imported(JSON.stringify(world), files, { walls: ['w'] });
    expect([terrain(6), project.floor(0)!.layers.map(({ name }) => name)]).toEqual([
      '#....#',
      ['g', 'w'],
    ]);
    expect(entities.map(({ kind, name, x }) => [name ?? kind, x])).toEqual([
      ['sign', 0.5],
      ['sign', 3.5],
      ['a', 1.5],
      ['r1_0', 4.5],
    ]);
    expect(() => imported(JSON.stringify({ patterns: [{ regexp: '(a+)+(b)' }] }))).toThrow(
      /too intricate/,
    );
  });

  test('a folder brings each map once, and no tileset or image beside it', async () => {
    const map = room('').replace(TILESET, '<tileset firstgid="1" source="t.tsx"/>');
    const twin = JSON.stringify({ type: 'map', tilewidth: 16, tileheight: 16, layers: [] });
    const first = writeFiles({
      'a.tmx': map,
      'a.json': twin,
      'b.tmx': map.replace('"w"', '"x"'),
      't.tsx': TILESET,
      'sheet.png': SHEET,
    });
    const dir = await newProject();
    const { floors, assets } = cliJson(
      'import',
      dir,
      dirname(first),
      '--walls',
      'w',
      '--walls',
      'x',
    );
    expect([floors, assets.length]).toEqual([[0, 1], 4]);
    expect(cliJson('import', await newProject(), join(dirname(first), 't.tsx'))).toMatchObject({
      floors: [],
      assets: { length: 4 },
    });
  });

  test('importing again updates the floor, keeps ids and choices, and leaves what the user added', () => {
    const target = newTarget();
    const { path, project, entities, terrain } = imported(
      room(thing(1) + thing(2)),
      {},
      { walls: ['w'] },
      target,
    );
    const before = project.floor(0)!;
    transact(project, (tx) => {
      tx.put('entities', { ...entity('portal', 2, 0, 0, { to: entities[1]!.id }), id: 'mine' });
      updateFloor(tx, 0, { layers: [...before.layers, createLayer('mine', 'own')] });
    });
    writeFileSync(path, room(thing(3) + thing(1, 'name="new"'), [[0, 2, 0]]));
    expect(importTiledMap(target, path)).toMatchObject({ floors: [0], assets: [] });
    expect(terrain(3)).toBe('.#.');
    expect(project.floors).toMatchObject([
      { id: before.id, layers: [...before.layers, { id: 'own' }] },
    ]);
    expect(project.entities.get(entities[0]!.id)!.name).toBe('new');
    expect([project.entities.size, project.entities.get('mine')!.fields]).toEqual([
      3,
      { to: null },
    ]);
  });

  test('importing again keeps painted terrain, and lists the cells that the file changed too', async () => {
    const dir = await newProject();
    const path = writeFiles({ 'map.tmx': room('', [[0, 0, 0]]), 'sheet.png': SHEET });
    const again = async (walls: number[]) => {
      writeFileSync(path, room('', [walls]));
      const { applied } = await importPaths(dir, [path], { walls: ['w'] });
      const { project } = await loadProject(dir);
      return [[-20, 0, 1, 2].map((x) => terrainAt(project, x, 0, 0)), applied[0]!.leftOut];
    };
    const edit = (change: (tx: Transaction) => void) =>
      editProject(dir, (project) => transact(project, change));
    const { Void, Floor, Wall } = Terrain;
    await again([0, 0, 0]);
    await edit((tx) => {
      for (const x of [-20, 0]) tx.setCell(0, TERRAIN, x, 0, Wall);
      tx.setCell(0, TERRAIN, 1, 0, Void);
    });
    expect(await again([0, 0, 2])).toEqual([[Wall, Wall, Void, Wall], []]);
    expect(await again([0, 2, 0])).toEqual([
      [Wall, Wall, Wall, Floor],
      ['the terrain that you painted in 1 cell of floor 0, which the file has changed too: (1, 0)'],
    ]);
    await edit((tx) => updateFloor(tx, 0, { source: { file: tx.project.floor(0)!.source!.file } }));
    expect(await again([0, 2, 0])).toEqual([
      [Void, Floor, Wall, Floor],
      [expect.stringMatching(/^any terrain that you painted in 2 cells of floor 0/)],
    ]);
  });

  test('a file that has moved is found nearby, or where the user says', async () => {
    const map = writeFiles({
      'game/maps/m.tmx': room('').replace('sheet.png', '../../old/t.png'),
      'game/tilesets/t.png': SHEET,
    });
    const found = await importPaths(await newProject(), [map]);
    expect(found.applied[0]!.notes).toEqual([
      expect.stringMatching(/old\/t.png" is missing; .*tilesets.t.png is used/),
    ]);
    rmSync(join(map, '../../tilesets'), { recursive: true });
    const [dir, far] = [await newProject(), dirname(writeFiles({ 't.png': SHEET }))];
    expect((await importPaths(dir, [map])).problems).toMatchObject([
      { missing: '../../old/t.png' },
    ]);
    expect((await importPaths(dir, [map], { lookIn: [far] })).problems).toEqual([]);
  });

  test('a stray tile is left out on request, and marked', () => {
    const { nameAt, entities, leftOut } = imported(
      tmx(TILESET + csvLayer('g', [[1, 2, 7]])),
      {},
      { skipStrays: true },
    );
    expect([nameAt(1, 0), nameAt(2, 0)]).toEqual(['set_1', undefined]);
    expect(entities).toMatchObject([
      { kind: 'note', x: 2.5, y: 0.5, fields: { text: expect.stringContaining('tile id 7') } },
    ]);
    expect(leftOut).toEqual([expect.stringContaining('tile id 7 at 2, 0')]);
  });

  test('zstd of several blocks, or of no stated size, is read', () => {
    const layer = (data: string, side: number) =>
      tmx(
        `${TILESET}<layer width="${side}" height="${side}"><data encoding="base64" compression="zstd">${data}</data></layer>`,
      );
    const blocks =
      'KLUv/aAAcQIABAcA4AMAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQF3qKCvBkCDS5cDEiAT/P+3Cf7nFnydWO/I844z9FHvMPaOb+hf75gtHX/or95RKDq+0L/ekUQ6vqF/vYOMdDyhf73DiXU8Qv96BwLpeEJ/9Q4D1/GGfvUOB9bxDf3rHTek4w/91TsKRMcX+tc7kkjHN/Svd5CRjif0r3c4sY5H6F/vQCAdT+iv3mHgOt7Qr97hwDq+oX+944Z0/KG/ekeB6PhC/3pHEun4hv71DjLS8YT+9Q4n1vGI0I9svpNB0nHGSAElAgAoAQEBAQEa4DCDS5fGPfLXO4u1mo6vQq+v3lmtb3ZcFfr59Y5ijUbHVaHXr3fUljc6XqvQj5Rf7agC5vMrO64aQP1JAg==';
    expect(imported(layer(blocks, 200)).nameAt(199, 199)).toBe('set_0');
    const streamed = Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0, 33, 0, 0, 2, 0, 0, 0);
    expect(imported(layer(streamed.toString('base64'), 1)).nameAt(0, 0)).toBe('set_1');
  });
});
