import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { transact } from '@shared/document/transaction';
import { hhaFrames } from '@shared/formats/hha';
import { createImage } from '@shared/image/image';
import { cConstants, hhaHeader, typeScriptConstants } from '@shared/pack/constants';
import { cli, ROOT, tempDir } from '../../../testing/files';
import { Art, speckled } from '../../../testing/pack';
import { asset, projectOf } from '../../../testing/world';

const hasCompiler = spawnSync('cc', ['--version']).status === 0;

function runC(dir: string, source: string, ...args: string[]): string {
  const program = join(dir, 'program');
  execFileSync('cc', [
    '-std=c99',
    '-Wall',
    '-Werror',
    '-pedantic',
    '-I',
    dir,
    source,
    '-o',
    program,
  ]);
  return execFileSync(program, args, { encoding: 'utf8' });
}

test.skipIf(!hasCompiler)('a C program finds the right head for each facing', async () => {
  const art = new Art().scatter(2, 'prop', 4, 9);
  [0, 90, 180, 270].forEach((facing, index) => {
    const image = createImage(4 + index, 8);
    image.data.set([200, 100, 50, 64], 7 * image.width * 4);
    art.add(`head_${facing}`, 'head', [image], { tags: { facing, state: 'idle' } });
  });
  art.add('stand_in', 'head', [speckled(3, 3, 9)], { starter: true });
  art.add('tagged', 'prop', [speckled(3, 3, 8)], { tags: { color: 'red' } });
  const project = projectOf([], art.assets);
  transact(project, (tx) => tx.updateSettings({ hhaTypeIds: { head: 1 } }));
  const out = tempDir();
  const file = join(out, 'game.hha');
  const { status, stderr } = cli(
    'export',
    (await art.save(project)).dir,
    '-o',
    file,
    '--format',
    'hha',
  );
  expect(status).toBe(0);
  expect(stderr.match(/^warning.*/gm)).toEqual([
    expect.stringMatching(/"prop" is partly tagged: "color"/),
  ]);
  expect(readFileSync(join(out, 'game.h'), 'utf8')).toMatch(
    /HHA_TYPE_FLOOR = 2,[^]*HHA_TYPE_HEAD = 1,[^]*HHA_TAG_FACING = 2,/,
  );
  const found = runC(
    out,
    join(ROOT, 'testing/fixtures/best_head.c'),
    file,
    '10',
    '100',
    '200',
    '280',
    '350',
  );
  expect(found.trim().split(/\r?\n/)).toEqual(
    ['4x8 0.25', '5x8 0.20', '6x8 0.17', '7x8 0.14', '4x8 0.25'].map(
      (start) => `${start},0.75 25,50,100,64`,
    ),
  );
});

test('frames of an animation follow each other, numbered by a tag', () => {
  const still = asset('b', 'prop');
  const { settings, library } = projectOf(
    [],
    [{ ...asset('a', 'prop'), frames: [...still.frames, ...still.frames] }, still],
  );
  const id = Number(/HHA_TAG_ANIMATION_FRAME = (\d+)/.exec(hhaHeader({ settings, library }))![1]);
  expect(hhaFrames(settings, library).map(({ tags }) => tags)).toEqual([
    [[id, 0]],
    [[id, 1]],
    [[id, 0]],
  ]);
});

test('two types with one id are refused', () => {
  const { settings, library } = projectOf();
  expect(() => hhaFrames({ ...settings, hhaTypeIds: { head: 4, cape: 4 } }, library)).toThrow(
    /"cape" and "head" have the same/,
  );
});

describe('generated code survives any name', () => {
  const names = [
    'a b',
    'a_b',
    'A-B',
    'a_b_2',
    '__proto__',
    'constructor',
    '9',
    'é',
    '壁',
    '床',
    '*/ "\\\n??/',
    'animation_frame',
    '\u2028',
  ];
  const { settings, library } = projectOf();
  const tags = names.map((name) => ({ name, kind: 'choice' as const, values: names }));
  const fields = names.map((name) => ({
    name,
    type: 'choice' as const,
    default: name,
    enum: name,
  }));
  const defined = {
    kinds: names.map((name) => ({ name, fields })),
    enums: names.map((name) => ({ name, options: names })),
    variables: names.map((name) => ({ name })),
  };
  const maps = names.map((name, order) => ({ id: name, name, order }));
  const world = { settings: { ...settings, types: names, tags, ...defined }, library, maps };

  test('TypeScript', () => {
    const { code } = transformSync(typeScriptConstants(world), {
      loader: 'ts',
      format: 'iife',
      globalName: 'made',
    });
    const { AssetType, Tag, TagValue, MapName, Enum } = new Function(`${code}; return made`)();
    for (const table of [AssetType, Tag, TagValue['__proto__'], MapName, Enum['__proto__']]) {
      expect(new Map(Object.entries(table))).toEqual(new Map(names.map((name) => [name, name])));
    }
  });

  test.skipIf(!hasCompiler)('C, with both headers in one file', () => {
    const dir = tempDir();
    const constants = cConstants(world);
    const prints = constants.match(/UC_TYPE_\w*/g)!.map((name) => `printf("%s|", ${name});`);
    writeFileSync(
      join(dir, 'main.c'),
      `#include <stdio.h>\n${constants}${hhaHeader(world)}int main(void) { ${prints.join('')} }\n`,
    );
    expect(runC(dir, join(dir, 'main.c')).split('|')).toEqual([...names, '']);
  });
});
