import { transact } from '@shared/document/transaction';
import { overlaps } from '@shared/math/geometry';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliJson, tempDir } from '../../../testing/files';
import { Art, speckled } from '../../../testing/pack';
import {
  csvLayer,
  pngOf,
  propertiesOf,
  readJsonMap,
  runTiled,
  tmx,
  writeFiles,
} from '../../../testing/tiled';
import {
  collisionOf,
  layerNamed,
  hasTiled,
  exported,
  importAll,
  saved,
  entitiesOf,
  differenceFromTiled,
} from '../../../testing/tiledExport';
import { entity, projectOf } from '../../../testing/world';

describe('other projects', () => {
  test('open ground gets a rim, and a layer called Collision keeps its name', async () => {
    const project = projectOf([['.#', '..']]);
    transact(project, (tx) => {
      tx.put('floors', { ...project.floor(0)!, layers: [createLayer('Collision')] });
      tx.setCell(1, TERRAIN, 0, 0, 1);
      tx.setCell(1, TERRAIN, 100_000, 15, 1);
    });
    const out = exported(await saved(project), '--force');
    const map = join(out, 'floor_0.json');
    expect(collisionOf(map, 'Collision-2')).toEqual(['####', '#.##', '#..#', '####']);
    const { chunks } = layerNamed(join(out, 'floor_1.json'), 'Collision');
    const blocks = (x: number, y: number) => {
      const chunk = chunks!.find((each) => overlaps(each, { x, y, width: 1, height: 1 }))!;
      return chunk.data[(y - chunk.y) * 16 + x - chunk.x] !== 0;
    };
    for (const [x, y] of [
      [0, 0],
      [100_000, 15],
    ]) {
      const round = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => blocks(x + dx, y + dy)));
      expect(round).toEqual(round.map((_, index) => index !== 4));
    }
  });

  test('layers with too much to sort or to cut stay as they are, with a warning', async () => {
    const art = new Art();
    for (let seed = 0; seed < 65; seed++) art.add(`dot${seed}`, 'tile', [speckled(2, 2, seed)]);
    const project = projectOf([['.']], art.assets);
    transact(project, (tx) => {
      tx.updateSettings({ tileSize: 256 });
      const layer = { ...createLayer('Dots'), depth: 'sorted' as const };
      tx.put('floors', { ...project.floor(0)!, layers: [layer] });
      for (let n = 0; n <= 2 ** 15; n++) {
        const cell = tileCell(project.palette.intern(art.assets[n % 65].id), n % 8);
        tx.setCell(0, layer.id, n % 200, Math.floor(n / 200), cell);
      }
    });
    const [dir, out] = [await saved(project, art.files), join(tempDir(), 'maps')];
    const { warnings } = cliJson('export', dir, '--format', 'tiled', '-o', out, '--force');
    for (const words of [/tiles to sort .*"Dots"/, /"Dots" .*too many tiles to cut/])
      expect(warnings).toContainEqual(expect.stringMatching(words));
    const { visible, data } = layerNamed(join(out, 'floor_0.json'), 'Dots');
    expect([visible, data!.filter(Boolean).length]).toEqual([true, 2 ** 15 + 1]);
  });

  test('lists, floors, maps and layers refer across floors, and come back', async () => {
    const [near, far] = [entity('marker', 1, 0), entity('marker', 0, 0, 1)];
    const fields = { pals: [far.id, null, near.id], boss: far.id, 'boss:x': 7 };
    const project = projectOf([['..'], ['.']], [near, far, entity('caller', 0, 0, 0, fields)]);
    const boss = { name: 'boss', type: 'reference', default: null } as const;
    transact(project, (tx) => {
      const own = [
        boss,
        { ...boss, name: 'pals', list: true, default: [] },
        { name: 'boss:x', type: 'number', default: 0 },
      ] as const;
      tx.updateSettings({
        kinds: [{ name: 'caller', fields: own }],
        fields: { map: [boss], floor: [boss], layer: [boss] },
      });
      const held = { fields: { boss: far.id } };
      tx.put('maps', { ...project.map, ...held });
      tx.put('floors', {
        ...project.floor(0)!,
        ...held,
        layers: [{ ...createLayer('A'), ...held }],
      });
    });
    const out = exported(await saved(project), '--force');
    const map = join(out, 'floor_0.json');
    const [caller, marker] = layerNamed(map, 'Entities').objects!;
    const [{ id }] = layerNamed(join(out, 'floor_1.json'), 'Entities').objects!;
    const address = { 'boss:file': 'floor_1.json', 'boss:object': id };
    expect(propertiesOf(caller)).toMatchObject({
      ...address,
      'boss:x': 7,
      'pals:file': '["floor_1.json",null,"floor_0.json"]',
      'pals:object': `[${id},null,${marker.id}]`,
    });
    expect(propertiesOf(layerNamed(map, 'A'))).toMatchObject(address);
    expect(propertiesOf(readJsonMap(map))).toMatchObject({ ...address, 'map.boss:object': id });

    const back = importAll(map, join(out, 'floor_1.tmx'));
    expect(back.leftOut).toEqual([]);
    expect(entitiesOf(back.project)).toEqual(entitiesOf(project));
    expect(back.project.settings.fields).toEqual(project.settings.fields);
    const floor = back.project.floor(0)!;
    for (const holder of [back.project.map, floor, floor.layers.at(-1)!])
      expect(holder.fields).toEqual({ boss: far.id });
  });

  test.skipIf(!hasTiled)('tall walls, turned pictures, areas and paths draw alike', async () => {
    const art = new Art();
    art.add('ground', 'floor', [speckled(16, 16, 1)]);
    art.add('wall', 'wall', [speckled(20, 24, 2)]);
    const { id: asset } = art.add('flag', 'tile', [speckled(7, 21, 3), speckled(9, 5, 4)]);
    const project = projectOf(
      [['#####', '#...#', '#.<.#', '#####']],
      [
        { ...entity('prop', 1, 1), x: 1.53, y: 1.22, asset },
        { ...entity('prop', 2, 1), asset, picture: { rotation: 30, depth: 'over' } },
        { ...entity('room', 3, 2), asset, size: { width: 2, height: 2 } },
        { ...entity('patroller', 1, 2, 0, { path: [{ x: 1, y: 0 }] }), asset },
        ...art.assets,
      ],
    );
    transact(project, (tx) => {
      const roof = { ...createLayer('Roof'), depth: 'over' as const };
      tx.put('floors', { ...project.floor(0)!, layers: [roof] });
      for (const x of [1, 2])
        tx.setCell(0, roof.id, x, 1, tileCell(project.palette.intern(asset), x));
    });
    const dir = await saved(project, art.files);
    const map = join(exported(dir, '--force'), 'floor_0.json');
    expect(await differenceFromTiled(dir, 0, map)).toBeLessThanOrEqual(2);
    expect(collisionOf(map, 'Walls')).toEqual(['......', '#####.', '#...#.', '#...#.', '#####.']);
    const { tilesets } = readJsonMap(map);
    for (const { gid } of layerNamed(map, 'Sprites').objects!) {
      const { firstgid, tiles } = tilesets.findLast((set) => set.firstgid <= gid!)!;
      expect(tiles.find(({ id }) => id === gid! - firstgid)!.animation).toHaveLength(2);
    }
  });

  test.skipIf(!hasTiled)(
    'flips, opacity, offsets, large and animated tiles draw alike',
    async () => {
      const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="24"><tileoffset x="1" y="-2"/>
      <image source="s.png"/><tile id="1"><animation><frame tileid="1" duration="40"/><frame tileid="0" duration="60"/></animation></tile></tileset>`;
      const flipped = Array.from({ length: 8 }, (_, n) => 1 + (n % 2) + n * 2 ** 29);
      const rows = [Array(11).fill(0), [0, ...flipped, 0, 0], Array(11).fill(0)];
      const frame = csvLayer(
        'frame',
        [0, 0, 0, 1].map((gid) => [...Array(11).fill(0), gid, 0]),
      );
      const map = tmx(
        tileset + frame + csvLayer('a', rows, 'opacity="0.6" offsetx="3" offsety="5"'),
      );
      const { project, newFiles } = importAll(
        writeFiles({ 'a.tmx': map, 's.png': pngOf('RGWB/BWR./G.GG', 8) }),
      );
      const dir = await saved(project, newFiles);
      const file = join(exported(dir, '--force'), 'floor_0.tmx');
      expect(await differenceFromTiled(dir, 0, file)).toBeLessThanOrEqual(2);
      const frames = importAll(file).project.library.assets.map((asset) => asset.frames);
      expect(frames).toContainEqual(
        [40, 60].map((duration) => expect.objectContaining({ duration })),
      );
    },
  );

  test("scattered and negative cells, references and users' text survive the round trip", async () => {
    const text = `<a b="c">&amp; 'é'\n\t]]>"data": []`;
    const door = entity('door', 1, 0);
    const lever = { ...entity(text, 0, 0, 0, { [text]: text, opens: door.id }), name: text };
    const project = projectOf([['..#'], ['.']], [door, lever]);
    transact(project, (tx) => {
      const fields = [
        { name: text, type: 'text', default: '' },
        { name: 'opens', type: 'reference', default: null },
      ] as const;
      tx.updateSettings({ kinds: [{ name: text, fields }] });
      tx.setCell(0, TERRAIN, -5, -40, 2);
      tx.setCell(1, TERRAIN, 100_000, -100_000, 1);
    });
    const out = exported(await saved(project), '--force');
    expect(readFileSync(join(out, 'floor_0.tmx'), 'utf8')).toContain('infinite="0"');
    expect(readFileSync(join(out, 'floor_1.tmx'), 'utf8')).toContain('infinite="1"');
    for (const ending of ['tmx', 'json']) {
      const maps = [0, 1].map((z) => join(out, `floor_${z}.${ending}`));
      const back = importAll(...maps).project;
      for (const z of [0, 1]) expect(back.grid(z, TERRAIN)).toEqual(project.grid(z, TERRAIN));
      const [first, second] = [...back.entities.values()];
      expect(first).toEqual({
        ...lever,
        floor: back.floor(0)!.id,
        id: first!.id,
        fields: { [text]: text, opens: second!.id },
      });
      for (const map of hasTiled ? maps : [])
        expect(runTiled('tiled', '--export-map', map, join(tempDir(), 'again.tmx'))).toBe(true);
    }
  });
});
