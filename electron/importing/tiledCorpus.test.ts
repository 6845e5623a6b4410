import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, cliJson, CORPUS, hasCorpus, tempDir } from '../../testing/files';
import {
  csvLayer,
  difference,
  readTrimmed,
  SHEET,
  TILESET,
  tmx,
  writeFiles,
} from '../../testing/tiled';
import { projectOf } from '../../testing/world';
import { writeNewProject } from '../storage/edit';

function mapsIn(folder: string): [name: string, map: string, reference: string][] {
  if (!hasCorpus) return [];
  const maps: Record<string, { map: string; reference?: string }> = JSON.parse(
    readFileSync(join(CORPUS, folder, 'maps.json'), 'utf8'),
  );
  return Object.entries(maps).map(([name, { map, reference = '' }]) => {
    return [name, join(CORPUS, folder, map), join(CORPUS, folder, reference)];
  });
}

async function emptyProject(): Promise<string> {
  const dir = tempDir();
  await writeNewProject(dir, projectOf(), new Map());
  return dir;
}

describe.skipIf(!hasCorpus)("other people's maps", () => {
  test.each(mapsIn('tiled'))('%s draws as Tiled draws it', async (_, map, reference) => {
    const [dir, png] = [await emptyProject(), join(tempDir(), 'floor.png')];
    expect(cliJson('import', dir, map).floors).toEqual([0]);
    cliJson('render', dir, '--floor', '0', '--tiles-only', '-o', png);
    expect(difference(readTrimmed(png), readTrimmed(reference))).toBeLessThanOrEqual(2);
  });

  test.each(mapsIn('tiled-unsupported'))('the %s map is refused by name', async (name, map) => {
    const { status, stderr } = cli('import', await emptyProject(), map);
    expect(status).toBe(1);
    expect(stderr).toContain(`${name} maps are not supported`);
  });
});

test('the command line lists what it left out, on stderr and in its JSON', async () => {
  const text = tmx(`${TILESET}${csvLayer('a', [[1]], 'parallaxx="2"')}`);
  const map = writeFiles({ 'MAP.TMX': text, 'sheet.png': SHEET });
  const { status, stdout, stderr } = cli(
    'import',
    await emptyProject(),
    map,
    '--floor=-2',
    '--json',
  );
  expect(status).toBe(0);
  expect(stderr).toContain('parallax: layer "a"');
  expect(JSON.parse(stdout)).toMatchObject({
    floors: [-2],
    leftOut: [{ message: 'parallax: layer "a"' }],
  });
});
