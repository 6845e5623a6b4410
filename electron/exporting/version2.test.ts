import type { Project } from '@shared/document/project';
import { transact, type Transaction } from '@shared/document/transaction';
import { encodeJson } from '@shared/pack/stored';
import { packVersion } from '@shared/pack/version';
import { packParts } from '@shared/pack/write';
import * as runtime from '@shared/runtime';
import type { Entity, EntityKind } from '@shared/world/entity';
import { createLayer, TERRAIN, type Layer } from '@shared/world/floor';
import { builtInKind } from '@shared/world/kinds';
import { BASE_TERRAINS, STARTER_TERRAINS } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyFeature2 } from '../../testing/everyFeature';
import { cli, cliJson, tempDir } from '../../testing/files';
import { FROZEN_PACK_2, FROZEN_PROJECT_2, packOf, takeApart } from '../../testing/pack';
import { hasRelease, releasedRuntime } from '../../testing/released';
import { SAMPLE } from '../../testing/sample';
import { contentIn, contentOf, treeOf } from '../../testing/storage';
import { entity } from '../../testing/world';
import { loadProject } from '../storage/load';

const frozen = readFileSync(FROZEN_PACK_2);

/** The hero and the pixels round him, after a walk. */
async function played(uc: typeof runtime, scene: runtime.Scene, ticks = 90) {
  const game = await uc.Simulation.create(scene.world);
  while (game.tick < ticks) if (!game.step({ x: 1, y: game.tick > 40 ? 1 : 0 })) await game.load();
  const { x, y, z, health } = game.hero;
  const view = { x: Math.floor(x) - 8, y: Math.floor(y) - 4, width: 17, height: 9 };
  await scene.world.load(z, view);
  const list = await uc.buildLoaded(scene, (list) => {
    uc.drawGround(list, z, view);
    uc.drawActors(list, game, view);
  });
  const screen = uc.createImage(17 * 16, 9 * 16);
  uc.paintToImage(screen, { x: view.x * 16, y: view.y * 16 }, list.items);
  return { x, y, z, health, pixels: Buffer.from(screen.data).toString('base64') };
}

