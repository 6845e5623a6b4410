import { transact } from '@shared/document/transaction';
import { hashCell } from '@shared/math/random';
import { chunkKeysIn } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { cliJson, gameFolder, ROOT, tempDir } from '../testing/files';
import { Art, FROZEN_PACK, FROZEN_PROJECT_2, packOf } from '../testing/pack';
import { sampleCopy } from '../testing/sample';
import * as runtime from './runtime';
import { loadProject } from './storage/load';

const page = readFileSync(join(ROOT, 'docs/runtime.md'), 'utf8');

test("the runtime page's examples print what the page says, from the built package", () => {
  const dir = gameFolder();
  cliJson('export', join(ROOT, 'assets/sample'), '-o', join(dir, 'game.pack'));
  const howTo = readFileSync(join(ROOT, 'docs/how-to/load-a-pack.md'), 'utf8');
  const examples = [...howTo.matchAll(/```js\n([^]*?)```[^]*?```text\n([^]*?)```/g)];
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
  expect(names.join(' ')).toBe(
    'Cues DrawList Flip InputError Lighting Particles Simulation SoundPicker Terrain areaOf buildLoaded createImage drawActors drawCharacter ' +
      'drawEntities drawGround drawTerrain drawTileLayer facingOf fieldsOf kindOf lightOf loopsAt openPack paintLight paintToImage ' +
      'pixelRect spriteImage',
  );
  const pages =
    page +
    ['sound', 'light', 'particles']
      .map((name) => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8'))
      .join();
  expect(names.filter((name) => !pages.includes(name))).toEqual([]);
});

function bundled(names: string) {
  const stdin = {
    contents: `export ${names} from 'undercroft/runtime';`,
    resolveDir: gameFolder(),
  };
  const options = { bundle: true, minify: true, write: false, metafile: true } as const;
  const { outputFiles, metafile } = buildSync({ ...options, stdin, format: 'esm' });
  return { bytes: outputFiles[0].contents.length, inputs: Object.keys(metafile.inputs) };
}

test("the browser's build needs no other package, and a game's bundle holds only what it uses", () => {
  expect(bundled('*').inputs.filter((input) => !input.includes('dist/runtime/'))).toEqual([
    '<stdin>',
  ]);
  expect(bundled('{ facingOf }').bytes).toBeLessThan(2000);
  expect(bundled('{ openPack }').bytes).toBeLessThan(60_000);
});

test('with the constants, a misspelt name fails to compile', () => {
  const dir = gameFolder();
  const flags = ['-o', join(dir, 'game.pack'), '--constants', join(dir, 'names.ts'), '--force'];
  cliJson('export', FROZEN_PROJECT_2, ...flags);
  const wrong = [
    "pack.match({ type: 'haed' })",
    "pack.match({ type: 'head', tags: { facng: 0 } })",
    "pack.match({ type: 'head', tags: { theme: 'crpyt' } })",
    "pack.match({ type: 'head', weights: { them: 2 } })",
    "pack.parts('herro')",
    "pack.inMap('The lak')",
    "entity.kind === 'batt'",
    "entity.kind === 'bat' && pack.fields(entity).levl",
    "entity.kind === 'bat' && pack.fields(entity).mood === 'crass'",
    "view.addCharacter('heor', entity)",
    "view.show({ map: 'Cript', z: 0 })",
    "view.addCharacter('hero', entity).tags = { them: 'crypt' }",
    'Variable.coin',
    'Enum.mood.happy',
  ];
  writeFileSync(
    join(dir, 'game.ts'),
    `import { DrawList, openPack, type Pack } from 'undercroft/runtime';
     import { DungeonView } from 'undercroft/pixi';
     import { Enum, Variable, type Game } from './names';
     const pack = await openPack<Game>('game.pack');
     const view = new DungeonView(null!, pack);
     view.addCharacter('hero', { x: 0, y: 0 }).state = 'walk';
     const loose: Pack = pack;
     new DrawList(pack.inMap('The lake'));
     pack.match({ type: 'head', tags: { facing: 0, theme: 'wet cave' }, weights: { theme: 2 } });
     loose.match({ type: String(Variable.coins), tags: { any: 'thing' } });
     for (const entity of await pack.entities()) {
       if (entity.kind === 'bat' && pack.fields(entity).mood === Enum.mood.calm) pack.fields(entity).speed.toFixed();
       ${wrong.map((line) => `// @ts-expect-error\n${line};`).join('\n')}
     }`,
  );
  const options = { strict: true, types: [], skipLibCheck: true, target: ts.ScriptTarget.ES2022 };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([join(dir, 'game.ts')], options));
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
  ).toEqual([]);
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
  const dir = sampleCopy();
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
