// A version 1 project whose own kinds and types are named as later built-in things are: chest, switch,
// portal, light, water, sound, room and note. Beside it lies what the release made of it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyPixels, createImage } from '@shared/image/image';
import { cli, cliJson, ROOT, tempDir } from '../../testing/files';
import { readPng, takeApart } from '../../testing/pack';
import { SAMPLE } from '../../testing/sample';
import { readJsonMap as readMap, type JsonMap } from '../../testing/tiled';

const FROZEN = join(ROOT, 'testing/fixtures/v1/namesakes');
const MOVES = 'right:140,attack:1,wait:9';

const frozen = (name: string): Buffer => readFileSync(join(FROZEN, name));
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A tile's pixels, hung from the bottom left of a cell. */
function tileOf(dir: string, { tilesets }: JsonMap, gid: number): string {
  const set = tilesets.findLast(({ firstgid }) => firstgid <= gid)!;
  const { tilewidth: width, tileheight: height, columns } = set;
  const id = gid - set.firstgid;
  const at = {
    x: 1 + (id % columns) * (width + 2),
    y: 1 + Math.floor(id / columns) * (height + 2),
  };
  const cell = createImage(16, 16);
  copyPixels(
    readPng(readFileSync(join(dir, set.image))),
    { ...at, width, height },
    cell,
    0,
    16 - height,
  );
  return Buffer.from(cell.data).toString('base64');
}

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
  test('exports as it did, as a pack and for Handmade Hero', () => {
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
  });

  test("keeps all that the release's Tiled maps said", () => {
    const out = tempDir();
    cliJson('export', sources[name], '--format', 'tiled', '-o', out);
    for (const file of ['floor_0.json', 'floor_1.json']) {
      const [ours, theirs] = [out, join(FROZEN, 'tiled')].map((dir) => readMap(join(dir, file)));
      const { width, height, infinite, properties } = theirs;
      expect(ours).toMatchObject({ width, height, infinite });
      expect(ours.properties).toEqual(expect.arrayContaining(properties));
      const names = theirs.layers.map((layer) => layer.name);
      const kept = ours.layers.filter((layer) => names.includes(layer.name));
      expect(kept).toMatchObject(
        theirs.layers.map(({ name, data, objects }) => ({
          name,
          ...(objects && {
            objects: objects.map(({ gid, properties, ...object }) => ({
              ...object,
              ...(gid && { gid: expect.any(Number) }),
              properties: expect.arrayContaining(properties),
            })),
          }),
          ...(data && { data: data.map((gid) => gid && expect.any(Number)) }),
        })),
      );
      const tiles = (dir: string, map: JsonMap, layers: JsonMap['layers']) =>
        layers.flatMap(({ data, objects = [] }) =>
          (data ?? objects.map(({ gid }) => gid)).map((gid) => gid && tileOf(dir, map, gid)),
        );
      expect(tiles(out, ours, kept)).toEqual(tiles(join(FROZEN, 'tiled'), theirs, theirs.layers));
    }
  });
});

test("the release's Tiled maps still import", () => {
  const dir = join(tempDir(), 'back');
  cliJson('new', dir);
  expect(cliJson('import', dir, join(FROZEN, 'tiled'))).toMatchObject({ problems: [] });
  const layers = ['Floor', 'Walls', 'Stairs'];
  expect(cliJson('inspect', dir).maps[0].floors).toMatchObject([
    { z: 0, entities: 12, layers, bounds: { x: 0, y: 0, width: 14, height: 5 } },
    { z: 1, entities: 0, layers, bounds: { x: 11, y: 0, width: 4 } },
  ]);
});
