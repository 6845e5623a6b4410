import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FileSprites } from '@shared/assets/fileSprites';
import { spriteImage } from '@shared/assets/sprite';
import { transact } from '@shared/document/transaction';
import { buildLoaded } from '@shared/draw/drawList';
import { paintToImage } from '@shared/draw/software';
import { copyPixels, createImage, cropImage, type Image } from '@shared/image/image';
import { grow } from '@shared/math/geometry';
import { openPack } from '@shared/pack/pack';
import { traceOutlines } from '@shared/sim/outline';
import { createLayer, TERRAIN, THEME } from '@shared/world/floor';
import { terrainAt, type Scene } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { tempDir } from '../../testing/files';
import { Art, packOf, speckled, takeApart } from '../../testing/pack';
import { entity, pixelAt, projectOf, solidImage } from '../../testing/world';
import { encodePng } from '../images/png';
import { readProjectImage } from '../images/read';
import { Workers } from '../jobs/pool';
import { loadProject } from '../storage/load';
import { cacheKey, ExportCache } from './core/cache';
import { exportProject } from './exportProject';

function freshCache(): string {
  const folder = tempDir();
  vi.stubEnv('UNDERCROFT_CACHE', folder);
  return join(folder, 'export');
}

beforeEach(() => void freshCache());
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function padded(image: Image, x: number, y: number, width = 16, height = 16): Image {
  const frame = createImage(width, height);
  copyPixels(image, { ...image, x: 0, y: 0 }, frame, x, y);
  return frame;
}

describe('the atlas', () => {
  test('trims, merges duplicates across types, and gives back exact straight RGBA', async () => {
    const glass = solidImage(3, 2, [200, 100, 7, 1]);
    const frames = [padded(glass, 1, 2), padded(glass, 9, 9), createImage(5, 4)];
    const art = new Art();
    art.add('a', 'prop', frames);
    art.add('b', 'tile', [glass]);
    const bytes = await packOf(await art.save());
    expect(takeApart(bytes).index.blocks).toMatchObject([{ kind: 'page', width: 5, height: 4 }]);
    const a = (await openPack(bytes)).asset('a')!;
    await a.load();
    expect(frames.map((_, frame) => spriteImage(a.sprite(frame)))).toEqual(frames);
  });

  test('keeps each type on its own pages, and gives a large sprite a page to itself', async () => {
    const art = new Art().scatter(3, 'prop', 8, 20).scatter(2, 'head', 8, 20);
    art.add('wide', 'prop', [speckled(1500, 3, 99)]);
    const { blocks } = takeApart(await packOf(await art.save())).index;
    expect(blocks).toMatchObject([
      { type: 'head' },
      { type: 'prop' },
      { type: 'prop', width: 1502, height: 5 },
    ]);
  });

  test('trimming moves no pivot, mirrored or flipped, and an empty frame keeps its place', async () => {
    const figure = (armX: number): Image => {
      const image = padded(solidImage(1, 1, [255, 0, 0, 255]), 8, 15);
      copyPixels(speckled(4, 2, armX), { x: 0, y: 0, width: 4, height: 2 }, image, armX, 6);
      return image;
    };
    const art = new Art();
    const walk = art.add('walk', 'torso', [figure(1), createImage(16, 16), figure(11)]);
    const mirrored = walk.frames.map((frame) => ({ ...frame, mirror: true }));
    const assets = [walk, art.add('back', 'torso', [], { frames: mirrored })];
    const saved = await art.save();
    const sprites = new FileSprites((file) => readProjectImage(saved.dir, file));
    const draw = async (scene: Scene, time: number): Promise<Image> => {
      const list = await buildLoaded(
        scene,
        (list) =>
          assets.forEach(({ id }, row) => {
            const asset = scene.world.library.get(id);
            list.addAtPivot(asset, { x: 2, y: row * 20 + 2 });
            for (let flip = 0; flip < 8; flip++)
              list.addTile(asset, 20 + flip * 16, row * 20 + 16, flip);
          }),
        time,
      );
      const image = createImage(150, 40);
      paintToImage(image, { x: 0, y: 0 }, list.items);
      return image;
    };
    const pack = await openPack(await packOf(saved));
    for (const time of [0, 100, 200]) {
      const drawn = await draw(pack, time);
      expect(
        Buffer.from(drawn.data).equals((await draw({ world: saved.project, sprites }, time)).data),
      ).toBe(true);
      expect(pixelAt(drawn, 9, 15)).toEqual(time === 100 ? [0, 0, 0, 0] : [255, 0, 0, 255]);
    }
  });

  test('green beside magenta is ringed with green, corners included', async () => {
    const art = new Art();
    art.add('green', 'tile', [solidImage(8, 8, [0, 255, 0, 255])]);
    art.add('magenta', 'tile', [solidImage(8, 8, [255, 0, 255, 255])]);
    const green = (await openPack(await packOf(await art.save()))).asset('green')!;
    await green.load();
    const sprite = green.sprite();
    expect(sprite.image.width * sprite.image.height).toBe(200);
    expect(cropImage(sprite.image, grow(sprite, 1))).toEqual(solidImage(10, 10, [0, 255, 0, 255]));
  });
});

