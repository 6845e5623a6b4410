import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { cropImage, visibleBounds } from '@shared/image/image';
import { overlaps, type Rect } from '@shared/math/geometry';
import { forEachCell } from '@shared/world/chunk';
import { fieldsOf } from '@shared/world/entity';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { kindOf } from '@shared/world/kinds';
import { tileCell, tileFlip, tileIndex } from '@shared/world/tiles';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { rendered, trialProject } from '../../../testing/engines';
import { everyFeature2 } from '../../../testing/everyFeature';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { importTiledMap } from '../../../testing/importTiled';
import { Art, FROZEN_PROJECT_2, speckled } from '../../../testing/pack';
import {
  csvLayer,
  difference,
  pngOf,
  propertiesOf,
  readJsonMap,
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
    const broken = join(tempDir(), 'broken');
    cliJson('new', broken, '--sample');
    writeFileSync(join(broken, 'art/crypt.png'), 'half a file');
    const { status, stderr } = cli('export', broken, '--format', 'tiled', '-o', out);
    expect([status, stderr]).toEqual([1, expect.stringContaining('crypt.png')]);
    expect(contentsOf(out)).toEqual(before);
  });
});

function layerNamed(map: string, wanted: string) {
  return readJsonMap(map).layers.find(({ name }) => name === wanted)!;
}

/** A finite map's collision layer, as text. */
function collisionOf(map: string, name = 'Collision'): string[] {
  const cells = layerNamed(map, name).data!.map((gid) => (gid ? '#' : '.'));
  return cells.join('').match(new RegExp(`.{${readJsonMap(map).width}}`, 'g'))!;
}

