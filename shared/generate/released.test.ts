import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { forEachCell } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { buildDungeon } from './generate';
import { planDungeon } from './judge';
import { DEFAULT_OPTIONS, type GeneratorOptions } from './options';

// The digests come from the first release's own source, which named no rooms.
it.each<[string, number, number, Partial<GeneratorOptions>]>([
  ['67f7f4cca7832baa', 17, 9, {}],
  ['f4e25cb7a0e94d38', 17, 9, { seed: 7, rooms: 20, branches: 6, keys: 2, varied: true }],
  [
    'e967ab3f54c1f3ad',
    17,
    9,
    { seed: -3, rooms: 30, floors: 5, branches: 9, loops: 4, keys: 4, monsters: 40, varied: true },
  ],
  ['eecec582d19bd1d0', 1, 1, { seed: 42, rooms: 6, floors: 6, keys: 1, loops: 2, monsters: 200 }],
  ['dbcbcbc64d3c4aad', 40, 22, { seed: 9, floors: 2, keys: 3, monsters: 9, varied: true }],
])('gives the released dungeon %s, ids and all', (digest, width, height, options) => {
  const project = projectOf();
  transact(project, (tx) => {
    tx.updateSettings({ screen: { width, height } });
    buildDungeon(tx, planDungeon(project, { ...DEFAULT_OPTIONS, ...options }));
  });
  const lines = project.floors.map(({ id, z }) => `${id} ${z}`);
  for (const { z } of project.floors)
    forEachCell(project.grid(z, TERRAIN), (x, y, value) => lines.push([x, y, z, value].join()));
  for (const { id, kind, x, y, z, facing, fields } of project.entities.values())
    if (kind !== 'room') lines.push(JSON.stringify([id, kind, x, y, z, facing, fields]));
  expect(createHash('sha256').update(lines.sort().join('\n')).digest('hex').slice(0, 16)).toBe(
    digest,
  );
});
