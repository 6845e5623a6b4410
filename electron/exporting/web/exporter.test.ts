import type { Project } from '@shared/document/project';
import { transact, type Transaction } from '@shared/document/transaction';
import { openPack } from '@shared/pack/pack';
import { findInPieces } from '@shared/pack/webBuild';
import { Simulation } from '@shared/sim/simulation';
import { TERRAIN } from '@shared/world/floor';
import { unzipSync } from 'fflate';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { Art, speckled } from '../../../testing/pack';
import { buildIn, packIn } from '../../../testing/webBuild';
import { entity, projectOf } from '../../../testing/world';
import { exportProject } from '../exportProject';

const FLOORS = [['@.......<'], ['.......>.']];

async function exported(source: { dir: string; project: Project }, out = tempDir()) {
  await exportProject({ ...source, format: 'web', out });
  return out;
}

test('the first pieces start the game, and hold no other floor and no unused art', async () => {
  const art = new Art().scatter(40, 'prop', 40, 60);
  art.add('ground', 'floor', [speckled(16, 16, 1)]);
  const site = await exported(await art.save(projectOf(FLOORS, art.assets)));
  const [{ pieces }, bytes] = [buildIn(site), packIn(site)];
  const read = new Set<string>();
  const pack = await openPack({
    name: 'pieces',
    read: async (offset, length) => {
      read.add(findInPieces(pieces, offset)!.piece.urgency);
      return bytes.subarray(offset, offset + length);
    },
  });
  await Simulation.create(pack.world);
  await pack.asset('ground')!.load();
  expect([...read]).toEqual(['first']);
  for (const later of [() => pack.world.load(1), () => pack.asset('prop_0')!.load()]) {
    read.clear();
    await later();
    expect([...read]).toEqual(['later']);
  }
});

test("a new export has new names, and removes the old files but none of the user's", async () => {
  const source = await new Art().save(projectOf(FLOORS));
  const site = await exported(source);
  const before = buildIn(site);
  const own = ['pack.js', 'pack-0123456789ab.js', 'notes.txt'];
  for (const name of own) fs.writeFileSync(join(site, name), 'mine');
  transact(source.project, (tx) => tx.updateSettings({ goal: 'Climb.' }));
  const { player, pieces } = buildIn(await exported(source, site));
  expect(pieces[0].name).not.toBe(before.pieces[0].name);
  expect(fs.readdirSync(site).sort()).toEqual(
    ['.undercroft-export.json', 'index.html', 'licenses.md', ...own]
      .concat([player, ...pieces].map(({ name }) => name))
      .sort(),
  );
  expect((await openPack(packIn(site))).world.settings.goal).toBe('Climb.');
});

test('a save outlives new words, but not new walls, things or physics', async () => {
  const sign = entity('sign', 2, 0, 0, { text: 'Helo' });
  const source = await new Art().save(projectOf(FLOORS, [sign]));
  let last = buildIn(await exported(source));
  const changesRules = async (edit: (tx: Transaction) => void) => {
    transact(source.project, edit);
    const before = last;
    last = buildIn(await exported(source));
    expect(last.game).toBe(before.game);
    return last.rules !== before.rules;
  };
  const game = { ...source.project.settings.game, force: 5 };
  expect(await changesRules((tx) => tx.updateSettings({ goal: 'Up', seed: 9 }))).toBe(false);
  expect(
    await changesRules((tx) => tx.put('entities', { ...sign, fields: { text: 'Hello' } })),
  ).toBe(false);
  expect(await changesRules((tx) => tx.setCell(1, TERRAIN, 0, 0, 2))).toBe(true);
  expect(await changesRules((tx) => tx.put('entities', { ...sign, x: 3.5 }))).toBe(true);
  expect(await changesRules((tx) => tx.updateSettings({ game }))).toBe(true);
  transact(source.project, (tx) => tx.updateSettings({ name: 'Another' }));
  expect(buildIn(await exported(source)).game).not.toBe(last.game);
});

test('the zip holds the same files at its root, and replaces its own in the project', async () => {
  const source = await new Art().save(projectOf(FLOORS));
  const [site, out] = [await exported(source), join(source.dir, 'game.zip')];
  await exportProject({ ...source, format: 'zip', out });
  const names = fs.readdirSync(site).filter((name) => !name.startsWith('.'));
  const zipped = unzipSync(fs.readFileSync(out));
  expect(Object.keys(zipped).sort()).toEqual(names.sort());
  for (const name of names)
    expect(fs.readFileSync(join(site, name)).equals(zipped[name])).toBe(true);
  transact(source.project, (tx) => tx.updateSettings({ goal: 'Climb.' }));
  await exportProject({ ...source, format: 'zip', out });
  expect(Buffer.from(unzipSync(fs.readFileSync(out))['index.html']).toString()).toContain('Climb.');
});

test('a page with no hero start is warned of', async () => {
  const { dir } = await new Art().save();
  expect(cli('export', dir, '--format', 'web', '-o', tempDir())).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: The page cannot be played.*no hero start/),
  });
});

test('a map that the page can never come to is warned of', () => {
  const dir = join(tempDir(), 'game');
  const warnings = () => cliJson('export', dir, '--format', 'web', '-o', tempDir()).warnings;
  cliJson('new', dir, '--sample');
  expect(warnings()).toEqual([]);
  cliJson('generate', dir, '--map', 'Annex', '--seed', '1');
  expect(warnings()).toEqual([expect.stringContaining('nothing leads from there to "Annex".')]);
});
