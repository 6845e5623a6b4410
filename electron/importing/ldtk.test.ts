import { FileSprites } from '@shared/assets/fileSprites';
import { wholeSprite } from '@shared/assets/sprite';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { buildLoaded } from '@shared/draw/drawList';
import { drawTileLayers } from '@shared/draw/floor';
import { paintToImage } from '@shared/draw/software';
import { InputError } from '@shared/errors';
import { canonicalFiles } from '@shared/formats/project/write';
import { createImage, cropImage } from '@shared/image/image';
import type { Choices } from '@shared/importing/importer';
import { randomInt, seededRandom } from '@shared/math/random';
import { TERRAIN } from '@shared/world/floor';
import { findHeroStart, kindOf } from '@shared/world/kinds';
import { terrainAt } from '@shared/world/source';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CORPUS, hasCorpus, tempDir } from '../../testing/files';
import {
  entity,
  entityDefinition,
  fieldDefinition,
  fieldInstances,
  importLdtk,
  ldtk,
  level,
  tile,
} from '../../testing/ldtk';
import { mutateText } from '../../testing/mutate';
import { difference, pngOf, readTrimmed, SHEET, writeFiles } from '../../testing/tiled';
import { projectOf } from '../../testing/world';
import { decodeImages } from '../images/decode';
import { renderFloor } from '../inspecting/render';
import { stageImport } from './stage';

function newTarget() {
  return { dir: tempDir(), project: projectOf(), newFiles: new Map<string, Uint8Array>() };
}

function imported(
  text: string,
  choices: Choices = {},
  target = newTarget(),
  sheet: Uint8Array = SHEET,
) {
  const applied = importLdtk(
    target,
    writeFiles({ 'game.ldtk': text, 'sheet.png': sheet }),
    choices,
  );
  const entities = [...target.project.entities.values()];
  const find = (kind: string, nth = 0) => entities.filter((each) => each.kind === kind)[nth];
  return { ...target, ...applied, entities, find };
}

function sceneOf({ project, newFiles }: ReturnType<typeof newTarget>) {
  return {
    world: project,
    sprites: new FileSprites(async (file) => decodeImages(newFiles.get(file)!, file)),
  };
}

function terrainRow(project: Project, [x, y, z]: number[], length: number): string[] {
  const { at } = terrainTable(project.settings);
  return Array.from({ length }, (_, step) => at(terrainAt(project, x + step, y, z)).name);
}

