// include/undercroft.h against the TypeScript reader, under the address and behaviour sanitizers.
import { frameIndexAt } from '@shared/assets/asset';
import { matchParts, partsOf, type MatchedPart } from '@shared/assets/characters';
import { entityParts } from '@shared/draw/entities';
import { isSolid } from '@shared/logic/rules';
import { randomInt, seededRandom, type Random } from '@shared/math/random';
import { openPack, type Pack } from '@shared/pack/pack';
import { groundBounds } from '@shared/world/bounds';
import { cellsOf, fieldsOf, type Entity } from '@shared/world/entity';
import { findHeroStart, kindOf } from '@shared/world/kinds';
import { stairDestination, type Scene } from '@shared/world/source';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { MATCHING_SUITES } from '../../testing/conformance';
import { trialProject } from '../../testing/engines';
import { ROOT, tempDir } from '../../testing/files';
import { hardToDraw } from '../../testing/hardToDraw';
import {
  FROZEN_PACK,
  FROZEN_PACK_2,
  packOf,
  putTogether,
  readPng,
  takeApart,
} from '../../testing/pack';
import { SAMPLE } from '../../testing/sample';
import { renderFloor } from '../inspecting/render';
import { withSource } from '../inspecting/source';
import { loadProject } from '../storage/load';

const HEADER = join(ROOT, 'include/undercroft.h');
const STRICT = ['-Wall', '-Wextra', '-pedantic', '-Werror'];
const NAMESAKES = join(ROOT, 'testing/fixtures/v1/namesakes/game.pack');
const MUTATIONS = Number(process.env.TEST_MUTATIONS ?? 60);

function isInstalled(program: string, ...args: string[]): boolean {
  return spawnSync(program, args).status === 0;
}

