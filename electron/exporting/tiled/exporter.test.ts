import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { fieldsOf } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import { kindOf } from '@shared/world/kinds';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyFeature2 } from '../../../testing/everyFeature';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { importTiledMap } from '../../../testing/importTiled';
import { FROZEN_PROJECT_2 } from '../../../testing/pack';
import {
  csvLayer,
  difference,
  pngOf,
  readTrimmed,
  runTiled,
  tmx,
  writeFiles,
} from '../../../testing/tiled';
import { entity, projectOf } from '../../../testing/world';
import { renderFloor } from '../../inspecting/render';
import { withSource } from '../../inspecting/source';
import { writeNewProject } from '../../storage/edit';
import { loadProject } from '../../storage/load';

const hasTiled = runTiled('tmxrasterizer', '--version');

function exported(dir: string, ...flags: string[]): string {
  const out = join(tempDir(), 'maps');
  cliJson('export', dir, '--format', 'tiled', '-o', out, ...flags);
  return out;
}

function contentsOf(folder: string) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
}

function importAll(...maps: string[]) {
  const target = { dir: tempDir(), project: projectOf(), newFiles: new Map<string, Uint8Array>() };
  const leftOut = maps.flatMap((map) => importTiledMap(target, map).leftOut);
  return { ...target, leftOut };
}

async function saved(project: Project, files = new Map<string, Uint8Array>()): Promise<string> {
  const dir = tempDir();
  await writeNewProject(dir, project, files);
  return dir;
}

function entitiesOf({ entities, settings }: Project) {
  const plain = [...entities.values()].map((each) => {
    const { kind, name, x, y, z, facing } = each;
    return { kind, name, x, y, z, facing, fields: fieldsOf(kindOf(settings, kind), each) };
  });
  return plain.sort((a, b) => a.z - b.z || a.y - b.y || a.x - b.x || a.kind.localeCompare(b.kind));
}

/** How far Tiled's drawing of a map, as it opens, is from ours of the floor. */
async function differenceFromTiled(dir: string, z: number, map: string): Promise<number> {
  const [ours, theirs] = [join(tempDir(), 'ours.png'), join(tempDir(), 'theirs.png')];
  const { png } = await withSource(dir, (scene) => renderFloor(scene, { z }));
  writeFileSync(ours, png);
  expect(runTiled('tmxrasterizer', '--no-smoothing', map, theirs)).toBe(true);
  return difference(readTrimmed(ours), readTrimmed(theirs));
}

describe('the sample', () => {
  let dir: string, out: string, sample: Project;

  beforeAll(async () => {
    dir = join(tempDir(), 'sample');
    cliJson('new', dir, '--sample');
    out = exported(dir);
    sample = (await loadProject(dir)).project;
  });

  test.skipIf(!hasTiled).each(['tmx', 'json'])('Tiled draws its .%s as we do', async (ending) => {
    expect(sample.floors.length).toBeGreaterThan(1);
    for (const { z } of sample.floors) {
      const map = join(out, `floor_${z}.${ending}`);
      expect(await differenceFromTiled(dir, z, map)).toBeLessThanOrEqual(2);
    }
  });

  test.each(['tmx', 'json'])('its .%s brings back terrain, stairs and entities', (ending) => {
    const maps = sample.floors.map(({ z }) => join(out, `floor_${z}.${ending}`));
    const { project, leftOut } = importAll(...maps.reverse());
    expect(leftOut).toEqual([]);
    for (const { z, name } of sample.floors) {
      expect(project.floor(z)!.name).toBe(name);
      expect(project.grid(z, TERRAIN)).toEqual(sample.grid(z, TERRAIN));
    }
    expect(entitiesOf(project)).toEqual(entitiesOf(sample));
  });

  test('imported again, it is the same game', async () => {
    const back = join(tempDir(), 'back');
    cliJson('new', back);
    cliJson('import', back, out);
    const { verdict, moves } = cliJson('prove', dir);
    expect([verdict, cliJson('prove', back).verdict]).toEqual(['safe', 'safe']);
    const replay = writeFiles({ 'moves.txt': moves });
    const [ours, theirs] = [back, dir].map((each) => cliJson('simulate', each, '--replay', replay));
    // The hero's art is no part of a floor.
    expect({ ...ours, parts: {} }).toEqual({ ...theirs, parts: {} });
    expect(ours.status).toBe('won');
    const variables = ({ settings }: Project) =>
      settings.variables?.map((each) => ({
        ...each,
        item: each.item && { ...each.item, asset: !each.item.asset },
      }));
    expect(variables((await loadProject(back)).project)).toEqual(variables(sample));
  });

  test('it gives the same bytes again, and a failed export leaves them', () => {
    const before = contentsOf(out);
    expect(contentsOf(exported(dir))).toEqual(before);
    const broken = join(tempDir(), 'broken');
    cliJson('new', broken, '--sample');
    writeFileSync(join(broken, 'art/crypt.png'), 'half a file');
    const { status, stderr } = cli('export', broken, '--format', 'tiled', '-o', out);
    expect([status, stderr]).toEqual([1, expect.stringContaining('crypt.png')]);
    expect(contentsOf(out)).toEqual(before);
  });
});

