import { createImage } from '@shared/image/image';
import { textMapImporter } from '@shared/importers/textMap/importer';
import { BASE_TERRAINS } from '@shared/world/terrain';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { encodePng } from '../images/png';
import { readProjectImage } from '../images/read';
import { readFiles } from './read';

const SIZE = 300 * 2 ** 20;

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const readFileSync = (path: string, options?: BufferEncoding) => {
    if (real.statSync(path).size > 2 ** 20) throw new Error('it was read whole');
    return real.readFileSync(path, options);
  };
  return { ...real, default: real, readFileSync };
});

/** Writes a file that starts like this. The rest is a hole, which takes no room on the disk. */
function huge(dir: string, name: string, start: string | Uint8Array): string {
  fs.writeFileSync(join(dir, name), start);
  fs.truncateSync(join(dir, name), SIZE);
  return join(dir, name);
}

async function refusalOf(path: string): Promise<unknown> {
  const files = [{ path, bytes: SIZE, folders: [], named: true }];
  return (
    await readFiles({
      files,
      choices: {},
      terrains: BASE_TERRAINS,
      tileSize: 16,
      root: dirname(path),
    })
  )[0];
}

const vastPng = Buffer.from(encodePng(createImage(1, 1)));
vastPng.writeUInt32BE(60_000, 16);

test.each([
  ['nonsense', 'no format at all', 'this is not a PNG'],
  ['a text map', '####\n#..#\n', 'limit of 256 MB'],
  ['a sheet', '{"frames": [{"frame": ', 'limit of 256 MB'],
  ['other JSON', '{"rows": [', 'not a sprite sheet or a map'],
  ['an image', vastPng, '60000×1 pixels'],
])('300 MB of %s is refused unread', async (_, start, reason) => {
  const file = huge(tempDir(), 'huge', start);
  expect(await refusalOf(file)).toMatchObject({ file, message: expect.stringContaining(reason) });
});

test('so is nonsense in the place of a tileset, or of art in a project', async () => {
  const dir = tempDir();
  huge(dir, 'huge', 'no format at all');
  const map =
    '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="huge"/></map>';
  fs.writeFileSync(join(dir, 'map.tmx'), map);
  expect(JSON.stringify(await refusalOf(join(dir, 'map.tmx')))).toContain('is not a Tiled tileset');
  await expect(readProjectImage(dir, 'huge')).rejects.toThrow('huge: this is not a PNG');
});

test('a text map has its cells counted as it streams by, less the spaces that end its rows', () => {
  const check = (row: string) => () => {
    const line = Buffer.from(`${row}\r\n`);
    const stream = () => new Array<Uint8Array>(130).fill(line);
    textMapImporter.checkSize!({ path: 'map.txt', size: 130 * line.length, ends: line, stream });
  };
  expect(check('#'.padStart(2 ** 20))).toThrow(/map\.txt.*129.*more than 134217728 cells/);
  expect(check('#'.padEnd(2 ** 20))).not.toThrow();
});
