import { createImage, pixelsOf } from '@shared/image/image';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../testing/files';
import { readPng } from '../../testing/pack';
import { encodePng } from '../images/png';

/** Each of the nine tiles is one colour, whose red is `first` and its place. */
function sheet(path: string, first: number, columns = 3): string {
  const image = createImage(columns * 16, 48);
  const pixels = pixelsOf(image);
  for (let y = 0; y < 48; y++)
    for (let x = 0; x < image.width; x++)
      pixels[y * image.width + x] = 0xff000000 + first + (y >> 4) * 3 + (x >> 4);
  writeFileSync(path, encodePng(image));
  return path;
}

test('import --layout builds a set that reaches the pack, and follows its file', () => {
  const dir = tempDir();
  const [game, pack, png] = ['game', 'game.pack', 'out.png'].map((name) => join(dir, name));
  cli('new', game);
  writeFileSync(join(dir, 'map.txt'), '.....\n.###.\n.....\n');
  cli('import', game, join(dir, 'map.txt'));
  const flags = ['--grid', '16x16', '--layout', '3x3'];
  const { assets } = cliJson('import', game, sheet(join(dir, 'stone.png'), 10), ...flags);
  expect(assets.filter(({ type }: { type: string }) => type === 'wall')).toHaveLength(47);

  /** The quarters of the wall's west end, in reading order. */
  function westEnd(): number[] {
    expect(cli('export', game, '-o', pack, '--force').status).toBe(0);
    expect(cli('render', pack, '-o', png).status).toBe(0);
    const image = readPng(readFileSync(png));
    return [20, 28].flatMap((y) => [20, 28].map((x) => image.data[(y * image.width + x) * 4]));
  }
  expect(westEnd()).toEqual([10, 10, 16, 16]);
  sheet(join(game, assets[0].file), 50);
  expect(westEnd()).toEqual([50, 50, 56, 56]);

  const wide = cli('import', game, sheet(join(dir, 'wide.png'), 90, 4), ...flags);
  expect(wide.status).toBe(1);
  expect(wide.stderr).toMatch(/wide\.png.*3×3 tiles, not a block of 4×3/);
  expect(cli('import', game, png, '--layout', 'round').stderr).toContain('rpg-maker');
});