describe('the trial project', () => {
  let dir: string, out: string, trial: Project;

  beforeAll(async () => {
    dir = await trialProject();
    out = join(tempDir(), 'maps');
    expect(cliJson('export', dir, '--format', 'tiled', '-o', out).warnings).toEqual([]);
    trial = (await loadProject(dir)).project;
  });

  test.skipIf(!hasTiled)('Tiled draws all of it as we do, and opens its world', () => {
    const drawn = (file: string) => {
      const png = join(tempDir(), 'theirs.png');
      expect(runTiled('tmxrasterizer', '--no-smoothing', join(out, file), png)).toBe(true);
      return readTrimmed(png);
    };
    const ours = rendered(dir);
    const wanted = cropImage(ours, visibleBounds(ours)!);
    for (const ending of ['tmx', 'json'])
      expect(difference(drawn(`main_floor_0.${ending}`), wanted)).toBeLessThanOrEqual(2);
    expect(drawn('main.world').width).toBeGreaterThan(wanted.width + 12 * 16);
  });

  test('its worlds hold every floor, apart', () => {
    const { maps } = JSON.parse(readFileSync(join(out, 'main.world'), 'utf8'));
    const sizeOf = (z: number) => {
      const { width, height } = readJsonMap(join(out, `main_floor_${z}.json`));
      return { fileName: `main_floor_${z}.tmx`, width: width * 16, height: height * 16 };
    };
    expect(maps).toMatchObject([sizeOf(0), sizeOf(1)]);
    expect(overlaps(maps[0], maps[1])).toBe(false);
    expect(readdirSync(out)).toContain('Cave.world');
  });

  test('every tile of a layer that shows is the size of a cell', () => {
    const { layers, tilesets } = readJsonMap(join(out, 'main_floor_0.json'));
    const gids = layers.flatMap(({ visible, data = [] }) => (visible ? data : [])).filter(Boolean);
    const used = gids.map((gid) => tilesets.findLast((set) => set.firstgid <= gid % 2 ** 29)!.name);
    expect(new Set(used)).toEqual(new Set(['tiles_16x16']));
  });

  test("each entity's sprite has its centre", () => {
    const map = join(out, 'main_floor_0.json');
    const centre = ({ x, y, width, height, gid }: Rect & { gid?: number }) => [
      x + width / 2,
      y + (gid ? -height : height) / 2,
    ];
    const sprites = layerNamed(map, 'Sprites').objects!;
    const entities = layerNamed(map, 'Entities').objects!;
    expect(entities).toHaveLength(5);
    for (const object of entities) {
      const sprite = sprites.find((each) => propertiesOf(each).entity === object.id)!;
      expect(centre(sprite)).toEqual(centre(object));
    }
  });

  test('its collision layer holds walls, water and void', () => {
    const map = join(out, 'main_floor_0.json');
    const { undercroft_origin_x: x, undercroft_origin_y: y } = propertiesOf(readJsonMap(map));
    expect([x, y]).toEqual([-2, -1]);
    expect(collisionOf(map)).toEqual([
      '##################',
      '##################',
      '###..........#####',
      '###..........#####',
      '###..##......#####',
      '###..##......#####',
      '###..........#####',
      '##################',
      '##################',
    ]);
    const { visible, data } = layerNamed(map, 'Collision');
    const { firstgid, tiles } = readJsonMap(map).tilesets.find(
      ({ name }) => name === 'tiles_16x16',
    )!;
    expect([visible, tiles.find(({ id }) => id === data![0] - firstgid)]).toMatchObject([
      false,
      {
        properties: [{ name: 'collides', value: true }],
        objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 16 }] },
      },
    ]);
  });

  test('a stair and a portal say which file, object and place they lead to', () => {
    const follow = (file: string, layer: string, type: string) => {
      const from = layerNamed(join(out, file), layer).objects!.find((each) => each.type === type)!;
      const link = propertiesOf(from);
      const { objects } = layerNamed(join(out, String(link['to:file'])), layer);
      const to = objects!.find(({ id }) => id === link['to:object'])!;
      expect([link['to:x'], link['to:y']]).toEqual([to.x + 8, to.y + 8]);
      return [link['to:file'], to.type];
    };
    expect(follow('main_floor_0.json', 'Links', 'stairs_up')).toEqual([
      'main_floor_1.json',
      'stairs_down',
    ]);
    expect(follow('main_floor_1.json', 'Entities', 'portal')).toEqual([
      'Cave_floor_0.json',
      'marker',
    ]);
    expect(readFileSync(join(out, 'main_floor_1.tmx'), 'utf8')).toContain(
      '<property name="to:file" type="file" value="Cave_floor_0.tmx"/>',
    );
  });

  test.each([
    ['folder', ['.']],
    ['worlds', ['main.world', 'Cave.world']],
  ])('its %s brings it back, with none of what was made for engines', async (_, names) => {
    const back = await saved(projectOf());
    const paths = names.map((name) => join(out, name));
    expect(cliJson('import', back, ...paths)).toMatchObject({ problems: [], leftOut: [] });
    const { project } = await loadProject(back);
    expect(project.maps.map(({ name }) => name)).toEqual(['main', 'Cave']);
    expect(entitiesOf(project)).toEqual(entitiesOf(trial));
    expect([...project.entities.values()].filter(({ hidden }) => hidden)).toEqual([]);
    expect(project.settings.kinds).toEqual(trial.settings.kinds);
    const layersOf = (source: Project) =>
      source.floor(0)!.layers.map(({ id, name, visible, opacity, offset, tint, depth, fields }) => {
        const cells: string[] = [];
        forEachCell(source.grid(0, id), (x, y, cell) => {
          const { frames, tileOffset } = source.library.get(
            source.palette.entries[tileIndex(cell)],
          )!;
          const { width, height } = frames[0];
          cells.push(
            JSON.stringify([x, y, tileFlip(cell), width, height, frames.length, tileOffset]),
          );
        });
        return { name, visible, opacity, offset, tint, depth, fields, cells: cells.sort() };
      });
    const own = layersOf(project).filter(
      ({ name }) => !/^(Floor|Walls|Stairs|water|moss)$/.test(name),
    );
    const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name);
    expect(own.sort(byName)).toEqual(layersOf(trial).sort(byName));
    for (const z of [0, 1]) expect(project.grid(z, TERRAIN)).toEqual(trial.grid(z, TERRAIN));
    // No sprite's padded tile, nor the collision tile, has become an asset.
    const looks = [...project.assets.values()].map(
      ({ type, tags, frames }) => `${type} ${frames[0].width} ${Object.keys(tags).join()}`,
    );
    expect(new Set(looks)).toEqual(new Set(['tile 16 ', 'tile 24 ']));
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