describe('the frozen version 2', () => {
  test('project is written byte for byte, and read whole', async () => {
    const written = contentOf(everyFeature2());
    const files = Object.entries(treeOf(FROZEN_PROJECT_2)).filter(
      ([file]) => !file.startsWith('art/'),
    );
    const texts = files.map(([file, text]) => [file, Buffer.from(text, 'latin1').toString()]);
    expect(written).toEqual(Object.fromEntries(texts));
    expect(await contentIn(FROZEN_PROJECT_2)).toEqual(written);
  });

  test('pack is written byte for byte but for its definitions, whichever map is on show', async () => {
    for (const project of [everyFeature2(), everyFeature2().inMap('main')]) {
      const bytes = await packOf({ dir: FROZEN_PROJECT_2, project });
      const { version, index } = takeApart(bytes);
      delete index.definitions;
      const blocks = bytes.subarray(32 + bytes.readUInt32LE(16));
      const without = Buffer.concat(packParts(version, encodeJson(index), [blocks]));
      expect(takeApart(without)).toEqual(takeApart(frozen));
      expect(without.equals(frozen)).toBe(true);
    }
  });

  test('pack holds nothing that is the editor’s alone', () => {
    const { index, blocks } = takeApart(frozen);
    const text = JSON.stringify(index) + Buffer.concat(blocks).toString();
    expect(text).toContain('"Bank"');
    expect(text).not.toMatch(/secret|"(note|stamp_copy|shown|hidden|locked|copyOf|part|icon)"/);
  });

  test('pack gives each map its own floors, cells, entities and outlines', async () => {
    const lake = await runtime.openPack(frozen);
    const crypt = lake.inMap('CRYPT');
    expect(lake.maps).toMatchObject([
      { name: 'The lake', fields: { music: 'waves' } },
      { name: 'Crypt', fields: { music: 'drip' } },
    ]);
    expect(lake.world.floors).toMatchObject([{ name: 'Shore', fields: { boss: 'bat000000001' } }]);
    expect(lake.world.floors[0].layers).toMatchObject([
      { depth: 'over', group: 'Trees', fields: { sway: 0.5 } },
      { depth: 'sorted' },
      { tint: '#80c040' },
    ]);
    const kinds = async (pack: runtime.Pack, z?: number) =>
      (await pack.entities(z)).map(({ kind }) => kind);
    expect(await kinds(lake)).toEqual(['bat', 'boulder', 'exit', 'hero_start', 'room']);
    expect([await kinds(crypt), await kinds(crypt, 0)]).toEqual([
      ['sign', 'hero_start'],
      ['hero_start'],
    ]);
    const [bat, , , , room] = await lake.entities();
    const kindOf = ({ kind }: Entity) => runtime.kindOf(lake.world.settings, kind);
    expect(bat.floor).toBe('shore0000001');
    expect(runtime.fieldsOf(kindOf(bat), bat)).toMatchObject({
      speed: 4,
      health: 2,
      drops: ['fang', 'a, "b"'],
    });
    expect(runtime.areaOf(kindOf(room), room)).toEqual({ x: 1, y: 1, width: 7, height: 3 });
    await Promise.all([lake.world.load(0), crypt.world.load(0)]);
    const names = [lake, crypt].map((pack) => pack.terrain(pack.cell(2, 2, 0)!.terrain).name);
    expect(names).toEqual(['water', 'void']);
    // The water blocks walking, so it is a notch in the shore. The pit and the glass do not.
    const [shore, ...others] = await lake.outlines(0);
    expect([
      shore.points
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(' '),
      others,
    ]).toEqual(['1,1 1,4 2,2 2,4 4,2 4,4 8,1 8,4', []]);
    expect(crypt.stats).toEqual(lake.stats);
    expect(() => lake.inMap('moon')).toThrow(
      'there is no map "moon"; the maps are: The lake, Crypt',
    );
  });

  test.each(['The lake', 'Crypt'])('pack draws and plays %s as the project does', (map) => {
    const results = [FROZEN_PROJECT_2, FROZEN_PACK_2].map((source) => {
      const out = join(tempDir(), 'floor.png');
      cliJson('render', source, '--map', map, '-o', out);
      const run = cli(
        'simulate',
        source,
        '--map',
        map,
        '--moves',
        'right:40,down:30,right:60',
        '--trace',
      );
      expect(run.status).toBe(0);
      return [readFileSync(out, 'latin1'), run.stdout];
    });
    expect(results[1]).toEqual(results[0]);
  });

  test('the export says why the pack is version 2', () => {
    const dir = tempDir();
    cpSync(FROZEN_PROJECT_2, dir, { recursive: true });
    const { stderr, stdout } = cli(
      'export',
      dir,
      '-o',
      join(tempDir(), 'a.pack'),
      '--force',
      '--json',
    );
    expect(stderr).toMatch(
      /The pack is version 2, .* Version 1 could not hold: 2 maps; the terrain "water"/,
    );
    expect(JSON.parse(stdout).pack).toMatchObject({
      version: 2,
      reasons: expect.arrayContaining(['the kind "bat"']),
    });
  });
});

