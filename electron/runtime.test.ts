import { transact } from '@shared/document/transaction';
import { hashCell } from '@shared/math/random';
import { chunkKeysIn } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cliJson, ROOT, tempDir } from '../testing/files';
import { Art, FROZEN_PACK, packOf, SAMPLE } from '../testing/pack';
import * as runtime from './runtime';
import { loadProject } from './storage/load';

const page = readFileSync(join(ROOT, 'docs/runtime.md'), 'utf8');

test("the runtime page's examples print what the page says, from the built package", () => {
  const dir = tempDir();
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(ROOT, join(dir, 'node_modules/undercroft'), 'junction');
  cliJson('export', SAMPLE, '-o', join(dir, 'game.pack'));
  const examples = [...page.matchAll(/```js\n([^]*?)```[^]*?```text\n([^]*?)```/g)];
  expect(examples).toHaveLength(2);
  for (const [, example, output] of examples) {
    writeFileSync(join(dir, 'example.mjs'), example);
    expect(execFileSync(process.execPath, ['example.mjs'], { cwd: dir, encoding: 'utf8' })).toBe(
      output,
    );
  }
});

test('the public names are these, and the page tells of each', () => {
  const names = Object.keys(runtime).sort();
  expect(names).toEqual([
    ...[
      'DrawList',
      'Flip',
      'InputError',
      'Simulation',
      'Terrain',
      'areaOf',
      'buildLoaded',
      'createImage',
    ],
    ...[
      'drawActors',
      'drawEntities',
      'drawGround',
      'facingOf',
      'fieldsOf',
      'kindOf',
      'openPack',
      'paintToImage',
    ],
    ...['pixelRect', 'spriteImage'],
  ]);
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test("the browser's build imports nothing", () => {
  expect(readFileSync(join(ROOT, 'dist/runtime/index.js'), 'utf8')).not.toMatch(
    /^import |\brequire\(/m,
  );
});

test('a pack opens from a path, a file URL or a buffer', async () => {
  const path = join(tempDir(), 'a game#1.pack');
  copyFileSync(FROZEN_PACK, path);
  const bytes = new Uint8Array(readFileSync(path));
  for (const input of [path, pathToFileURL(path), bytes, bytes.buffer]) {
    const pack = await runtime.openPack(input);
    await pack.prefetchHero();
    await pack.close();
    await expect(pack.world.load(0)).rejects.toThrow('the pack is closed');
  }
  await expect(runtime.openPack(`${path}.gone`)).rejects.toThrow(
    /gone: cannot be read: no such file/,
  );
});

test('the first frame reads under 5% of a pack with 5,000 more sprites and a 1024×1024 floor', async () => {
  const dir = join(tempDir(), 'sample');
  cpSync(SAMPLE, dir, { recursive: true });
  const { project } = await loadProject(dir);
  const art = new Art().scatter(5000, 'prop', 16, 96);
  for (const [file, bytes] of art.files) writeFileSync(join(dir, file), bytes);
  transact(project, (tx) => {
    for (const asset of art.assets) tx.put('assets', asset);
    for (const key of chunkKeysIn({ x: 0, y: 0, width: 1024, height: 1024 })) {
      const cells = new Uint8Array(256).map((_, i) =>
        hashCell(1, key, i >> 2) % 5 ? Terrain.Floor : Terrain.Wall,
      );
      tx.setChunk(3, TERRAIN, key, cells);
    }
  });
  const bytes = await packOf({ dir, project });

  let read = 0;
  const pack = await runtime.openPack({
    name: 'counted',
    read: async (offset, length) => ((read += length), bytes.subarray(offset, offset + length)),
  });
  await pack.prefetchHero();
  const game = await runtime.Simulation.create(pack.world);
  const view = { x: 0, y: 2, width: 17, height: 9 };
  const frame = await runtime.buildLoaded(pack, (list) => {
    runtime.drawGround(list, game.hero.z, view);
    runtime.drawActors(list, game, view);
  });
  expect(frame.items.length).toBeGreaterThan(17 * 9);
  expect(frame.waiting.size).toBe(0);
  expect(read / bytes.length).toBeLessThan(0.05);
});
