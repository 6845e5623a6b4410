// A version 1 project whose own kinds and types are named as later built-in things are: chest, switch,
// portal, light, water, sound, room and note. Beside it lies what the release made of it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { cli, cliJson, ROOT, tempDir } from '../../testing/files';
import { readPng, SAMPLE, takeApart } from '../../testing/pack';
import { treeOf } from '../../testing/storage';
import { RECORD_FILE } from '../outputs/record';

const FROZEN = join(ROOT, 'testing/fixtures/v1/namesakes');
const MOVES = 'right:140,attack:1,wait:9';

const frozen = (name: string): Buffer => readFileSync(join(FROZEN, name));
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const sources = {
  'the project': join(FROZEN, 'project'),
  'the project, saved in version 2': '',
  "the release's pack": join(FROZEN, 'game.pack'),
};
const [asFrozen, asSaved, asPack] = Object.keys(sources) as (keyof typeof sources)[];

beforeAll(() => {
  cpSync(sources[asFrozen], (sources[asSaved] = tempDir()), { recursive: true });
  expect(cliJson('format', sources[asSaved]).version).toBe(2);
});

describe.each([asFrozen, asSaved, asPack])('%s', (name) => {
  test('draws as it did', () => {
    const out = join(tempDir(), 'floor.png');
    cliJson('render', sources[name], '-o', out);
    expect(readPng(readFileSync(out))).toEqual(readPng(frozen('floor_0.png')));
  });

  test('plays as it did', () => {
    const { stdout } = cli('simulate', sources[name], '--moves', MOVES, '--trace');
    expect(linesOf(stdout)).toMatchObject(linesOf(frozen('trace.jsonl').toString()));
  });
});

test("another project's export replaces what the release exported", () => {
  const out = tempDir();
  cpSync(FROZEN, out, { recursive: true });
  cliJson('export', SAMPLE, '--format', 'tiled', '-o', join(out, 'tiled'));
  cliJson('export', SAMPLE, '--format', 'hha', '-o', join(out, 'game.hha'));
  for (const file of ['tiled/tiles_16x16.png', 'game.h'])
    expect(readFileSync(join(out, file)).equals(frozen(file)), file).toBe(false);
});

describe.each([asFrozen, asSaved])('%s', (name) => {
  test('exports as it did, in every format', () => {
    const out = tempDir();
    cliJson('export', sources[name], '-o', join(out, 'game.pack'));
    cliJson('export', sources[name], '--format', 'hha', '-o', join(out, 'game.hha'));
    const pack = readFileSync(join(out, 'game.pack'));
    const parts = takeApart(pack);
    // All that it has gained since.
    delete parts.index.definitions;
    expect([pack.readUInt32LE(4), parts]).toEqual([1, takeApart(frozen('game.pack'))]);
    for (const file of ['game.hha', 'game.h'])
      expect(readFileSync(join(out, file)).equals(frozen(file)), file).toBe(true);
    cliJson('export', sources[name], '--format', 'tiled', '-o', join(out, 'tiled'));
    const [ours, theirs] = [join(out, 'tiled'), join(FROZEN, 'tiled')];
    // A PNG's bytes depend on the build of zlib.
    const contents = (dir: string) =>
      Object.entries(treeOf(dir))
        .filter(([file]) => file !== RECORD_FILE)
        .map(([file, text]) => [
          file,
          file.endsWith('.png') ? readPng(Buffer.from(text, 'latin1')) : text,
        ]);
    expect(contents(ours)).toEqual(contents(theirs));
  });
});
