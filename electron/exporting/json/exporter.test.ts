import { transact } from '@shared/document/transaction';
import { plainSchemas } from '@shared/formats/plain/schemas';
import { copyPixels, createImage } from '@shared/image/image';
import { TERRAIN } from '@shared/world/floor';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { trialProject } from '../../../testing/engines';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { Art, FROZEN_PROJECT_2, readPng, speckled } from '../../../testing/pack';
import { SAMPLE } from '../../../testing/sample';
import { difference } from '../../../testing/tiled';
import { projectOf } from '../../../testing/world';
import { editProject } from '../../storage/edit';

function exported(dir: string, ...flags: string[]) {
  const out = join(tempDir(), 'plain');
  const { files } = cliJson('export', dir, '--format', 'json', '-o', out, ...flags);
  const read = (file: string) => JSON.parse(readFileSync(join(out, file), 'utf8'));
  const game = read('game.json');
  /** Cuts a frame out as TexturePacker's form says. */
  const frameOf = (atlas: string, name: string) => {
    const { frames, meta } = read(`${atlas}.json`);
    const { frame, spriteSourceSize: inset, sourceSize } = frames[name];
    const image = createImage(sourceSize.w, sourceSize.h);
    const area = { ...frame, width: frame.w, height: frame.h };
    copyPixels(readPng(readFileSync(join(out, meta.image))), area, image, inset.x, inset.y);
    return image;
  };
  const assetNamed = (name: string) =>
    game.assets.find((asset: { name: string }) => asset.name === name);
  return { out, files: files as string[], read, game, frameOf, assetNamed };
}

test.each([SAMPLE, FROZEN_PROJECT_2])(
  'the files of %s hold what their schemas say and no more, the same each time',
  (dir) => {
    const { game, read, files } = exported(dir, '--force');
    // Zod drops a key of this name.
    const renamed = JSON.parse(JSON.stringify(game).replaceAll('__proto__', 'proto'));
    expect(plainSchemas.game.parse(renamed)).toEqual(renamed);
    for (const { file } of game.maps.flatMap((map: { floors: object[] }) => map.floors))
      expect(plainSchemas.floor.parse(read(file))).toEqual(read(file));
    const bytes = (paths: string[]) => paths.map((path) => readFileSync(path, 'latin1'));
    expect(bytes(exported(dir, '--force').files)).toEqual(bytes(files));
    expect(bytes(files).join()).not.toMatch(/secret|stamp_copy/);
  },
);

describe('a game', () => {
  let plain: ReturnType<typeof exported>;
  beforeAll(async () => void (plain = exported(await trialProject())));

  test('has its collision, void and water included, and its links', () => {
    const { collision, links, bounds } = plain.read('maps/main/floor_0.json');
    const row = (y: number) =>
      collision[0].cells
        .slice((y - bounds.y) * bounds.width)
        .slice(-bounds.x, 12 - bounds.x)
        .join('');
    expect([3, 6].map(row)).toEqual(['100110000001', '111111111111']);
    expect(links).toMatchObject([
      { by: 'stairs', cells: { x: 6, y: 1 }, to: { map: 'main', z: 1, x: 6, y: 1 } },
    ]);
    expect(plain.read('maps/main/floor_1.json').links[1]).toMatchObject({
      by: 'portal',
      to: { map: 'Cave', z: 0, x: 2, y: 2 },
    });
    expect(plain.game.start).toEqual({ map: 'main', z: 0, x: 1, y: 1 });
  });

  test('has entities with their defaults, and their logic parsed', () => {
    const { entities } = plain.read('maps/main/floor_0.json');
    const find = (kind: string) =>
      entities.findLast((entity: { kind: string }) => entity.kind === kind);
    expect(find('chest')).toMatchObject({
      solid: true,
      fields: { text: 'Five "coins"' },
      logic: {
        on: 'use',
        needs: [{ name: 'red_key', least: 1, most: 65_535 }],
        does: [{ name: 'coins', op: 'add', amount: 5 }],
      },
    });
    expect(find('prop').fields).toEqual({ solid: false, variant: 'barrel' });
  });

  test('has a tile for a terrain with no art, and only the art that can be matched under its types', () => {
    const { atlas, name } = plain.assetNamed('#22aa55');
    expect([...plain.frameOf(atlas, name).data.subarray(0, 4)]).toEqual([0x22, 0xaa, 0x55, 255]);
    expect(plain.game.types.tile).toEqual(['flame', 'rug', 'tree']);
  });
});

