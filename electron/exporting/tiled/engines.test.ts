import type { Project } from '@shared/document/project';
import { cropImage, visibleBounds } from '@shared/image/image';
import { overlaps, type Rect } from '@shared/math/geometry';
import { forEachCell } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { tileFlip, tileIndex } from '@shared/world/tiles';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { rendered, trialProject } from '../../../testing/engines';
import { cliJson, tempDir } from '../../../testing/files';
import {
  difference,
  propertiesOf,
  readJsonMap,
  readTrimmed,
  runTiled,
} from '../../../testing/tiled';
import { collisionOf, layerNamed, hasTiled, saved, entitiesOf } from '../../../testing/tiledExport';
import { projectOf } from '../../../testing/world';
import { loadProject } from '../../storage/load';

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
