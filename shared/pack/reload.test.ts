import { beforeAll, expect, test } from 'vitest';
import { loadProject } from '../../electron/storage/load';
import { trialProject } from '../../testing/engines';
import { packOf } from '../../testing/pack';
import { entity } from '../../testing/world';
import { transact } from '../document/transaction';
import {
  buildLoaded,
  DrawList,
  drawCharacter,
  drawEntities,
  drawGround,
  drawTileLayer,
  openPack,
  Simulation,
} from '../runtime';
import { TERRAIN } from '../world/floor';

let first: Buffer, second: Buffer;

beforeAll(async () => {
  const dir = await trialProject();
  const { project } = await loadProject(dir);
  first = await packOf({ dir, project });
  transact(project, (tx) => {
    tx.setCell(0, TERRAIN, 4, 1, 2);
    tx.put('entities', entity('pickup', 3, 1, 0, { variant: 'coin' }));
    tx.put('assets', { ...project.library.find('rug')!, tags: { facing: 90 } });
    tx.remove('assets', project.library.find('flame')!.id);
  });
  second = await packOf({ dir, project }, true);
});

const AREA = { x: 0, y: 0, width: 12, height: 7 };

test('a running game goes on in a new export, with nothing left to load', async () => {
  const pack = await openPack(first);
  const game = await Simulation.create(pack.world);
  const rug = pack.asset('rug')!;
  await buildLoaded(pack, (list) => drawGround(list, 0, AREA));
  game.setVariable('coins', 7);
  let changes = 0;
  pack.onChange(() => changes++);

  expect(await Promise.all([first, second, second].map((bytes) => pack.reload(bytes)))).toEqual([
    false,
    true,
    false,
  ]);
  const list = new DrawList(pack);
  drawGround(list, 0, AREA);
  expect([changes, list.waiting.size, rug.ready, rug.asset.tags]).toEqual([
    1,
    0,
    true,
    { facing: 90 },
  ]);
  expect(game.step()).toBe(true);
  while (game.tick < 90) if (!game.step({ x: 1 })) await game.load();
  expect([game.hero.x.toFixed(1), game.hero.coins]).toEqual(['3.7', 8]);
});

test('a reload that fails leaves the pack as it was', async () => {
  const pack = await openPack(first);
  await expect(pack.reload(second.subarray(0, 999))).rejects.toThrow('cut short');
  await expect(pack.reload()).rejects.toThrow('reload needs the new pack');
  await pack.world.load(0);
  expect(pack.cell(4, 1, 0)!.terrain).toBe(1);
});

test('a pack that is replaced while open is reported as changed, and a damaged one as damaged', async () => {
  let bytes = first;
  const source = {
    name: 'game.pack',
    read: async (at: number, length: number) => bytes.subarray(at, at + length),
  };
  const pack = await openPack(source);
  bytes = second;
  await expect(pack.world.load(0)).rejects.toThrow(
    'game.pack: the pack has changed since it was opened',
  );
  const midway = {
    ...source,
    read: (at: number, length: number) => source.read(at, length).finally(() => (bytes = first)),
  };
  await expect(openPack(midway)).rejects.toThrow('has changed');
  bytes = Buffer.from(first).fill(7, 32);
  await expect(pack.world.load(0)).rejects.toThrow('damaged');
});

test('a fresh pack draws, and a fractional area draws the same ground as the cells that it touches', async () => {
  const drawn = async (area: typeof AREA) => {
    const { items } = await buildLoaded(await openPack(first), (list) => drawGround(list, 0, area));
    return items.map(({ x, y, asset }) => `${asset!.name} ${x} ${y}`);
  };
  const whole = await drawn({ x: 2, y: 1, width: 5, height: 4 });
  expect(whole.length).toBeGreaterThan(20);
  expect(await drawn({ x: 2.5, y: 1.25, width: 4, height: 3.5 })).toEqual(whole);
});

test("a game with its own rules gets fields, destinations, parts, frames, bounds, layers and items' sources", async () => {
  const pack = await openPack(first);
  expect(await pack.destination(6.5, 1.5, 0)).toEqual({ map: 'main', x: 6, y: 1, z: 1, needs: [] });
  expect(await pack.destination(9, 1, 1)).toEqual({ map: 'Cave', x: 2, y: 2, z: 0, needs: [] });
  expect(await pack.destination(9, 1, 0)).toBeUndefined();
  expect([await pack.start(), await pack.inMap('Cave').start()]).toMatchObject([
    { x: 1.5 },
    undefined,
  ]);
  expect(await pack.bounds(0)).toEqual({ x: -2, y: -1, width: 16, height: 8 });
  const key = (await pack.entities(0)).find(({ kind }) => kind === 'key')!;
  expect([pack.fields({ ...key, fields: {} }), pack.parts(key)[0].asset.tags]).toEqual([
    { color: 'gold' },
    { color: 'red' },
  ]);
  expect(pack.parts('hero', { facing: 0 }).at(-1)!.asset.name).toBe('starter_head_right');
  expect([0, 150, 250].map(pack.asset('flame')!.frameAt)).toEqual([0, 1, 0]);

  const { items } = await buildLoaded(pack, (list) => {
    drawTileLayer(list, 0, pack.world.floor(0)!.layers[2], AREA);
    drawEntities(list, [key]);
    drawCharacter(list, { look: 'crate', x: 9.5, y: 3.5 });
  });
  expect(items).toMatchObject([
    { asset: { type: 'crate' }, depth: 3.5 },
    {
      asset: { name: 'tree' },
      depth: 4,
      source: { type: 'tile', x: 9, y: 3, layer: { name: 'Trees' } },
    },
    { depth: 4.125, source: { type: 'entity', entity: key } },
  ]);
});
