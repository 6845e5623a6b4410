import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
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
import { ground, newProject } from '../../testing/tiledParts';
import { hasTiled } from '../../testing/tiledExport';
import { renderFloor } from '../inspecting/render';
import { withSource } from '../inspecting/source';
import { importPaths } from './importPaths';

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