test('art alone is packed with no map: exact, trimmed, shared, and each animation in one atlas', async () => {
  const art = new Art().scatter(150, 'prop', 90, 128);
  const padded = createImage(20, 20);
  copyPixels(speckled(5, 7, 1), { x: 0, y: 0, width: 5, height: 7 }, padded, 3, 4);
  const pictures = new Map([
    ['__proto__', [padded, createImage(20, 20), padded]],
    ['__proto__.2', [speckled(3, 3, 2)]],
    ['wide', [1, 2, 3, 4].map((seed) => speckled(700, 700, seed))],
  ]);
  for (const [name, images] of pictures) art.add(name, 'tile', images);
  const { dir } = await art.save();
  const { game, read, frameOf, assetNamed } = exported(dir);
  expect([game.start, game.assets.length, game.atlases.length > 2]).toEqual([null, 153, true]);
  for (const [name, images] of pictures) {
    const { atlas, frames } = assetNamed(name);
    const names = frames.map((frame: { name: string }) => frame.name);
    expect(images.map((image, at) => difference(frameOf(atlas, names[at]), image))).toEqual(
      images.map(() => 0),
    );
    if (images.length > 1)
      expect(new Map(Object.entries(read(`${atlas}.json`).animations)).get(name)).toEqual(names);
  }
  const frames = new Map<string, object>(
    Object.entries(read(`${assetNamed('__proto__').atlas}.json`).frames),
  );
  expect(frames.get('__proto__')).toMatchObject({
    trimmed: true,
    frame: { w: 5, h: 7 },
    pivot: { x: 0.05, y: 0.1 },
  });
  expect(frames.get('__proto__.3')).toEqual(frames.get('__proto__'));
});

test('a second export writes only the files that change', async () => {
  const dir = await trialProject();
  const { out, files } = exported(dir);
  const before = files.map((file) => statSync(file).ino);
  cliJson('tag', dir, 'rug', 'facing=90');
  cliJson('export', dir, '--format', 'json', '-o', out);
  expect(files.filter((file, at) => statSync(file).ino !== before[at])).toEqual([
    join(out, 'game.json'),
  ]);
});

test('a map with no hero start is still refused', async () => {
  const { dir } = await new Art().save(projectOf([['..']]));
  expect(cli('export', dir, '--format', 'json', '-o', tempDir())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no-hero-start'),
  });
});

test('starter art follows the tile size, a scattered floor comes in chunks, and a name stays in its folder', async () => {
  const dir = await trialProject();
  const small = exported(dir).assetNamed('starter_head_right').frames[0];
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      tx.updateSettings({ tileSize: 32 });
      tx.put('maps', { ...project.maps[0], name: '../up' });
      tx.setCell(1, TERRAIN, 900_000, -900_000, 2);
    }),
  );
  const { out, game, read, assetNamed } = exported(dir);
  expect(assetNamed('starter_head_right').frames[0]).toMatchObject({
    width: small.width * 2,
    pivot: { x: small.pivot.x * 2 },
  });
  expect(readdirSync(join(out, 'maps'))).toEqual(['.._up', 'Cave']);
  expect(read(game.maps[0].floors[1].file).terrain).toMatchObject([
    { x: 900_000, y: -900_000, width: 16 },
    { x: 0, y: 0 },
  ]);
});
