import { transact, type Transaction } from '@shared/document/transaction';
import { updateKind } from '@shared/edit/kinds';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { TERRAIN } from '@shared/world/floor';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../../testing/files';
import { Art, speckled } from '../../../testing/pack';
import { treeOf } from '../../../testing/storage';
import { entity, projectOf } from '../../../testing/world';
import { exportProject } from '../exportProject';
import { metadata } from './fields';
import { int, localId, nodeName, textOf, uidOf } from './text';
import { sourceIds } from './tiles';

const FLOOR = 'undercroft/maps/main/floor_0.tscn';

async function smallProject() {
  const art = new Art();
  art.add('rug', 'tile', [speckled(16, 16, 1)]);
  const records = [...art.assets, entity('marker', 1, 0)];
  const { dir, project } = await art.save(projectOf([['@.']], records));
  const out = tempDir();
  return {
    out,
    rug: art.assets[0],
    edit: (change: (tx: Transaction) => void) => transact(project, change),
    read: (file: string) => readFileSync(join(out, file), 'utf8'),
    run: async (to = out) =>
      (await exportProject({ dir, project, format: 'godot', out: to })).result,
  };
}

describe("Godot's text", () => {
  test('keeps text as text, and floats apart from ints', () => {
    expect(textOf('a"\\\n\r[node]\0é')).toBe('"a\\"\\\\\\n\\u000d[node]\ufffdé"');
    expect(textOf([1, int(1), 0.5, 1e21, int(1e21)])).toBe('[1.0, 1, 0.5, 1e+21, 1e+21]');
    expect(textOf(JSON.parse('{"b":true,"__proto__":"x"}'))).toBe('{"__proto__": "x", "b": true}');
    expect(['a/b.c:"d"@%\n', ' '].map(nodeName)).toEqual(['a_b_c__d____', '_']);
  });

  test('puts fields that cannot be metadata in our own entry', () => {
    expect(metadata({ speed: 1, 'a b': 2, _edit_lock_: 3, undercroft: 4 }, { id: 'x' })).toEqual({
      'metadata/speed': 1,
      'metadata/undercroft': { id: 'x', fields: { 'a b': 2, _edit_lock_: 3, undercroft: 4 } },
    });
  });

  test("gives ids that never change, since users' scenes hold them", () => {
    expect([uidOf('hero'), sourceIds(['rug']).get('rug')]).toEqual(['uid://gjwv8x4m8d8s', 14826]);
  });

  test('lets no new tile take the id of an earlier one', () => {
    const keys = Array.from({ length: 3000 }, (_, index) => `tile${index}`);
    const before = sourceIds(keys.slice(1500));
    const lines = [...before].map(
      ([key, id]) => `sources/${id} = SubResource("${localId('TileSetAtlasSource', key)}")`,
    );
    const moved = (after: Map<string, number>) =>
      [...before].filter(([key, id]) => after.get(key) !== id).length;
    const after = sourceIds(keys, lines.join('\n'));
    expect(moved(sourceIds(keys))).toBeGreaterThan(0);
    expect([moved(after), new Set(after.values()).size]).toEqual([0, keys.length]);
  });
});

describe('exporting again', () => {
  test("gives the same bytes, and leaves the user's files alone", async () => {
    const { out, run, read } = await smallProject();
    const other = tempDir();
    const { files } = await run();
    await run(other);
    expect(treeOf(other)).toEqual(treeOf(out));
    const unmarked = files.filter((file) => !readFileSync(file).includes(GENERATED_NOTICE));
    expect(unmarked.filter((file) => !file.endsWith('.png'))).toEqual([join(out, 'project.godot')]);

    const theirs = ['project.godot', 'undercroft/scripts/main.gd.uid', 'undercroft/mine.gd'];
    for (const file of theirs) writeFileSync(join(out, file), 'mine');
    const before = treeOf(out);
    // As Godot saves it, had it many images.
    const tileset = 'undercroft/tileset.tres';
    writeFileSync(join(out, tileset), read(tileset).replace(/.*/, '[ext_resource]\n'.repeat(999)));
    await run();
    expect(treeOf(out)).toEqual(before);

    writeFileSync(join(out, FLOOR), '[gd_scene format=3]');
    await expect(run()).rejects.toThrow('floor_0.tscn');
    expect(read(FLOOR)).toBe('[gd_scene format=3]');
  });

  test('keeps uids, tiles and animations when art and maps are added', async () => {
    const { run, read, edit, rug } = await smallProject();
    const ids = () =>
      [FLOOR, 'undercroft/tileset.tres', 'undercroft/sprites/tile.tres'].flatMap(
        (file) =>
          read(file).match(/uid:[^"]+|^sources\/.*|^\[(node|sub_resource).*|&"rug"/gm) ?? [],
      );
    await run();
    const before = ids();
    edit((tx) => {
      tx.put('assets', { ...rug, id: 'aaa', name: 'a first one' });
      tx.put('maps', { id: 'attic', name: 'Attic', order: 1 });
      tx.inMap('attic').setCell(0, TERRAIN, 0, 0, 1);
    });
    await run();
    expect(ids().length).toBeGreaterThan(before.length);
    expect(ids()).toEqual(expect.arrayContaining(before));
  });

  test('takes the uid along when a map is renamed, and leaves it in no other file', async () => {
    const { run, read, edit } = await smallProject();
    await run();
    const [uid] = /uid:[^"]+/.exec(read(FLOOR))!;
    for (const name of ['.keep/"2"', '.KEEP/"2"']) {
      edit((tx) => tx.put('maps', { id: 'main', name, order: 0 }));
      await run();
      expect(read('undercroft/maps/_keep__2_/floor_0.tscn')).toContain(uid);
      expect(read(FLOOR)).toContain('path="res://undercroft/maps/_keep__2_/floor_0.tscn"');
      expect(read(FLOOR)).not.toContain(uid);
    }
  });
});

test('a scene stands in for a kind only if it is there, and is one', async () => {
  const { out, run, read, edit } = await smallProject();
  edit((tx) => updateKind(tx, 'marker', { godotScene: 'res://my/flag.tscn' }));
  const outcome = async () => [(await run()).warnings.join(), read(FLOOR).includes('flag.tscn')];
  expect(await outcome()).toEqual([expect.stringContaining('flag.tscn, is not in'), false]);
  mkdirSync(join(out, 'my'));
  writeFileSync(join(out, 'my/flag.tscn'), 'notes');
  expect(await outcome()).toEqual([expect.stringContaining('is not a scene'), false]);
  writeFileSync(join(out, 'my/flag.tscn'), '[gd_scene format=3]\n[node name="F" type="Node2D"]\n');
  expect(await outcome()).toEqual([expect.not.stringContaining('flag'), true]);

  edit((tx) => updateKind(tx, 'marker', { godotScene: `res://${FLOOR}` }));
  expect(await outcome()).toEqual([expect.stringContaining('is a floor'), false]);
  for (const godotScene of ['flag.tscn', 'res://../flag.tscn', 'res://flag.gd', 'res://a\n.tscn'])
    expect(() => edit((tx) => updateKind(tx, 'marker', { godotScene }))).toThrow('res://bat.tscn');
});

test('cells that Godot cannot store are refused, and nothing is written', async () => {
  const { out, run, edit } = await smallProject();
  edit((tx) => tx.setCell(0, TERRAIN, 40_000, 0, 1));
  await expect(run()).rejects.toThrow('Floor 0 of the map "main" has cells more than 32766');
  expect(treeOf(out)).toEqual({});
});