describe('a project of many maps', () => {
  let out: string, warnings: string[];
  const lake = everyFeature2();

  beforeAll(() => {
    out = join(tempDir(), 'maps');
    ({ warnings } = cliJson('export', FROZEN_PROJECT_2, '--format', 'tiled', '-o', out, '--force'));
  });

  test('has files for each floor of each, with no notes, and carries sorted layers and links', () => {
    expect(readdirSync(out).filter((name) => name.endsWith('.tmx'))).toEqual([
      'Crypt_floor_-1.tmx',
      'Crypt_floor_0.tmx',
      'The lake_floor_0.tmx',
    ]);
    expect(contentsOf(out).join()).not.toMatch(/secret|"note"|stamp_copy|hidden|shown/);
    expect(warnings.join()).not.toMatch(/sort|left empty/);
    const { layers } = JSON.parse(readFileSync(join(out, 'The lake_floor_0.json'), 'utf8'));
    expect(layers.map(({ name }: { name: string }) => name).join(' ')).toBe(
      'Floor Walls pit lava Stairs water belt glass Moss Moss source Trees Links Entities Sprites Trees Collision',
    );
  });

  test.skipIf(!hasTiled).each(['tmx', 'json'])('Tiled draws its .%s as we do', async (ending) => {
    const map = join(out, `The lake_floor_0.${ending}`);
    expect(await differenceFromTiled(FROZEN_PROJECT_2, 0, map)).toBeLessThanOrEqual(2);
  });

  test.each(['tmx', 'json'])(
    'its .%s comes back whole into a project with its definitions',
    (ending) => {
      const project = projectOf([], [...lake.assets.values()]);
      transact(project, (tx) => tx.setSettings(lake.settings));
      const target = { dir: tempDir(), project, newFiles: new Map<string, Uint8Array>() };
      for (const name of ['The lake_floor_0', 'Crypt_floor_0'])
        expect(importTiledMap(target, join(out, `${name}.${ending}`)).leftOut).toEqual([]);
      expect(project.settings.kinds).toEqual(lake.settings.kinds);
      expect(project.maps).toMatchObject([
        { name: 'The lake', fields: { music: 'waves' } },
        { name: 'Crypt' },
      ]);
      expect(project.grid(0, TERRAIN)).toEqual(lake.grid(0, TERRAIN));
      expect(project.floor(0)!.layers.slice(-3)).toMatchObject([
        { name: 'Moss', tint: '#80c040' },
        { name: 'Trunks', depth: 'sorted', group: 'Trees' },
        { name: 'Tops', depth: 'over', group: 'Trees', fields: { sway: 0.5 } },
      ]);
      const ofKind = (kind: string) =>
        [...project.entities.values()].find((each) => each.kind === kind)!;
      expect(project.floor(0)!.fields).toEqual({ boss: ofKind('bat').id });
      expect(ofKind('bat').fields).toMatchObject({
        ...lake.entities.get('bat000000001')!.fields,
        friends: [ofKind('boulder').id, null],
      });
      expect(ofKind('room')).toMatchObject({
        name: 'Bank',
        x: 4.5,
        y: 2.5,
        size: { width: 7, height: 3 },
      });
      expect(ofKind('room').fields).toEqual({ bounds_camera: true });
    },
  );

  test('a new project gains its kinds, terrains and variables, and the order of its maps', async () => {
    const dir = await saved(projectOf());
    expect(cliJson('import', dir, out)).toMatchObject({
      problems: [],
      // A field names its asset, and this project has none of that name.
      leftOut: [{ message: expect.stringContaining('"portrait"') }],
    });
    const { project } = await loadProject(dir);
    const rules = ({ settings: { kinds, terrains, variables, enums, game }, maps }: Project) => ({
      kinds: kinds.map((kind) => ({ ...kind, look: undefined, asset: !kind.asset })),
      ...{ terrains, variables, enums, game, maps: maps.map(({ name }) => name) },
    });
    // Notes are never exported, and an import declares the variable that a terrain names.
    const { kinds, ...rest } = rules(lake);
    expect(rules(project)).toEqual({
      ...rest,
      kinds: kinds.filter(({ plays }) => plays !== 'note'),
      variables: [{ name: 'boat' }],
    });
    expect(project.allFloors).toHaveLength(3);
    expect(project.grid(0, TERRAIN)).toEqual(lake.grid(0, TERRAIN));
  });
});

test("a class goes to the project's own kind before a built-in one, in any spelling", () => {
  const project = projectOf();
  transact(project, (tx) => tx.updateSettings({ kinds: [{ name: 'Room', fields: [] }] }));
  const map = writeFiles({
    'a.tmx': tmx('<objectgroup><object id="1" type="room"/></objectgroup>'),
  });
  importTiledMap({ dir: tempDir(), project, newFiles: new Map() }, map);
  expect([...project.entities.values()]).toMatchObject([{ kind: 'Room' }]);
});

describe('other projects', () => {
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
