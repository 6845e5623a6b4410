import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FROZEN_PACK, FROZEN_PACK_2, putTogether, takeApart } from '../../testing/pack';
import { DrawList } from '../draw/drawList';
import { drawEntities } from '../draw/entities';
import { drawGround } from '../draw/floor';
import { InputError } from '../errors';
import { randomInt, seededRandom } from '../math/random';
import { Simulation } from '../sim/simulation';
import { Terrain } from '../world/terrain';
import { openPack, type Pack } from './pack';

const frozen = readFileSync(FROZEN_PACK);
const parts = takeApart(frozen);
const parts2 = takeApart(readFileSync(FROZEN_PACK_2));

async function readAll(bytes: Uint8Array): Promise<Pack> {
  const pack = await openPack(bytes);
  const { world, sprites } = pack;
  await Promise.all(world.library.assets.map((asset) => sprites.load(asset)));
  for (const { id } of pack.maps) {
    const inMap = pack.inMap(id);
    const entities = await inMap.entities();
    for (const { z } of inMap.world.floors) {
      await Promise.all([inMap.world.load(z), inMap.outlines(z)]);
      drawGround(new DrawList(inMap), z, { x: 0, y: 0, width: 9, height: 5 });
    }
    drawEntities(new DrawList(inMap), entities.slice(0, 10));
  }
  return pack;
}

describe('the frozen pack of version 1', () => {
  test('still opens, matches and plays', async () => {
    const pack = await readAll(frozen);
    expect(pack.world.floors.map(({ z }) => z)).toEqual([0, 1, 2]);
    expect(pack.match({ type: 'head', tags: { facing: 10 } })?.asset.name).toBe('head_right');
    expect(pack.cell(13, 4, 0)).toMatchObject({ terrain: Terrain.StairsUp, theme: 'crypt' });
    const game = await Simulation.create(pack.world);
    for (let tick = 0; tick < 20; tick++) game.step({ x: 1 });
    expect(game.hero.x).toBeGreaterThan(9);
  });

  test('has the header that the specification describes', () => {
    expect(frozen.toString('latin1', 0, 4)).toBe('UCPK');
    expect([frozen.readUInt32LE(4), Number(frozen.readBigUInt64LE(8))]).toEqual([1, frozen.length]);
  });
});

test('kinds and fields from the future are skipped', async () => {
  const future = putTogether(parts, (index) => {
    index.music = {};
    index.blocks.push({ kind: 'sound', rate: 48_000 }, { kind: 'constructor' });
    index.assets.push({ kind: 'sound', name: 'bang' });
    index.assets[0].frames[0].push('more');
  });
  const pack = await readAll(future);
  expect(pack.world.library.assets).toHaveLength(parts.index.assets.length);
});

test('in version 1, a built-in kind wins over one of its name', async () => {
  const kinds = [
    { name: 'exit', look: 'key', fields: [] },
    { name: 'chest', plays: 'of_a_later_release', fields: [] },
  ];
  const kindsIn = async (version: number) => {
    const bytes = putTogether({ ...parts, version }, (index) => (index.settings.kinds = kinds));
    return (await openPack(bytes)).world.settings.kinds.map(({ look, plays }) => [look, plays]);
  };
  expect(await kindsIn(1)).toEqual([
    ['exit', 'exit'],
    [undefined, undefined],
  ]);
  expect(await kindsIn(2)).toEqual([
    ['key', undefined],
    [undefined, undefined],
  ]);
});

