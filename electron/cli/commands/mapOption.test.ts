import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { plant } from '../../../testing/storage';

function world() {
  const folder = tempDir();
  const dir = join(folder, 'world');
  cliJson('new', dir);
  plant(folder, 'town.txt', '.@..');
  plant(folder, 'cave.txt', 'floor 0\n#####\n#..@#\n#####\nfloor 1\n##');
  cliJson('import', dir, join(folder, 'town.txt'));
  cliJson('import', dir, join(folder, 'cave.txt'), '--map', 'cave');
  return { folder, dir };
}

describe('--map', () => {
  it('reads each map of a project and of its pack', () => {
    const { folder, dir } = world();
    const pack = join(folder, 'game.pack');
    cliJson('export', dir, '-o', pack);
    for (const source of [dir, pack]) {
      const { floors, maps, assets } = cliJson('inspect', source);
      expect(maps).toMatchObject([
        { name: 'main', floors: [{ z: 0, entities: 1, bounds: { width: 4 } }] },
        {
          name: 'cave',
          floors: [
            { z: 0, entities: 1, bounds: { width: 5 } },
            { z: 1, entities: 0 },
          ],
        },
      ]);
      expect([floors, assets[0].kind]).toEqual([maps[0].floors, 'sprite']);

      const play = (...flags: string[]) =>
        cliJson('simulate', source, '--moves', 'wait:1', ...flags);
      expect(play()).toMatchObject({ map: 'main', x: 1.5 });
      expect(play('--map', 'CAVE')).toMatchObject({ map: 'cave', x: 3.5 });

      const png = join(folder, 'floor.png');
      expect(cliJson('render', source, '--map', 'cave', '--floor', '1', '-o', png).width).toBe(32);
      const { status, stderr } = cli('render', source, '--map', 'cove', '-o', png);
      expect(status).toBe(1);
      expect(stderr).toContain(`${source}: there is no map "cove" (there are: main, cave)`);
    }
  });

  it('exports one map as if it were the only one', () => {
    const { folder, dir } = world();
    const [pack, tiled] = [join(folder, 'cave.pack'), join(folder, 'tiled')];
    expect(cliJson('export', dir, '--map', 'cave', '-o', pack).pack.version).toBe(1);
    expect(cliJson('simulate', pack, '--moves', 'wait:1')).toMatchObject({ map: 'cave', x: 3.5 });
    cliJson('export', dir, '--map', 'cave', '--format', 'tiled', '-o', tiled);
    expect(readdirSync(tiled).filter((name) => name.endsWith('.tmx'))).toEqual([
      'floor_0.tmx',
      'floor_1.tmx',
    ]);
  });

  it('generates the same dungeon in a new map, and leaves the others alone', () => {
    const { folder, dir } = world();
    const before = cliJson('inspect', dir).maps;
    const picture = (project: string, ...flags: string[]) => {
      expect(
        cliJson('generate', project, '--seed', '7', '--clear', ...flags).replacedFloors,
      ).toEqual([]);
      cliJson('render', project, '-o', join(folder, 'floor.png'), ...flags);
      return readFileSync(join(folder, 'floor.png'));
    };
    cliJson('new', join(folder, 'alone'));
    expect(picture(dir, '--map', 'crypt').equals(picture(join(folder, 'alone')))).toBe(true);
    expect(cliJson('inspect', dir).maps).toEqual([
      ...before,
      expect.objectContaining({ name: 'crypt' }),
    ]);
  });
});
