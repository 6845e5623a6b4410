import { FileSprites } from '@shared/assets/fileSprites';
import { snapshotOf } from '@shared/document/delta';
import { buildLoaded } from '@shared/draw/drawList';
import { drawTileLayers } from '@shared/draw/floor';
import { paintToImage } from '@shared/draw/software';
import { InputError } from '@shared/errors';
import { canonicalFiles } from '@shared/formats/project/write';
import { createImage } from '@shared/image/image';
import { IMPORTERS } from '@shared/importers/list';
import { glimpseOf } from '@shared/importing/sample';
import { randomInt, seededRandom } from '@shared/math/random';
import { terrainAt } from '@shared/world/source';
import { BASE_TERRAINS } from '@shared/world/terrain';
import { writeFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { importTiledMap, newTarget, imported, type Files } from '../../testing/importTiled';
import { COLORS, csvLayer, pngOf, SHEET, TILESET, tmx, writeFiles } from '../../testing/tiled';
import { pixelAt, projectOf } from '../../testing/world';
import { decodeImages } from '../images/decode';

function objects(body: string, files?: Files) {
  return imported(tmx(`${TILESET}<objectgroup name="things">${body}</objectgroup>`), files);
}

function base64Layer(bytes: Uint8Array, compression = '', size = 'width="2" height="1"'): string {
  const text = Buffer.from(bytes).toString('base64');
  return `<layer name="a" ${size}><data encoding="base64" compression="${compression}">\n ${text}\n</data></layer>`;
}

/** A zstd frame of one stored block. */
function zstd(bytes: Uint8Array): Uint8Array {
  const header = [0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, 0, 0];
  return Uint8Array.from([...header, ...bytes]);
}

const CELLS = Uint8Array.of(4, 0, 0, 0, 2, 0, 0, 0);
const PLAIN = tmx(TILESET + csvLayer('a', [[4, 2]]));
const JSON_TILESET = {
  firstgid: 1,
  name: 'set',
  tilewidth: 16,
  tileheight: 16,
  image: 'sheet.png',
};
const JSON_LAYER = { type: 'tilelayer', name: 'a', width: 2, height: 1, data: [4, 2] };

function json(layers: object[], rest: object = {}): string {
  const map = { type: 'map', tilewidth: 16, tileheight: 16, tilesets: [JSON_TILESET], layers };
  return JSON.stringify({ ...map, ...rest }, undefined, 1);
}

describe('cells', () => {
  test.each<[string, string | Uint8Array]>([
    ['CSV', PLAIN],
    ['CSV with decimal points', PLAIN.replace('4,2', '4.0, 2.0')],
    ['CSV in CDATA', PLAIN.replace('4,2', '4,<!-- <data> --><![CDATA[2]]>')],
    ['CSV with character references', PLAIN.replace('4,2', '4,&#10;2')],
    ['XML', PLAIN.replace(/<data.*<\/data>/s, '<data><tile gid="4"/><tile gid="2"/></data>')],
    ['base64', tmx(TILESET + base64Layer(CELLS))],
    ['zlib', tmx(TILESET + base64Layer(deflateSync(CELLS), 'zlib'))],
    ['gzip', tmx(TILESET + base64Layer(gzipSync(CELLS), 'gzip'))],
    ['zstd', tmx(TILESET + base64Layer(zstd(CELLS), 'zstd'))],
    ['JSON', json([JSON_LAYER])],
    ['JSON in base64', json([{ ...JSON_LAYER, encoding: 'base64', data: 'BAAAAAIAAAA=' }])],
    ['a byte order mark and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['JSON in UTF-16', Buffer.from(`\ufeff${json([JSON_LAYER])}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(PLAIN.replace('?>', ' encoding="ISO-8859-1"?><!--é-->'), 'latin1')],
    ['backslashes and another letter case', PLAIN.replace('sheet.png', '.\\SHEET.PNG')],
    ["its author's absolute path", PLAIN.replace('sheet.png', 'C:\\Users\\me\\sheet.png')],
  ])('reads %s', (_, map) => {
    expect(
      IMPORTERS.find((each) => each.recognises(glimpseOf(Buffer.from(map)), BASE_TERRAINS))?.name,
    ).toBe('Tiled map');
    const { nameAt, leftOut } = imported(map);
    expect([nameAt(0, 0), nameAt(1, 0), nameAt(2, 0)]).toEqual(['set_3', 'set_1', undefined]);
    expect(leftOut).toEqual([]);
  });

  test('all eight flips draw as in Tiled, though their ids overflow a signed integer', async () => {
    const gids = Array.from({ length: 8 }, (_, n) => 1 + n * 2 ** 29);
    const map = tmx(TILESET + csvLayer('a', [gids])).replaceAll('"16"', '"2"');
    const { project, newFiles } = imported(map, { 'sheet.png': pngOf('RG/BW') });
    const sprites = new FileSprites(async (file) => decodeImages(newFiles.get(file)!, file));
    const area = { x: 0, y: 0, width: 8, height: 1 };
    const list = await buildLoaded({ world: project, sprites }, (l) => drawTileLayers(l, 0, area));
    const image = createImage(16, 2);
    paintToImage(image, area, list.items);
    const letter = (x: number, y: number) =>
      Object.keys(COLORS).find((name) => `${COLORS[name]}` === `${pixelAt(image, x, y)}`);
    const tiles = gids.map((_, n) =>
      [0, 1].map((y) => `${letter(2 * n, y)}${letter(2 * n + 1, y)}`).join('/'),
    );
    expect(tiles.join(' ')).toBe('RG/BW RB/GW BW/RG GW/RB GR/WB BR/WG WB/GR WG/BR');
  });

  test('chunks of an infinite map may lie anywhere, off our own chunk grid', () => {
    const chunks = [
      { x: -17, y: -1, width: 2, height: 1, data: [1, 2] },
      { x: 1e6, y: 5, width: 1, height: 1, data: [3] },
    ];
    const { nameAt } = imported(json([{ type: 'tilelayer', chunks }], { infinite: true }));
    expect([nameAt(-17, -1), nameAt(-16, -1), nameAt(1e6, 5)]).toEqual(['set_0', 'set_1', 'set_2']);
  });

  test('groups fold into their layers', () => {
    const layer = csvLayer('a', [[1]], 'opacity="0.5" offsetx="3"');
    const group = `<group name="g" opacity="0.5" offsetx="1" offsety="-2" visible="0">${layer}</group>`;
    expect(imported(tmx(TILESET + group)).project.floor(0)).toMatchObject({
      name: 'map',
      hideTerrain: true,
      layers: [{ name: 'a', opacity: 0.25, offset: { x: 4, y: -2 }, visible: false }],
    });
  });

  test('the walls layer blocks, and every other tile is floor', () => {
    const map = tmx(TILESET + csvLayer('Walls', [[2, 0, 0]]) + csvLayer('rugs', [[1, 1, 0]]));
    const { project } = imported(map, {}, { walls: ['walls'] });
    expect([0, 1, 2].map((x) => terrainAt(project, x, 0, 0))).toEqual([2, 1, 0]);
    expect(() => imported(map, {}, { walls: ['fence'] })).toThrow(/"fence".*"Walls", "rugs"/);
  });
});

describe('tilesets', () => {
  test('the real image decides the columns; animation, offset and colour key carry over', () => {
    const tileset = `<tileset name="t" tilewidth="1" tileheight="1" margin="1" spacing="1" columns="9">
      <tileoffset x="2" y="-3"/><image source="../sheet.png" trans="FF00FF" width="99" height="99"/>
      <tile id="0"><animation><frame tileid="3" duration="70"/><frame tileid="1" duration="30"/></animation></tile>
    </tileset>`;
    const files = { 'sets/t.tsx': tileset, 'sheet.png': pngOf('..../.R.G/..../...W') };
    const map = tmx(`<tileset firstgid="5" source="sets/t.tsx"/>${csvLayer('a', [[5]])}`);
    const { assets, newFiles } = imported(map, files);
    expect(assets.map(({ name }) => name)).toEqual(['t_0', 't_1', 't_3']);
    expect(assets[0]).toMatchObject({
      tileOffset: { x: 2, y: -3 },
      frames: [
        { file: 'art/sheet.png', rect: { x: 3, y: 3 }, duration: 70, colorKey: '#ff00ff' },
        { rect: { x: 3, y: 1 }, duration: 30 },
      ],
    });
    expect([...newFiles]).toEqual([['art/sheet.png', files['sheet.png']]]);
  });

  test('a second map takes the next floor and the same assets; another sheet gets its own name', () => {
    const target = newTarget();
    expect(imported(PLAIN, {}, {}, target).assets).toHaveLength(4);
    expect(imported(PLAIN, {}, {}, target)).toMatchObject({ floor: 1, assets: [] });
    const third = imported(PLAIN, { 'sheet.png': pngOf('WW/WW', 16) }, {}, target);
    expect(third.nameAt(0, 0)).toBe('set_3-2');
    expect([...target.newFiles.keys()]).toEqual(['art/sheet.png', 'art/sheet-2.png']);
  });

  test('only a project with no floors takes the tile size', () => {
    const map = tmx('', 'tilewidth="24" tileheight="24"');
    expect(imported(map).project.settings.tileSize).toBe(24);
    const { project, leftOut } = imported(map, {}, {}, newTarget(projectOf([['.']])));
    expect(project.settings.tileSize).toBe(16);
    expect(leftOut).toEqual([expect.stringContaining('tile size of 24×24')]);
  });

  test('a file that is no image is never copied', () => {
    const tileset =
      '<tileset firstgid="1" name="c"><tile id="0"><image source="a.png"/></tile></tileset>';
    const { newFiles, leftOut } = imported(tmx(tileset), { 'a.png': 'a private note' });
    expect(newFiles.size).toBe(0);
    expect(leftOut).toEqual([expect.stringContaining('a.png: this is not a PNG')]);
  });
});

describe('objects', () => {
  test('class and type give the same kind', () => {
    const { entities, project } = objects(
      '<object id="1" class="npc"/><object id="2" type="npc"/>',
    );
    expect(entities.map(({ kind }) => kind)).toEqual(['npc', 'npc']);
    expect(project.settings.kinds).toEqual([{ name: 'npc', fields: [] }]);
  });

  test('a rectangle hangs from its top left, and a tile object from its bottom left', () => {
    const { entities, project } = objects(`<object id="1" x="32" y="32" width="16" height="16"/>
      <object id="2" gid="2" x="32" y="48" width="16" height="16"/>`);
    expect(entities).toMatchObject([
      { x: 2.5, y: 2.5 },
      { x: 2.5, y: 2.5, asset: project.library.find('set_1')!.id },
    ]);
  });

  test('properties become typed fields', () => {
    const { entities, project } = objects(`<object id="1" type="lever"><properties>
      <property name="opens" type="object" value="2"/><property name="pulls" type="int" value="3"/>
      <property name="on" type="bool" value="true"/><property name="glow" type="color" value="#ffAA0000"/>
      <property name="__proto__">two\nlines</property>
      <property name="loot" type="class"><properties><property name="gold" type="float" value="1.5"/></properties></property>
    </properties></object><object id="2" type="Door"/>`);
    const values = [entities[1]!.id, 3, true, '#aa0000', 'two\nlines', 1.5];
    expect(Object.values(entities[0]!.fields)).toEqual(values);
    expect(
      project.settings.kinds[0]!.fields.map(({ name, type }) => `${name}:${type}`).join(' '),
    ).toBe('opens:reference pulls:number on:bool glow:color __proto__:text loot.gold:number');
    expect(entities[1]!.kind).toBe('door');
  });

  test('a line gives a patroller its path, and a value out of range is listed', () => {
    const { entities, leftOut } = objects(`<object id="7" type="patroller" x="8" y="8">
      <properties><property name="speed" type="int" value="999"/></properties>
      <polyline points="16,0 48,0 48,32"/></object>`);
    const path = [2, 2].map((x, index) => ({ x, y: index * 2 }));
    expect(entities[0]).toMatchObject({ kind: 'patroller', x: 1.5, y: 0.5 });
    expect(entities[0]!.fields).toEqual({ path });
    expect(leftOut).toEqual([expect.stringContaining('"speed" of object 7')]);
  });

  test('a template gives what its instance does not, and counts tiles in its own tileset', () => {
    const files = {
      't/a.tx': `<template><tileset firstgid="9" source="../s.tsx"/><object name="box" type="chest" gid="11">
        <properties><property name="a" value="1"/><property name="b" value="2"/></properties></object></template>`,
      's.tsx': TILESET,
    };
    const own = '<properties><property name="b" value="3"/></properties>';
    const { entities, project } = objects(
      `<object template="t/a.tx" y="16">${own}</object>`,
      files,
    );
    const asset = project.library.find('set_2')!.id;
    expect(entities).toMatchObject([
      { kind: 'chest', name: 'box', x: 0.5, y: 0.5, asset, fields: { a: '1', b: '3' } },
    ]);
  });
});

test('what cannot be carried over is listed', () => {
  const gone =
    '<tileset firstgid="8" source="gone.tsx"/><tileset firstgid="9" source=":/automap-tiles.tsx"/>';
  const body = TILESET + gone + csvLayer('far', [[1]], 'parallaxx="0.5" mode="add"');
  expect(imported(tmx(body)).leftOut.toSorted()).toEqual(
    [
      'parallax: layer "far"',
      'blend modes: layer "far"',
      'unused tilesets that are missing: "gone.tsx"',
    ].sort(),
  );
});

describe('broken maps', () => {
  const laughs = '<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><map name="&b;"/>';
  const huge = 'width="1000000" height="1000000"';
  test.each<[string, string, RegExp]>([
    [
      'a missing tileset',
      PLAIN.replace(TILESET, '<tileset firstgid="1" source="gone.tsx"/>'),
      /"gone.tsx".*missing/,
    ],
    ['a missing image', PLAIN.replace('sheet.png', 'gone.png'), /"gone.png".*missing/],
    ['a tile past the end', PLAIN.replace('4,2', '4,5'), /layer "a": tile id 5 at 1, 0.*"set"/],
    [
      'an object past the end',
      tmx(`${TILESET}<objectgroup><object id="3" gid="9"/></objectgroup>`),
      /object 3: tile id 9/,
    ],
    ['too few cells', PLAIN.replace('4,2', '4'), /fewer cells/],
    ['too many cells', PLAIN.replace('4,2', '4,2,1'), /more cells/],
    ['a negative id', PLAIN.replace('4,2', '4,-1'), /"-1" is not a tile id/],
    ['short zstd', tmx(TILESET + base64Layer(zstd(CELLS.subarray(4)), 'zstd')), /fewer cells/],
    [
      'long zstd',
      tmx(TILESET + base64Layer(zstd(new Uint8Array(16)), 'zstd')),
      /more cells|damaged/,
    ],
    [
      'a zlib bomb',
      tmx(TILESET + base64Layer(deflateSync(new Uint8Array(1e7)), 'zlib')),
      /more cells/,
    ],
    ['a huge layer', tmx(TILESET + base64Layer(CELLS, '', huge)), /over the limit/],
    ['deep groups', tmx('<group>'.repeat(99) + '</group>'.repeat(99)), /nested/],
    ['entities', laughs, /not valid XML/],
    ['a cut file', PLAIN.slice(0, -8), /map.tmx:5: is not valid XML/],
    [
      'a merge conflict',
      PLAIN.replace('4,2', '<<<<<<< HEAD\n4,2'),
      /map.tmx:4: has a merge conflict/,
    ],
    ['an isometric map', PLAIN.replace('orthogonal', 'isometric'), /isometric maps/],
    ['a staggered map', PLAIN.replace('orthogonal', 'staggered'), /staggered/],
    ['a hexagonal map', json([], { orientation: 'hexagonal' }), /hexagonal maps/],
    ['other XML', '<svg/>', /not a Tiled map/],
  ])('%s is refused, and changes nothing', (_, map, message) => {
    const target = newTarget(projectOf([['.@']]));
    const before = snapshotOf(target.project);
    expect(() => imported(map, {}, { floor: 0 }, target)).toThrow(message);
    expect(snapshotOf(target.project)).toEqual(before);
    expect(target.newFiles.size).toBe(0);
  });

  const things = `<objectgroup><object id="1" gid="2" x="3" y="4" type="key"/><object id="2" type="a" rotation="5">
    <properties><property name="n" type="int" value="1"/></properties><polygon points="0,0 5,5"/></object></objectgroup>`;
  const packed = base64Layer(zstd(CELLS), 'zstd') + base64Layer(deflateSync(CELLS), 'zlib');
  const jsonThings = {
    type: 'objectgroup',
    objects: [{ id: 1, gid: 1, x: 2, properties: { a: 1 } }],
  };
  const described = TILESET.replace(
    '</tileset>',
    `<tile id="1" type="c" probability="2"><properties><property name="solid" value="1"/></properties>
    <objectgroup><object x="1" width="9" height="30" rotation="9"/></objectgroup></tile><wangsets><wangset name="w"><wangcolor name="g"/>
    <wangtile tileid="0" wangid="1,0,1,0,0,0,1,0"/></wangset></wangsets></tileset>`,
  );
  const scenery = `<imagelayer repeatx="1" offsety="3"><image source="sheet.png"/></imagelayer><objectgroup name="walls">
    <object x="5" width="40" height="3"/><object><polyline points="0,0 50,9"/></object><object gid="2" width="20" height="9" rotation="30"/></objectgroup>`;
  const world = {
    type: 'world',
    maps: [{ fileName: 'b1_2.tmx', x: -32, y: 16 }],
    patterns: [{ regexp: 'b(\\d)_(\\d)', multiplierX: 64 }],
  };
  const types = [
    {
      name: 'a',
      type: 'class',
      members: [{ name: 'm', type: 'class', propertyType: 'b', value: { e: 1 } }],
    },
    {
      name: 'b',
      type: 'class',
      members: [{ name: 'e', type: 'int', propertyType: 'e', value: 2 }],
    },
    { name: 'e', type: 'enum', values: ['x', 'y'], valuesAsFlags: true },
  ];
  const whole = tmx(TILESET + csvLayer('a', [[4, 2]]) + packed + things);
  test.each([
    ['map.tmx', whole, 300],
    [
      'more.tmx',
      tmx(
        described + csvLayer('a', [[1, 2]]) + scenery,
        'width="2" height="1" tilewidth="16" tileheight="16"',
      ),
      300,
    ],
    ['map.json', json([{ type: 'group', layers: [JSON_LAYER] }, jsonThings]), 300],
    ['all.world', JSON.stringify(world), 100],
    ['game.tiled-project', JSON.stringify({ propertyTypes: types }), 100],
  ])('mutated %s gives an input error, or a project that can be saved', (name, text, rounds) => {
    const random = seededRandom(1);
    const path = writeFiles({ [name]: text, 'b1_2.tmx': whole, 'sheet.png': SHEET });
    const isProject = name.endsWith('project');
    const dir = tempDir();
    const scraps = ['', '0', '9', '-', '99999999999', '1e308', '"', '<', '[', 'null', 'A', '\0'];
    let refused = 0;
    for (let round = 0; round < rounds; round++) {
      const at = randomInt(random, 0, text.length);
      const scrap = scraps[randomInt(random, 0, scraps.length - 1)];
      writeFileSync(path, text.slice(0, at) + scrap + text.slice(at + randomInt(random, 0, 2)));
      const target = { dir, project: projectOf(), newFiles: new Map() };
      try {
        const map = isProject ? path.replace(name, 'b1_2.tmx') : path;
        const { leftOut } = importTiledMap(target, map, { guessTerrain: true, addStart: true });
        if (isProject && leftOut.length > 0) refused++;
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
      expect(() => canonicalFiles(target.project)).not.toThrow();
    }
    expect(refused).toBeGreaterThan(rounds / 6);
    expect(refused).toBeLessThan(rounds);
  });
});