describe('a bad pack gets a clear error', () => {
  test('not a pack', async () => {
    await expect(openPack(Buffer.from('<html>'))).rejects.toThrow(
      'pack: this is not an Undercroft pack',
    );
  });

  test.each([0, 3, 31, 32, 500, frozen.length - 1])('cut at byte %i', async (length) => {
    await expect(openPack(frozen.subarray(0, length))).rejects.toThrow(/cut short/);
  });

  test('newer', async () => {
    const newer = Buffer.from(frozen);
    newer.writeUInt32LE(3, 4);
    await expect(openPack(newer)).rejects.toThrow(/version 3, newer .* update/);
  });

  test('any one flipped bit', async () => {
    const random = seededRandom(1);
    const places = [
      ...Array(32).keys(),
      ...Array.from({ length: 60 }, () => randomInt(random, 32, frozen.length - 1)),
    ];
    for (const at of places) {
      const bytes = Buffer.from(frozen);
      bytes[at] ^= 1 << randomInt(random, 0, 7);
      await expect(readAll(bytes), `byte ${at}`).rejects.toBeInstanceOf(InputError);
    }
  });

  test.each([
    ['a size beyond what its bytes could hold', { rawSize: 2 ** 30 }, /over the limit/],
    ['a size that is too small', { rawSize: 4 }, /longer than its stated size/],
    ['a page of the wrong size', { width: 2000 }, /wrong size for its page/],
    ['a page over the limit', { width: 1e6 }, /bad value at \/blocks\/0\/width/],
    ['a block past the end', { offset: 2 ** 40 }, /beyond the end/],
    ['frames outside their page', { width: 1 }, /outside its page/],
  ])('%s', async (_, change, message) => {
    const bytes = putTogether(parts, (index) => Object.assign(index.blocks[0], change));
    await expect(readAll(bytes)).rejects.toThrow(message);
  });
});

const ODD_VALUES = [null, undefined, -1, 0, 0.5, 5, 2 ** 28, 1e300, '', '__proto__', [], {}, true];

async function survives(bytes: Uint8Array): Promise<void> {
  try {
    const game = await Simulation.create((await readAll(bytes)).world);
    for (let tick = 0; tick < 3; tick++) game.step({ x: 1 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Every value in some JSON, as the keys that lead to it. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, held]) => [
    [key],
    ...pathsIn(held).map((path) => [key, ...path]),
  ]);
}

test('each value that version 2 adds, made odd, gives an error or a pack that draws and plays', async () => {
  const at = parts2.index.blocks.findIndex((block: { kind: string }) => block.kind === 'entities');
  const whole = { index: parts2.index, entities: JSON.parse(parts2.blocks[at].toString()) };
  const isNew =
    /^(entities|index\/(maps|floors\/0|settings\/(terrains\/[5-9]|kinds\/[1-9]|enums|fields)|blocks\/\d+\/map))/;
  const paths = pathsIn(whole).filter((path) => isNew.test(path.join('/')));
  expect(paths.length).toBeGreaterThan(200);
  const random = seededRandom(4);
  for (const path of [...paths, ...paths]) {
    const changed = structuredClone(whole);
    const holder = path
      .slice(0, -1)
      .reduce((held: ReturnType<typeof JSON.parse>, key) => held[key], changed);
    holder[path.at(-1)!] = ODD_VALUES[randomInt(random, 0, ODD_VALUES.length - 1)];
    const blocks = parts2.blocks.with(at, Buffer.from(JSON.stringify(changed.entities ?? null)));
    await survives(putTogether({ ...parts2, index: changed.index, blocks }));
  }
});

describe.each([parts, parts2])(
  'version $version, mutated with right checksums, is refused or usable',
  (parts) => {
    const blockOf = (kind: string): number =>
      parts.index.blocks.findIndex((block: { kind: string }) => block.kind === kind);

    test('in the index', async () => {
      const random = seededRandom(2);
      const pick = <T>(values: T[]): T => values[randomInt(random, 0, values.length - 1)];
      for (let round = 0; round < 100; round++) {
        const bytes = putTogether(parts, (index) => {
          let [holder, key] = [index, pick(Object.keys(index))];
          while (
            typeof holder[key] === 'object' &&
            holder[key] &&
            Object.keys(holder[key]).length > 0 &&
            random() < 0.9
          ) {
            [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
          }
          holder[key] = pick(ODD_VALUES);
        });
        await survives(bytes);
      }
    });

    test.each(['region', 'outlines', 'entities'])('in a block of kind %s', async (kind) => {
      const random = seededRandom(3);
      const at = blockOf(kind);
      for (let round = 0; round < 20; round++) {
        const block = Buffer.from(parts.blocks[at]);
        block[randomInt(random, 0, round % 2 ? 12 : block.length - 1)] = randomInt(random, 0, 255);
        const kept = round % 5 ? block : block.subarray(0, randomInt(random, 0, block.length));
        await survives(putTogether({ ...parts, blocks: parts.blocks.with(at, kept) }));
      }
    });
  },
);