describe('the version of a pack', () => {
  type Edit = (tx: Transaction) => void;
  const monster = builtInKind('monster')!;
  const own =
    (kind: EntityKind, placed?: Partial<Entity>): Edit =>
    (tx) => {
      tx.updateSettings({ kinds: [kind] });
      if (placed) tx.put('entities', { ...entity(kind.name, 9, 6), ...placed });
    };
  const layer =
    (changes: Partial<Layer>, painted = true): Edit =>
    (tx) => {
      const floor = tx.project.floor(0)!;
      tx.put('floors', {
        ...floor,
        layers: [...floor.layers, { ...createLayer('L', 'l'), ...changes }],
      });
      const tile = tileCell(tx.project.palette.intern(tx.project.library.assets[0].id));
      if (painted) tx.setCell(0, 'l', 9, 6, tile);
    };
  const terrains = [...BASE_TERRAINS, ...STARTER_TERRAINS];
  const list = { name: 'loot', type: 'text', list: true, default: [] } as const;

  const stays: Record<string, Edit> = {
    'nothing new': () => undefined,
    'terrains that are not in use': (tx) =>
      tx.updateSettings({
        terrains: terrains.map((row) =>
          row.value === 1 ? { ...row, color: '#000000', joins: [3, 4, 5] } : row,
        ),
      }),
    'a renamed map with fields': (tx) =>
      tx.put('maps', { id: 'main', name: 'Keep', order: 0, fields: { tunes: ['a'] } }),
    'a room and a note': (tx) =>
      ['room', 'note'].forEach((kind) => tx.put('entities', entity(kind, 9, 6))),
    'a layer in a group, hidden while editing': layer({ group: 'G', shown: false }),
    'an empty layer over the actors': layer({ depth: 'over' }, false),
    'a kind that is not placed': own({ name: 'bat', plays: 'monster', fields: [] }),
    'a built-in kind with an extra field': own(
      { ...monster, color: '#102030', fields: [{ name: 'gold', type: 'integer', default: 1 }] },
      {},
    ),
    'an inert kind with a look and an empty list': own(
      { name: 'urn', look: 'prop', fields: [list] },
      {},
    ),
    'an area that is only data': own(
      { name: 'zone', size: { width: 2, height: 2 }, fields: [] },
      {},
    ),
  };
  const rises: [reason: string, Edit][] = [
    [
      '2 maps',
      (tx) =>
        [0, 1].forEach((order) =>
          tx.put('maps', { id: order ? 'b' : 'main', name: `${order}`, order }),
        ),
    ],
    [
      'the terrain "water"',
      (tx) => (tx.updateSettings({ terrains }), tx.setCell(0, TERRAIN, 9, 6, 5)),
    ],
    [
      'the terrain "wall"',
      (tx) =>
        tx.updateSettings({
          terrains: BASE_TERRAINS.with(2, { ...BASE_TERRAINS[2], type: 'crate' }),
        }),
    ],
    ['which is sorted with actors', layer({ depth: 'sorted' })],
    ['which is over actors', layer({ depth: 'over' })],
    ['which is tinted', layer({ tint: '#ff0000' })],
    ['the kind "bat"', own({ name: 'bat', plays: 'monster', look: 'monster', fields: [] }, {})],
    [
      'the kind "monster"',
      own({ ...monster, fields: [{ name: 'speed', type: 'number', default: 9 }] }, {}),
    ],
    ['the kind "monster"', own({ ...monster, look: 'hero' }, {})],
    [
      'the kind "monster"',
      own({ ...monster, fields: [{ name: 'color', type: 'choice', default: 'red' }] }, {}),
    ],
    ['the kind "monster"', own({ name: 'monster', look: 'monster', fields: [] }, {})],
    ['the kind "urn"', own({ name: 'urn', look: 'prop', solid: true, fields: [] }, {})],
    ['the kind "urn"', own({ name: 'urn', look: 'prop', tags: { color: 'red' }, fields: [] }, {})],
    ['the kind "urn"', own({ name: 'urn', asset: 'any', fields: [] }, {})],
    [
      'an area of the kind "exit"',
      (tx) => tx.put('entities', { ...entity('exit', 9, 6), size: { width: 3, height: 1 } }),
    ],
    [
      'a list in the field "loot"',
      own({ name: 'urn', fields: [list] }, { fields: { loot: ['a'] } }),
    ],
    ['a list in the field "loot"', own({ name: 'urn', fields: [{ ...list, default: ['a'] }] })],
  ];

  async function edited(edit: Edit): Promise<Project> {
    const { project } = await loadProject(SAMPLE);
    transact(project, edit);
    return project;
  }

  test.each(rises)('is 2 for %s', async (reason, edit) => {
    expect(packVersion(await edited(edit))).toEqual({
      version: 2,
      reasons: [expect.stringContaining(reason)],
    });
  });

  test.each(Object.entries(stays))('is 1 for %s', async (_, edit) => {
    expect(packVersion(await edited(edit))).toEqual({ version: 1, reasons: [] });
  });

  describe.skipIf(!hasRelease)('to the released runtime', () => {
    let released: typeof runtime;
    beforeAll(() => void (released = releasedRuntime()));

    test.each(Object.entries(stays))('%s draws and plays as it does today', async (_, edit) => {
      const bytes = await packOf({ dir: SAMPLE, project: await edited(edit) });
      const then = await played(released, await released.openPack(bytes));
      expect(then).toEqual(await played(runtime, await runtime.openPack(bytes)));
    });

    test('version 2 is refused with a reason', async () => {
      await expect(released.openPack(frozen)).rejects.toThrow(/version 2, newer .* update/);
    });
  });
});