test('cells, entities and outlines come back from regions on both sides of zero', async () => {
  const art = new Art();
  const rug = art.add('rug', 'tile', [speckled(16, 16, 1)]);
  const project = projectOf([], [rug, entity('prop', -130, 5, -2, { variant: 'barrel' })]);
  const layer = { ...createLayer('Rugs'), visible: false, opacity: 0.5 };
  transact(project, (tx) => {
    tx.put('floors', { ...tx.ensureFloor(-2), theme: 'cave', layers: [layer] });
    for (let x = -131; x < 4; x++) tx.setCell(-2, TERRAIN, x, 5, Terrain.Floor);
    tx.setCell(-2, TERRAIN, 1e6, -1e6, Terrain.Floor);
    tx.setCell(-2, THEME, -1, 5, tileCell(project.palette.intern('crypt')));
    tx.setCell(-2, layer.id, -129, 5, tileCell(project.palette.intern(rug.id), 5));
  });
  const pack = await openPack(await packOf(await art.save(project)));
  expect(pack.cell(-129, 5, -2)).toBeUndefined();
  await pack.world.load(-2);
  expect(pack.cell(-129, 5, -2)).toMatchObject({
    theme: 'cave',
    tiles: [{ layer, asset: { name: 'rug' }, flip: 5 }],
  });
  expect(pack.cell(-1, 5, -2)).toEqual({ terrain: Terrain.Floor, theme: 'crypt', tiles: [] });
  expect(pack.world.grid(-2, TERRAIN)).toEqual(project.grid(-2, TERRAIN));
  expect(await pack.entities(-2)).toEqual([...project.entities.values()]);
  const region = { x: -128, y: 0, width: 128, height: 128 };
  const traced = traceOutlines(
    (x, y) => !!pack.terrain(terrainAt(project, x, y, -2)).blocksWalking,
    region,
  );
  expect(traced.map(({ points }) => points.length)).toEqual([2, 2]);
  expect(await pack.outlines(-2, region)).toEqual(traced);
  expect(await pack.outlines(-2, { x: 1e6, y: -1e6, width: 1, height: 1 })).toMatchObject([
    { points: { length: 4 } },
  ]);
});

