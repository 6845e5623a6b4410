import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { Art } from '../../testing/pack';
import { loadProject } from '../storage/load';
import { newOwner } from '../storage/owner';
import { createProject } from '../storage/templates';
import { RECORD_FILE } from './record';
import type { Origin } from './sourceGuard';
import { writeOutputs, type Destination } from './writeOutputs';

const origin = { path: join(tempDir(), 'game.pack') };
const read = (...path: string[]): string => fs.readFileSync(join(...path), 'utf8');

/** As an exporter that knows nothing of the guard would. */
function exportTo(out: string, files: Record<string, string>, more: Partial<Destination> = {}) {
  const outputs = Object.entries(files).map(([name, data]) => ({ path: join(out, name), data }));
  return writeOutputs(outputs, { origin, out, ...more });
}

describe('a folder of any files', () => {
  test('replaces an earlier export, in a copy of the folder too, and after leaving a file out', async () => {
    const [out, copy] = [tempDir(), tempDir()];
    await exportTo(out, { 'a.wav': '1', 'maps/b.tscn': '1' });
    await exportTo(out, { 'a.wav': '2' });
    fs.cpSync(out, copy, { recursive: true });
    await exportTo(copy, { 'a.wav': '3', 'maps/b.tscn': '3' });
    expect([read(copy, 'a.wav'), read(copy, 'maps/b.tscn')]).toEqual(['3', '3']);
  });

  test("names the user's files and the edited ones, and writes nothing without consent", async () => {
    const out = tempDir();
    await exportTo(out, { edited: '1', kept: '1' });
    for (const name of ['edited', 'own']) fs.writeFileSync(join(out, name), 'mine');
    const next = { kept: '2', edited: '2', own: '2', added: '2' };
    await expect(exportTo(out, next)).rejects.toThrow(/2 files[^]*edited\n.*own\n.*--overwrite/);
    expect(fs.readdirSync(out).sort()).toEqual([RECORD_FILE, 'edited', 'kept', 'own']);
    expect(['edited', 'kept', 'own'].map((name) => read(out, name))).toEqual(['mine', '1', 'mine']);

    const consent = vi.fn();
    await exportTo(out, next, { consent });
    expect(consent.mock.calls).toEqual([[[join(out, 'edited'), join(out, 'own')]]]);
    await exportTo(out, { own: '3' });
    expect(read(out, 'own')).toBe('3');
  });

  test('needs no record for a file that is empty or the same', async () => {
    const out = tempDir();
    fs.writeFileSync(join(out, 'same'), '1');
    fs.writeFileSync(join(out, 'empty'), '');
    await exportTo(out, { same: '1', empty: '1' });
    expect(read(out, 'empty')).toBe('1');
  });

  test('refuses two names for one file', async () => {
    await expect(exportTo(tempDir(), { 'a.h': '1', 'A.h': '2' })).rejects.toThrow('same name');
  });

  test("carries on from a killed export and clears up after it, but not after a running one's", async () => {
    const [out, killed] = [tempDir(), tempDir()];
    await exportTo(out, { a: '1', 'sub/b': '1' });
    await exportTo(killed, { a: '2', 'sub/b': '2' });
    const dead = newOwner().replace(`-${process.pid}-`, `-${spawnSync('git', ['--version']).pid}-`);
    const running = `.a.0.${newOwner()}.tmp`;
    // It had renamed the first of its three files.
    for (const [from, to] of [
      ['a', 'a'],
      ['sub/b', `sub/.b.1.${dead}.tmp`],
      [RECORD_FILE, `.${RECORD_FILE}.2.${dead}.tmp`],
      ['a', running],
      ['a', '.notes.tmp'],
    ])
      fs.copyFileSync(join(killed, from), join(out, to));
    await exportTo(out, { a: '3', 'sub/b': '3' });
    expect(fs.readdirSync(out).sort()).toEqual([running, '.notes.tmp', RECORD_FILE, 'a', 'sub']);
    expect(fs.readdirSync(join(out, 'sub'))).toEqual(['b']);
  });
});