describe('worlds', () => {
  test('a level is a room at its place, on the floor of its depth', () => {
    const { project, find, floors } = imported(
      ldtk([
        level('Hall', '0123', { worldX: -32, worldY: 16 }),
        level('Cellar', '10', { worldDepth: -1 }),
      ]),
    );
    expect([project.map.name, floors]).toEqual(['game', [0, -1]]);
    expect(find('room', 1)).toMatchObject({
      name: 'Hall',
      x: 0,
      y: 1.5,
      z: 0,
      size: { width: 4, height: 1 },
    });
    expect(terrainRow(project, [-2, 1, 0], 5)).toEqual(['floor', 'wall', 'water', 'mud', 'void']);
    expect(terrainRow(project, [0, 0, -1], 2)).toEqual(['wall', 'floor']);
  });

  test.each([
    ['LinearHorizontal', [2, 0, 0]],
    ['LinearVertical', [0, 1, 0]],
  ])('the levels of a %s layout lie side by side', (worldLayout, second) => {
    const levels = [
      level('A', '00', { worldX: -1, worldY: -1 }),
      level('B', '21', { worldX: -1, worldY: -1 }),
    ];
    expect(terrainRow(imported(ldtk(levels, {}, { worldLayout })).project, second, 2)).toEqual([
      'water',
      'wall',
    ]);
  });

  test('walls can be named by their layer or their value', () => {
    const row = (walls: string[]) =>
      terrainRow(imported(ldtk([level('A', '123')]), { walls }).project, [0, 0, 0], 3);
    expect(row(['Ground'])).toEqual(['wall', 'wall', 'wall']);
    expect(row(['mud'])).toEqual(['floor', 'water', 'wall']);
  });

  test('each world is a map, and references cross between them', () => {
    const warp = (iid: string, entityIid: string) => ({
      entities: [entity(iid, 1, [0, 0], { link: { entityIid } })],
    });
    const worlds = [
      { identifier: 'Town', iid: 't', levels: [level('A', '0', warp('a', 'b'))] },
      { identifier: 'Cave', iid: 'c', levels: [level('B', '0', warp('b', 'a'))] },
    ];
    const entities = [entityDefinition(1, 'Teleport', [fieldDefinition('link', 'EntityRef')])];
    const { project, find } = imported(ldtk([], { entities }, { worlds }));
    expect(project.maps.map(({ name }) => name)).toEqual(['Town', 'Cave']);
    expect(kindOf(project.settings, 'Teleport')!.plays).toBe('portal');
    expect(find('Teleport').fields).toEqual({
      link: find('Teleport', 1).id,
      to: find('Teleport', 1).id,
    });
  });

  test("what is made the project's portal has its link just once", () => {
    const entities = [entityDefinition(1, 'Teleport', [fieldDefinition('link', 'EntityRef')])];
    const pair = [entity('a', 1, [0, 0], { link: { entityIid: 'b' } }), entity('b', 1, [16, 0])];
    const kinds = new Map([['Teleport', 'portal']]);
    const { find, leftOut } = imported(ldtk([level('A', '00', { entities: pair })], { entities }), {
      kinds,
    });
    expect([find('portal').fields, leftOut.length]).toEqual([{ to: find('portal', 1).id }, 1]);
  });

  test('importing again updates the floors, wherever they are now, and keeps ids and paint', () => {
    const entities = [entityDefinition(1, 'Bat')];
    const version = (rows: string, x: number) =>
      ldtk([level('A', rows, { entities: [entity('e', 1, [x, 0])], tiles: [tile(0, x, 0)] })], {
        entities,
      });
    const first = imported(version('10', 0));
    const { project } = first;
    const files = canonicalFiles(project);
    imported(version('10', 0), {}, first);
    expect(canonicalFiles(project)).toEqual(files);
    transact(project, (tx) => tx.put('floors', { ...project.floor(0)!, z: 4 }));
    transact(project, (tx) => tx.setCell(4, TERRAIN, 2, 0, Terrain.Wall));
    const { find } = imported(version('01', 16), {}, first);
    expect(find('Bat')).toMatchObject({ id: first.find('Bat').id, x: 1.5, z: 4 });
    expect([project.allFloors.length, terrainRow(project, [0, 0, 4], 3)]).toEqual([
      1,
      ['floor', 'wall', 'wall'],
    ]);
  });

  test('a level file comes in alone, or once with its project', async () => {
    const apart = { ...level('A', '01'), layerInstances: null, externalRelPath: 'game/A.ldtkl' };
    const path = writeFiles({
      'game.ldtk': ldtk([apart]),
      'game/A.ldtkl': JSON.stringify(level('A', '01')),
      'sheet.png': SHEET,
    });
    const own = join(dirname(path), 'game/A.ldtkl');
    for (const file of [path, own]) {
      const target = newTarget();
      importLdtk(target, file);
      expect(terrainRow(target.project, [0, 0, 0], 2)).toEqual(['floor', 'wall']);
    }
    const { plans } = await stageImport([own, path], { ...newTarget(), choices: {} });
    expect(plans.map(({ file }) => file)).toEqual([path]);
  });
});