function run(program: string, ...args: (string | number)[]): Buffer {
  const { status, stdout, stderr } = spawnSync(program, args.map(String), { maxBuffer: 2 ** 28 });
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

function saved(bytes: Uint8Array): string {
  const file = join(tempDir(), 'game.pack');
  writeFileSync(file, bytes);
  return file;
}

function namesOf(parts: readonly MatchedPart[]): (string | null)[] {
  return parts.map(({ asset }) => asset?.name ?? null);
}

function entityOf({ world }: Pack, entity: Entity): object {
  const kind = kindOf(world.settings, entity.kind);
  const fields = fieldsOf(kind, entity);
  const { width, height } = cellsOf(kind, entity);
  return {
    fields: Object.fromEntries((kind?.fields ?? []).map(({ name }) => [name, fields[name]])),
    parts: namesOf(entityParts(world, entity)),
    solid: isSolid(kind, entity),
    leads: kind?.plays === 'portal' ? fields.to : undefined,
    covered: Math.min(width, 9) * Math.min(height, 9),
  };
}

async function floorOf(pack: Pack, z: number): Promise<object> {
  await Promise.all([z - 1, z, z + 1].map((each) => pack.world.load(each)));
  const bounds = groundBounds(pack.world, z)!;
  const cells = Array.from({ length: 256 }, (_, i) => {
    const [x, y] = [bounds.x + (i % 16), bounds.y + (i >> 4)];
    const { terrain, theme = null, tiles } = pack.cell(x, y, z)!;
    const { name, blocksWalking = false } = pack.terrain(terrain);
    const leads = stairDestination(pack.world, x, y, z) ?? null;
    return [
      name,
      blocksWalking,
      theme,
      leads,
      ...tiles.flatMap(({ asset, flip }) => [asset!.name, flip]),
    ];
  });
  return { bounds: [bounds.x, bounds.y, bounds.width, bounds.height], cells };
}

/** What the probe's `describe` must print. */
async function described(file: string): Promise<object> {
  const pack = await openPack(readFileSync(file));
  const { world } = pack;
  await world.loadEntities();
  const floors = pack.maps
    .map(({ id }) => pack.inMap(id))
    .flatMap((map) => map.world.floors.map(({ z }) => floorOf(map, z)));
  const hero = partsOf(world.settings.characters, 'hero');
  return {
    entities: Object.fromEntries(
      [...world.entities].map(([id, each]) => [id, entityOf(pack, each)]),
    ),
    floors: await Promise.all(floors),
    frames: world.library.assets.flatMap((asset) =>
      [-150, 100, 350, 600, 850].map((time) => frameIndexAt(asset, time)),
    ),
    hero: namesOf(matchParts(world.library, hero, { facing: 170, state: 'walk' })),
    start: findHeroStart(world)?.id,
  };
}

const ODD_VALUES = [
  null,
  true,
  '',
  'page',
  '#',
  -1,
  0,
  0.5,
  7,
  92,
  93,
  16_384,
  2 ** 31,
  -(2 ** 31),
  1e308,
  -1e308,
  5e-324,
  [],
  {},
  [[]],
  [7],
  { x: 1e308 },
];

/** Replaces or removes one value, at any depth. */
function mutateJson(json: unknown, random: Random): void {
  if (typeof json !== 'object' || json === null) return;
  const holder = json as Record<string, unknown>;
  const keys = Object.keys(holder);
  const key = keys[randomInt(random, 0, keys.length - 1)];
  if (holder[key] && typeof holder[key] === 'object' && random() < 0.9)
    mutateJson(holder[key], random);
  else if (random() < 0.15) delete holder[key];
  else holder[key] = structuredClone(ODD_VALUES[randomInt(random, 0, ODD_VALUES.length - 1)]);
}

/** Its checksums are right, so that the damage is met. */
function mutated(pack: Buffer, random: Random): Buffer {
  const parts = takeApart(pack);
  const kind = ['index', 'index', 'region', 'entities'][randomInt(random, 0, 3)];
  const at = parts.index.blocks.findIndex((block: { kind: string }) => block.kind === kind);
  const times = (edit: () => void): void =>
    Array.from({ length: randomInt(random, 1, 6) }).forEach(edit);
  if (kind === 'entities') {
    const entities: unknown = JSON.parse(String(parts.blocks[at]));
    times(() => mutateJson(entities, random));
    parts.blocks[at] = Buffer.from(JSON.stringify(entities));
  } else if (kind === 'region') {
    const block = parts.blocks[at];
    times(() => (block[Math.floor(random() ** 4 * block.length)] = random() ** 3 * 256));
    if (random() < 0.2) parts.blocks[at] = block.subarray(0, random() ** 4 * block.length);
  }
  return putTogether(parts, (index) => kind === 'index' && times(() => mutateJson(index, random)));
}

describe.skipIf(
  !isInstalled('gcc', '-E', HEADER, '-DUNDERCROFT_IMPLEMENTATION', '-o', '/dev/null'),
)('the C reader', () => {
  let probe: string;
  /** The project that a pack came from, if it is here, and the pack. */
  const games: Record<string, { source?: string; file: string }> = {
    'the frozen version 1': { file: FROZEN_PACK },
    'the frozen namesakes': { file: NAMESAKES },
    'the frozen version 2': { file: FROZEN_PACK_2 },
  };
  const projects = {
    'the sample': async () => ({ ...(await loadProject(SAMPLE)), dir: SAMPLE }),
    'the trial': () => trialProject().then(async (dir) => ({ ...(await loadProject(dir)), dir })),
    'sets that are apart': () => hardToDraw(2, 16),
    'tiles of 24': () => hardToDraw(3, 24),
    'tiles of 10': () => hardToDraw(4, 10),
  };

  beforeAll(async () => {
    probe = join(tempDir(), 'probe');
    const checks = [
      '-fsanitize=address,undefined,float-cast-overflow',
      '-fno-sanitize-recover=all',
    ];
    const files = [`-I${join(ROOT, 'include')}`, join(ROOT, 'testing/probe.c'), '-o', probe];
    run('gcc', '-std=c99', '-g', ...STRICT, ...checks, ...files, '-lcjson', '-lz', '-lm');
    for (const [name, make] of Object.entries(projects)) {
      const made = await make();
      games[name] = { source: made.dir, file: saved(await packOf(made, true)) };
    }
  });

  function survive(packs: readonly Buffer[]): string[] {
    return String(run(probe, 'survive', ...packs.map(saved)))
      .trimEnd()
      .split('\n');
  }

  test.skipIf(!isInstalled('g++', '--version'))('compiles as C++', () => {
    run('g++', '-x', 'c++', ...STRICT, '-fsyntax-only', '-DUNDERCROFT_IMPLEMENTATION', HEADER);
  });

  test.each(MATCHING_SUITES)('matches: $name', ({ tags, assets, cases }) => {
    const pack = putTogether(takeApart(readFileSync(NAMESAKES)), (index) => {
      const frames = [[1, 1, 0, 0, 1, -1, 0, 0, 0, 0, 0, 0]];
      index.settings.tags = tags;
      index.assets = assets.map((asset) => ({ ...asset, kind: 'sprite', frames }));
    });
    const answers = run(
      probe,
      'match',
      saved(pack),
      JSON.stringify(cases.map(({ query }) => query)),
    );
    expect(JSON.parse(String(answers))).toEqual(cases.map(({ ties }) => ties));
  });

  test.each([...Object.keys(games), ...Object.keys(projects)])(
    'draws every floor of %s as render does',
    async (name) => {
      const { file, source = file } = games[name];
      await withSource(source, async ({ world, sprites }) => {
        const floors = world.maps.flatMap(({ id }) =>
          world
            .inMap(id)
            .floors.map(({ z }): [Scene, number] => [{ world: world.inMap(id), sprites }, z]),
        );
        expect(floors.length).toBeGreaterThan(0);
        for (const [at, [scene, z]] of floors.entries()) {
          // The part shows that art which hangs into a view is not missed.
          for (const region of [undefined, { x: 1, y: -1, width: 4, height: 4 }]) {
            const { area, png } = await renderFloor(scene, { z, region });
            const drawn = run(probe, 'draw', file, at, area.x, area.y, area.width, area.height);
            const wanted = readPng(png).data;
            expect(wanted.filter((byte, i) => byte !== drawn[i]).length, `floor ${z}`).toBe(0);
          }
        }
      });
    },
  );

  test.each(['tiles of 24', 'tiles of 10'])(
    'render draws the pack of %s as its project',
    async (name) => {
      const draw = (path: string) =>
        withSource(path, async (scene) => (await renderFloor(scene, { z: 0 })).png);
      expect(Buffer.compare(await draw(games[name].file), await draw(games[name].source!))).toBe(0);
    },
  );

  test.each(['the frozen version 1', ...Object.keys(projects)])(
    'reads the cells and entities of %s',
    async (name) => {
      const { file, source } = games[name];
      const wanted = JSON.stringify(await described(file), (key, value: unknown) =>
        // No release had these fields.
        !source && (key === 'needs' || key === 'does') ? undefined : value,
      );
      expect(JSON.parse(String(run(probe, 'describe', file)))).toEqual(JSON.parse(wanted));
    },
  );

  test('says what is wrong with a pack', () => {
    const pack = readFileSync(NAMESAKES);
    const parts = takeApart(pack);
    const flipped = (at: number): Buffer => Buffer.from(pack.with(at, pack.at(at)! ^ 1));
    const cases: [Buffer, string][] = [
      [pack, 'ok'],
      [putTogether(parts, (index) => index.blocks.push({ kind: 'sound' })), 'ok'],
      [Buffer.from('PK, a zip file'), 'not an Undercroft pack'],
      ...[0, 3, 31, 32, pack.length - 1].map((size): [Buffer, string] => [
        pack.subarray(0, size),
        'cut short',
      ]),
      [putTogether({ ...parts, version: 3 }), 'update undercroft.h'],
      [flipped(17), 'wrong header'],
      [flipped(40), 'wrong checksum'],
      [flipped(32 + pack.readUInt32LE(16)), 'wrong checksum'],
      [putTogether(parts, (index) => (index.assets[0].frames[0][6] = 9000)), 'outside its page'],
      [putTogether(parts, (index) => (index.blocks[0].rawSize = 2 ** 30)), 'impossible size'],
      [putTogether(parts, (index) => index.blocks.push(...index.blocks)), 'overlap'],
      [putTogether(parts, (index) => (index.settings.tileSize = 0)), 'missing or impossible'],
    ];
    expect(survive(cases.map(([bytes]) => bytes))).toEqual(
      cases.map(([, said]) => expect.stringContaining(said)),
    );
    expect(String(spawnSync(probe, ['describe', 'absent.pack']).stderr)).toBe(
      'the file cannot be opened',
    );
  });

  test('reads a hostile pack or refuses it, and never strays', () => {
    const random = seededRandom(Number(process.env.TEST_SEED ?? 1));
    const packs = [games['tiles of 10'].file, FROZEN_PACK_2].map((file) => readFileSync(file));
    const said = survive(
      Array.from({ length: MUTATIONS }, (_, i) => mutated(packs[i % 2], random)),
    );
    expect(said).toHaveLength(MUTATIONS);
    expect(new Set(said.map((line) => line.replace(/ \(.*/, '')))).toEqual(
      new Set(['ok', 'the pack is damaged']),
    );
  });
});
