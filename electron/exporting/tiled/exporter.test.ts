import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { TERRAIN } from '@shared/world/floor';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyFeature2 } from '../../../testing/everyFeature';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { importTiledMap } from '../../../testing/importTiled';
import { FROZEN_PROJECT_2 } from '../../../testing/pack';
import { safeSampleCopy, sampleCopy } from '../../../testing/sample';
import { propertiesOf, readJsonMap, runTiled, tmx, writeFiles } from '../../../testing/tiled';
import {
  hasTiled,
  exported,
  contentsOf,
  importAll,
  saved,
  entitiesOf,
  differenceFromTiled,
} from '../../../testing/tiledExport';
import { projectOf } from '../../../testing/world';
import { loadProject } from '../../storage/load';

describe('the sample', () => {
  let dir: string, out: string, sample: Project;

  beforeAll(async () => {
    dir = await safeSampleCopy();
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

  test('the layers that it works out are locked, and an import lists those that were edited', () => {
    const copy = exported(dir);
    const [json, xml] = [join(copy, 'floor_0.json'), join(copy, 'floor_0.tmx')];
    const map = readJsonMap(json);
    const made = map.layers.filter((layer) => 'undercroft_role' in propertiesOf(layer));
    expect(made).toMatchObject(made.map(() => ({ locked: true })));
    expect(readFileSync(xml, 'utf8')).toMatch(/<objectgroup [^>]*name="Sprites" locked="1"/);
    for (const ending of hasTiled ? ['tmx', 'json'] : []) {
      const resaved = join(copy, `resaved.${ending}`);
      expect(runTiled('tiled', '--export-map', xml, resaved)).toBe(true);
      expect(importAll(resaved).leftOut).toEqual([]);
    }
    const named = (wanted: string) => made.find(({ name }) => name === wanted)!;
    Object.assign(named('Sprites').objects![0]!, { x: -16 });
    named('Collision').data!.fill(0, 0, 1);
    writeFileSync(json, JSON.stringify(map));
    expect(importAll(json).leftOut).toEqual([
      expect.stringMatching(/^edits to layers .*: "Sprites", "Collision"$/),
    ]);
  });

  test('imported again, it is the same game', async () => {
    const back = join(tempDir(), 'back');
    cliJson('new', back);
    cliJson('import', back, out);
    expect(cliJson('check', back).problems).toEqual([]);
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
    const broken = sampleCopy();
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