const DEFINITIONS = {
  enums: [{ identifier: 'Loot', values: [{ id: 'Gold' }, { id: 'Heavy_sword' }] }],
  levelFields: [fieldDefinition('music', 'String')],
  entities: [
    entityDefinition(
      1,
      'Bat',
      [
        fieldDefinition('life', 'Int', {
          min: 1,
          max: 9,
          defaultOverride: { id: 'V_Int', params: [3] },
        }),
        fieldDefinition('glow', 'Color', { defaultOverride: { id: 'V_Int', params: [255] } }),
        fieldDefinition('loot', 'Array<LocalEnum.Loot>'),
        fieldDefinition('route', 'Array<Point>'),
        fieldDefinition('friends', 'Array<EntityRef>'),
        fieldDefinition('icon', 'Tile'),
        fieldDefinition('says', 'String', { type: 'F_Text' }),
      ],
      {
        tags: ['enemy'],
        resizableX: true,
        tileRenderMode: 'FitInside',
        tileRect: { tilesetUid: 9, x: 0, y: 0, w: 16, h: 16 },
      },
    ),
    entityDefinition(2, 'Player'),
    entityDefinition(3, 'Door', [fieldDefinition('color', 'LocalEnum.Loot')]),
  ],
};
const BAT = {
  life: null,
  glow: '#FF0000',
  loot: ['Gold', 'Heavy sword'],
  route: [{ cx: 3, cy: 0 }],
  friends: [{ entityIid: 'p' }, { entityIid: 'gone' }],
  icon: { tilesetUid: 9, x: 16, y: 0, w: 16, h: 32 },
  says: 'a\nb',
};
const FULL = ldtk(
  [
    level('A', '0001/0231', {
      worldX: 160,
      fieldInstances: fieldInstances({ music: 'calm' }),
      tiles: [tile(0, 0, 0), tile(1, 0, 0, { f: 3, a: 0.5 }), tile(2, 21, 3)],
      entities: [
        entity('b', 1, [16, 32], BAT, {
          __pivot: [0.5, 1],
          width: 32,
          height: 32,
          __tile: DEFINITIONS.entities[0].tileRect,
        }),
        entity('p', 2, [32, 0]),
        entity('d', 3, [0, 0], { color: 'Gold' }),
      ],
    }),
  ],
  DEFINITIONS,
);

describe('entities', () => {
  test('definitions, enums, fields and references come whole', () => {
    const { project, find, leftOut } = imported(FULL);
    const { settings, library } = project;
    expect(settings.enums).toEqual([{ name: 'Loot', options: ['Gold', 'Heavy_sword'] }]);
    const kind = kindOf(settings, 'Bat')!;
    expect([kind.color, library.get(kind.asset!)!.name]).toEqual(['#ff8800', 'set_0']);
    expect(kind.fields).toEqual([
      { name: 'life', type: 'integer', min: 1, max: 9, default: 3 },
      { name: 'glow', type: 'color', default: '#0000ff' },
      { name: 'loot', type: 'choice', enum: 'Loot', list: true, default: [] },
      { name: 'route', type: 'path', default: [] },
      { name: 'friends', type: 'reference', list: true, default: [] },
      { name: 'icon', type: 'asset', default: null },
      { name: 'says', type: 'multiline', default: '' },
      { name: 'tags', type: 'text', list: true, default: ['enemy'] },
    ]);
    const { icon, ...fields } = find('Bat').fields;
    expect(find('Bat')).toMatchObject({
      x: 11,
      y: 1,
      size: { width: 2, height: 2 },
      picture: { size: { width: 32, height: 32 } },
    });
    expect(fields).toEqual({
      glow: '#ff0000',
      loot: ['Gold', 'Heavy_sword'],
      route: [{ x: 2.5, y: -0.5 }],
      friends: [find('Player').id, null],
      says: 'a\nb',
    });
    expect(project.assets.get(icon as string)!.frames[0].rect).toEqual({
      x: 16,
      y: 0,
      width: 16,
      height: 32,
    });
    expect(find('room').fields).toEqual({ music: 'calm' });
    expect(findHeroStart(project)).toMatchObject({ kind: 'Player', x: 12.5, y: 0.5 });
    // As a door, its colour would have to be that of a key.
    expect([kindOf(settings, 'Door')!.plays, find('Door').fields]).toEqual([
      undefined,
      { color: 'Gold' },
    ]);
    expect(leftOut).toEqual([
      expect.stringContaining('rules'),
      expect.stringContaining('"friends" of Bat in "A"'),
    ]);
  });

  test('a start in each level keeps them all, and the game begins at the first', () => {
    const levels = [0, 1].map((at) =>
      level(`L${at}`, '0', { worldX: 16 * at, entities: [entity(`p${at}`, 2, [0, 0])] }),
    );
    const { project, find } = imported(ldtk(levels, DEFINITIONS));
    expect([find('Player', 1).x, findHeroStart(project)!.x]).toEqual([1.5, 0.5]);
  });
});