describe('the same bytes', () => {
  test('whatever the order of edits, and after a save and a load', async () => {
    const art = new Art().scatter(4, 'tile', 8, 16);
    const things = [entity('key', 0, 0), entity('prop', 1, 0)];
    const build = (order: <T>(list: T[]) => T[]) => {
      const sorted = <T extends object>(record: T) =>
        Object.fromEntries(order(Object.entries(record))) as T;
      const project = projectOf(
        [],
        [
          ...order(art.assets).map((asset) =>
            sorted({ ...asset, tags: sorted({ facing: 90, color: 'red' }) }),
          ),
        ],
      );
      transact(project, (tx) => {
        tx.put('floors', { id: 'ground', z: 0, name: '', layers: [createLayer('L', 'layer')] });
        for (const thing of order(things))
          tx.put('entities', sorted({ ...thing, fields: sorted({ a: 1, b: 2 }) }));
        for (const [x, { id }] of order([...art.assets.entries()])) {
          tx.setCell(0, 'layer', x * 70, 0, tileCell(project.palette.intern(id)));
        }
      });
      return project;
    };
    const saved = await art.save(build((list) => list));
    const reversed = build((list) => list.toReversed());
    reversed.palette.intern('painted, then erased');
    const bytes = await packOf(saved);
    expect(await packOf({ ...saved, project: reversed })).toEqual(bytes);
    expect(await packOf({ ...saved, project: (await loadProject(saved.dir)).project })).toEqual(
      bytes,
    );
  });

  test('whatever the threads and the cache, and a changed sprite costs one page', async () => {
    const saved = await new Art().scatter(400, 'prop', 80, 128).save();
    const cache = freshCache();
    vi.stubEnv('UNDERCROFT_WORKERS', '3');
    const first = await packOf(saved);
    expect((await packOf(saved)).equals(first)).toBe(true);

    writeFileSync(join(saved.dir, 'art/300.png'), encodePng(speckled(40, 33, -1)));
    const run = vi.spyOn(Workers.prototype, 'run');
    const warm = await packOf(saved);
    expect(run.mock.calls.filter(([name]) => name === 'encodePage')).toHaveLength(1);
    expect(warm.equals(first)).toBe(false);

    for (const name of readdirSync(cache)) {
      const entry = readFileSync(join(cache, name));
      entry[entry.length >> 1] ^= 1;
      writeFileSync(join(cache, name), entry);
    }
    vi.stubEnv('UNDERCROFT_WORKERS', '0');
    expect((await packOf(saved)).equals(warm)).toBe(true);
  });

  test('where the cache cannot be written', async () => {
    const saved = await new Art().scatter(3, 'prop', 8, 16).save();
    const bytes = await packOf(saved);
    vi.stubEnv('UNDERCROFT_CACHE', join(saved.dir, 'undercroft.json'));
    expect(await packOf(saved)).toEqual(bytes);
  });

  test('a wrong record of a file fails one export at most', async () => {
    const saved = await new Art().scatter(3, 'prop', 8, 16).save();
    const newest = join(saved.dir, 'undercroft.json');
    await vi.waitUntil(() => Date.now() - statSync(newest).ctimeMs > 50);
    const bytes = await packOf(saved);
    const [cache, key] = [new ExportCache(), cacheKey('frames', saved.dir)];
    const rows = (await cache.get<Map<string, { hash: string }>>(key))!;
    [...rows.values()][0].hash = 'wrong';
    cache.set(key, rows);
    await cache.close();
    await expect(packOf(saved)).rejects.toThrow(/changed during the export/);
    expect(await packOf(saved)).toEqual(bytes);
  });

  test('an image that is replaced under its old date is seen', async () => {
    const art = new Art();
    art.add('a', 'prop', [solidImage(1, 1, [1, 2, 3, 255])]);
    const saved = await art.save();
    const file = join(saved.dir, 'art/0.png');
    utimesSync(file, 1000, 1000);
    await vi.waitUntil(() => Date.now() - statSync(file).ctimeMs > 50);
    await packOf(saved);
    writeFileSync(file, encodePng(solidImage(1, 1, [4, 5, 6, 255])));
    utimesSync(file, 1000, 1000);
    expect([...takeApart(await packOf(saved)).blocks[0].subarray(0, 4)]).toEqual([4, 5, 6, 255]);
  });
});

test('the cache drops its oldest entries beyond its limit, and no file of anyone else', async () => {
  const folder = tempDir();
  writeFileSync(join(folder, 'notes.txt'), Buffer.alloc(5000));
  const keys = ['old', 'middle', 'new'].map((name) => cacheKey(name));
  for (const [age, key] of keys.entries()) {
    const cache = new ExportCache(folder, 2500);
    cache.set(key, Buffer.alloc(1000));
    await cache.close();
    utimesSync(join(folder, `${key}.entry`), 1000 + age, 1000 + age);
  }
  expect(readdirSync(folder).sort()).toEqual(
    [...keys.slice(1).map((key) => `${key}.entry`), 'notes.txt'].sort(),
  );
});

describe('the last pack stays whole', () => {
  async function exported(count: number) {
    const saved = await new Art().scatter(count, 'prop', 120, 128).save();
    const folder = tempDir();
    const out = join(folder, 'game.pack');
    writeFileSync(out, 'the last pack');
    const check = (): void => {
      expect(readdirSync(folder)).toEqual(['game.pack']);
      expect(readFileSync(out, 'utf8')).toBe('the last pack');
    };
    return { request: { ...saved, format: 'pack' as const, out }, check };
  }

  test('when an image is half written; forcing leaves that art out', async () => {
    const { request, check } = await exported(3);
    const file = join(request.dir, 'art/1.png');
    writeFileSync(file, readFileSync(file).subarray(0, 100));
    await expect(exportProject(request)).rejects.toThrow(/^art\/1\.png: /);
    check();
    const { result, pack } = await exportProject({ ...request, force: true });
    expect(result.warnings).toEqual([expect.stringContaining('art/1.png')]);
    await expect((await openPack(Buffer.concat(pack!))).asset('prop_1')!.load()).rejects.toThrow(
      /without its image/,
    );
  });

  test.each(['Reading images', 'Packing the atlas'])('when cancelled while %s', async (stage) => {
    const { request, check } = await exported(280);
    const controller = new AbortController();
    const onProgress = ({ message }: { message: string }) =>
      void (message === stage && controller.abort());
    await expect(
      exportProject(request, { signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    check();
  });

  test('when another of the files cannot be written', async () => {
    const { request, check } = await exported(1);
    const constants = join(tempDir(), 'names.ts');
    mkdirSync(constants);
    await expect(exportProject({ ...request, constants: [constants] })).rejects.toThrow(
      /names\.ts: cannot be written/,
    );
    check();
  });
});