describe('a file that the user names', () => {
  async function saved(): Promise<Origin> {
    const { dir } = await new Art().scatter(1, 'prop', 8, 8).save();
    return { path: dir, project: (await loadProject(dir)).project };
  }
  const writeTo = (out: string, from: Origin, consent?: () => void) =>
    writeOutputs([{ path: out, data: 'UCPK new' }], { origin: from, out, consent });

  test('is replaced freely outside the project, and inside it only if it is an export', async () => {
    const project = await saved();
    const [outside, inside] = [join(tempDir(), 'notes'), join(project.path, 'notes')];
    for (const path of [outside, inside]) fs.writeFileSync(path, 'mine');
    await writeTo(outside, project);
    expect([read(outside), fs.readdirSync(dirname(outside))]).toEqual(['UCPK new', ['notes']]);
    await expect(writeTo(inside, project)).rejects.toThrow('--overwrite');
    fs.writeFileSync(inside, 'UCPK old');
    await writeTo(inside, project);
    expect(read(inside)).toBe('UCPK new');
  });

  test.skipIf(process.platform === 'win32')('is never the source, by any path', async () => {
    const project = await saved();
    const [dir, links] = [project.path, tempDir()];
    fs.symlinkSync(dir, join(links, 'project'));
    fs.symlinkSync(join(dir, 'art'), join(links, 'art'));
    fs.symlinkSync(join(dir, 'undercroft.json'), join(links, 'settings'));
    fs.linkSync(join(dir, 'art/0.png'), join(links, 'hard.png'));
    const paths = [
      ...[
        'project/undercroft.json',
        'project/floors/new.floor',
        'art/0.png',
        'settings',
        'hard.png',
      ].map((name) => join(links, name)),
      ...['UNDERCROFT.JSON', 'Art/0.PNG', 'art/0.png'].map((name) => join(dir, name)),
    ];
    for (const from of [project, { ...project, path: join(links, 'project') }])
      for (const path of paths)
        await expect(writeTo(path, from, vi.fn()), path).rejects.toThrow('a part of the project');

    fs.writeFileSync(join(dir, 'game.pack'), 'UCPK');
    await expect(
      writeTo(join(links, 'project/game.pack'), { path: join(dir, 'game.pack') }),
    ).rejects.toThrow('is the pack that is being read');
  });

  test.skipIf(process.platform === 'win32')('is not a folder or a pipe', async () => {
    const dir = tempDir();
    spawnSync('mkfifo', [join(dir, 'pipe')]);
    await expect(writeTo(dir, origin)).rejects.toThrow('it is a folder');
    await expect(writeTo(join(dir, 'pipe'), origin)).rejects.toThrow('not an ordinary file');
  });
});

test("nothing lands in any repository's .git, by any path, even with consent", async () => {
  const top = tempDir();
  const git = join(top, '.git');
  fs.mkdirSync(git);
  fs.writeFileSync(join(git, 'index'), 'mine');
  fs.symlinkSync(git, join(top, 'link'), 'junction');
  const refusal = "git's own folder";
  for (const name of ['.git/index', '.git/hooks/new', '.GIT/index', 'link/index', 'link/new']) {
    const out = join(top, name);
    const file = writeOutputs([{ path: out, data: '1' }], { origin, out, consent: vi.fn() });
    await expect(file, name).rejects.toThrow(refusal);
  }
  await expect(exportTo(join(git, 'site'), { a: '1' })).rejects.toThrow(refusal);
  await expect(createProject(join(git, 'game'), 'starter')).rejects.toThrow(refusal);
  expect([fs.readdirSync(git), read(git, 'index')]).toEqual([['index'], 'mine']);
  await exportTo(join(top, '.github/site.git'), { '.gitignore': '1' });
  expect(read(top, '.github/site.git/.gitignore')).toBe('1');
});