describe('tiles', () => {
  const sheet = pngOf('RG.WB.RR/B.WWGGR./WRG..B.G/.BBRW.GB/GG.BRRW./R.BW.GBB/WBR.GW.R/.GWRB.RG', 4);

  test.each([1, 2, 3, 4])(
    'stacked, shifted, flipped and faint tiles draw as their list does (seed %i)',
    async (seed) => {
      const random = seededRandom(seed);
      const place = () =>
        randomInt(random, 0, 3) * 16 + (random() < 0.4 ? randomInt(random, -9, 9) : 0);
      const tiles = Array.from({ length: 40 }, () => ({
        index: randomInt(random, 0, 3),
        x: place(),
        y: place(),
        f: randomInt(random, 0, 3),
        a: random() < 0.2 ? 0.5 : 1,
      }));
      const layer = {
        __pxTotalOffsetX: seed * 5,
        __pxTotalOffsetY: -seed * 7,
        __opacity: seed % 2 ? 1 : 0.75,
      };
      const list = tiles.map(({ index, x, y, ...rest }) => tile(index, x, y, rest));
      // The last two go into a project whose cells are of another size.
      const into = newTarget();
      if (seed > 2)
        transact(into.project, (tx) => {
          tx.updateSettings({ tileSize: seed === 3 ? 8 : 32 });
          tx.ensureFloor(5);
        });
      const target = imported(
        ldtk([level('A', '0000', { tiles: list, layer, worldX: seed })]),
        { floor: 0 },
        into,
        sheet,
      );
      const [got, wanted] = [createImage(160, 160), createImage(160, 160)];
      const origin = { x: -48, y: -48 };
      const drawn = await buildLoaded(sceneOf(target), (each) =>
        drawTileLayers(each, 0, { x: -6, y: -6, width: 20, height: 20 }),
      );
      paintToImage(got, origin, drawn.items);
      const [page] = decodeImages(sheet, 'sheet.png');
      const items = tiles.map(({ index, x, y, f, a }) => ({
        sprite: wholeSprite(
          cropImage(page, { x: (index % 2) * 16, y: (index >> 1) * 16, width: 16, height: 16 }),
        ),
        ...{ x: x + seed * 6, y: y - seed * 7, flip: f, opacity: a * layer.__opacity, scale: 1 },
      }));
      paintToImage(wanted, origin, items);
      expect(difference(got, wanted)).toBe(0);
    },
  );

  test('a small tile shows in the cell that it is shifted into, and a part cell keeps its wall', async () => {
    const into = newTarget();
    transact(into.project, (tx) => {
      tx.updateSettings({ tileSize: 32 });
      tx.ensureFloor(5);
    });
    const target = imported(
      ldtk([level('A', '001/001', { tiles: [tile(0, 16, 16)] })]),
      { floor: 0 },
      into,
    );
    const cell = { x: 0, y: 0, width: 1, height: 1 };
    const { items } = await buildLoaded(sceneOf(target), (list) => drawTileLayers(list, 0, cell));
    expect(items).toMatchObject([{ x: 16, y: 16 }]);
    expect(terrainRow(target.project, [0, 0, 0], 2)).toEqual(['floor', 'wall']);
  });

  test('a row of shifted tiles needs one layer', () => {
    const tiles = Array.from({ length: 100 }, (_, at) => tile(0, at * 16 + (at % 5), 0));
    expect(imported(ldtk([level('A', '0', { tiles })])).project.floor(0)!.layers).toHaveLength(1);
  });

  test('auto-tiling is learnt from the result on request', () => {
    const tiles = [tile(0, 0, 0), tile(1, 16, 0), tile(0, 32, 0)];
    const { project, notes } = imported(ldtk([level('A', '101', { tiles })]), { learn: true });
    expect(project.floor(0)!.theme).toBe('game');
    expect(project.library.match({ type: 'wall', tags: { theme: 'game' } })!.tags.theme).toBe(
      'game',
    );
    expect(notes).toEqual([expect.stringContaining('wall 100%')]);
  });

  test.skipIf(!hasCorpus).each(['AutoLayers_1_basic', 'Entities', 'WorldMap_GridVania_layout'])(
    '%s draws as its reference picture',
    async (name) => {
      const [target, png] = [newTarget(), join(tempDir(), 'floor.png')];
      importLdtk(target, join(CORPUS, `ldtk/${name}.ldtk`));
      writeFileSync(png, (await renderFloor(sceneOf(target), { z: 0, tilesOnly: true })).png);
      expect(
        difference(readTrimmed(png), readTrimmed(join(CORPUS, `ldtk/${name}.reference.png`))),
      ).toBeLessThanOrEqual(1);
    },
  );
});

describe('bad files', () => {
  const plain = ldtk([level('A', '01', { tiles: [tile(0, 0, 0)] })]);

  test.each([
    [plain.slice(0, 500), /is not valid JSON/],
    [plain.replace('1.5.3', '0.6.2'), /save it with LDtk 0.8 or later/],
    [ldtk([]), /has no levels/],
    [
      plain.replace('[0,1]', '[0]'),
      /level "A": layer "Ground": "intGridCsv" has 1 value, and should have 2×1/,
    ],
    [plain.replace('"px":[0,0]', '"px":[0]'), /layer "Art": "px" should be two numbers/],
    [plain.replace('sheet.png', 'gone.png'), /"gone.png", which is missing/],
    [plain.replace('"__tilesetDefUid":9', '"__tilesetDefUid":8'), /tileset 8 is not defined/],
    [
      ldtk([level('A', '0', { layerInstances: null, externalRelPath: 'A.ldtkl' })]),
      /"A.ldtkl", which is missing/,
    ],
    [ldtk([level('A', '0', { layerInstances: null })]), /"layerInstances" is missing/],
    [
      ldtk([level('A', '0', { entities: [entity('e', 7, [0, 0])] })]),
      /its definition, 7, is missing/,
    ],
    [
      ldtk([level('A', '0', { pxWid: 2 ** 24, pxHei: 2 ** 24 })]),
      /over the limit of 67108864 cells/,
    ],
  ])('an error names the file and the cause, and changes nothing (%#)', (text, cause) => {
    const target = newTarget();
    const before = canonicalFiles(target.project);
    expect(() => imported(text, {}, target)).toThrow(new RegExp(`game\\.ldtk.*${cause.source}`));
    expect([canonicalFiles(target.project), target.newFiles.size]).toEqual([before, 0]);
  });

  test('a tileset that nothing uses may be missing', () => {
    expect(
      imported(ldtk([level('A', '0')]).replace('sheet.png', 'gone.png')).leftOut.join(),
    ).toContain('gone.png');
  });

  test('a file that is too large is refused unread', async () => {
    const path = writeFiles({ 'game.ldtk': plain });
    truncateSync(path, 2 ** 28);
    const { problems } = await stageImport([path], { ...newTarget(), choices: {} });
    expect(problems).toMatchObject([{ message: expect.stringContaining('limit of 128 MB') }]);
  });

  const VALUES = [
    'null',
    '-1',
    '0',
    '0.5',
    '3',
    '1e308',
    '33554432',
    '""',
    '"__proto__"',
    '[]',
    '[null]',
    '{}',
    'true',
  ];
  const leaves = [...FULL.matchAll(/(?<=[:,[])(-?[\d.]+|"[^"]*"|true|null)(?=[,}\]])/g)];

  test('a mutated project gives an input error, or one that can be saved', () => {
    const random = seededRandom(1);
    const [path, dir] = [writeFiles({ 'game.ldtk': FULL, 'sheet.png': SHEET }), tempDir()];
    const rounds = 300;
    let refused = 0;
    for (let round = 0; round < rounds; round++) {
      const { index, 0: leaf } = leaves[randomInt(random, 0, leaves.length - 1)];
      const swapped =
        FULL.slice(0, index) +
        VALUES[randomInt(random, 0, VALUES.length - 1)] +
        FULL.slice(index + leaf.length);
      writeFileSync(path, round % 4 ? swapped : mutateText(Buffer.from(FULL), random));
      const target = { dir, project: projectOf(), newFiles: new Map() };
      try {
        importLdtk(target, path);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
      expect(() => canonicalFiles(target.project), swapped).not.toThrow();
    }
    expect(refused).toBeGreaterThan(rounds / 6);
    expect(refused).toBeLessThan(rounds);
  });
});
