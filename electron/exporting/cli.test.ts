import { transact } from '@shared/document/transaction';
import { cropImage } from '@shared/image/image';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { CLI, cli, cliJson, tempDir } from '../../testing/files';
import { Art, FROZEN_PACK, putTogether, readPng, speckled, takeApart } from '../../testing/pack';
import { SAMPLE, sampleCopy } from '../../testing/sample';
import { packIn } from '../../testing/webBuild';
import { pixelAt, projectOf } from '../../testing/world';
import { encodePng } from '../images/png';

function filesIn(dir: string): Map<string, string> {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.png'),
  );
  return new Map(
    names
      .sort()
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(dir, name), 'base64')]),
  );
}

function rendered(source: string, ...flags: string[]) {
  const out = join(tempDir(), 'floor.png');
  const area = cliJson('render', source, '-o', out, ...flags);
  return { area, png: readFileSync(out) };
}

describe('a pack gives what its project gives, with the project gone', () => {
  let pack: string;
  beforeAll(() => {
    const copy = sampleCopy();
    pack = join(tempDir(), 'sample.pack');
    const { bytes, atlas } = cliJson('export', copy, '-o', pack);
    expect(bytes).toBe(readFileSync(pack).length);
    expect(atlas.pages).toBe(atlas.details.length);
    expect(atlas.occupancy).toBeGreaterThan(0.8);
    rmSync(copy, { recursive: true });
  });

  test.each([
    ['simulate', '--moves', 'right:55,up:30,attack:5,down+left:90', '--trace'],
    ['match', 'head', 'facing=100'],
    ['inspect'],
  ])('%s', (command, ...rest) => {
    const { status, stdout } = cli(command, pack, ...rest, '--json');
    expect([status, stdout.length > 100]).toEqual([0, true]);
    expect(stdout).toBe(cli(command, SAMPLE, ...rest, '--json').stdout);
  });

  test.each([[['--floor', '1']], [['--floor', '2', '--tiles-only']]])('render %j', (flags) => {
    expect(rendered(pack, ...flags)).toEqual(rendered(SAMPLE, ...flags));
  });

  test('inspect --extract', () => {
    const [fromPack, fromProject] = [pack, SAMPLE].map((source) => {
      const dir = tempDir();
      expect(cli('inspect', source, '--extract', dir).status).toBe(0);
      return filesIn(dir);
    });
    expect([...fromPack.keys()]).toContain('head/head_right.png');
    expect(fromPack).toEqual(fromProject);
  });
});

test('inspect finds a damaged page that it has no need to show', () => {
  const bytes = readFileSync(FROZEN_PACK);
  bytes[32 + bytes.readUInt32LE(16) + 10] ^= 1;
  const file = join(tempDir(), 'damaged.pack');
  writeFileSync(file, bytes);
  expect(cli('inspect', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged\.pack: the pack is damaged \(page block/),
  });
});

describe('inspect --extract', () => {
  test('keeps hostile and clashing names inside the folder, and apart', () => {
    const parts = takeApart(readFileSync(FROZEN_PACK));
    const names = [
      '../../up',
      '/root',
      'a',
      'A',
      'a.2',
      'CON',
      '..',
      '',
      'x'.repeat(999),
      'b\\c\0',
    ];
    const base = tempDir();
    const hostile = putTogether(parts, (index) => {
      const [row] = index.assets[0].frames;
      index.assets = names.map((name, id) => ({
        ...index.assets[0],
        id: `${id}`,
        name,
        type: '..',
        frames: [row, row],
      }));
    });
    writeFileSync(join(base, 'hostile.pack'), hostile);
    expect(
      cli('inspect', join(base, 'hostile.pack'), '--extract', join(base, 'deep/out')).status,
    ).toBe(0);
    const files = [...filesIn(base).keys()];
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length * 2);
    expect(files.filter((file) => !/^deep\/out\/__\/[^/]+$/.test(file))).toEqual([]);
  });

  test.skipIf(process.platform === 'win32')('follows no link', () => {
    const [out, elsewhere] = [tempDir(), tempDir()];
    symlinkSync(elsewhere, join(out, 'head'));
    expect(cli('inspect', FROZEN_PACK, '--extract', out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is a link'),
    });
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});

describe('render', () => {
  const tall = speckled(20, 40, 1);
  let dir: string;
  beforeAll(async () => {
    const art = new Art();
    const { id } = art.add('tall', 'tile', [tall]);
    art.add('ground', 'floor', [speckled(16, 16, 2)]);
    const project = projectOf([], art.assets);
    const layer = { ...createLayer('Trees'), offset: { x: 3, y: 0 } };
    transact(project, (tx) => {
      tx.put('floors', { ...tx.ensureFloor(-1), layers: [layer] });
      for (let i = 0; i < 90 * 90; i++)
        tx.setCell(-1, TERRAIN, (i % 90) - 50, Math.floor(i / 90) - 5, Terrain.Floor);
      tx.setCell(-1, layer.id, -4, -5, tileCell(project.palette.intern(id)));
      for (const x of [0, 1e6]) tx.setCell(3, TERRAIN, x, 0, Terrain.Floor);
    });
    ({ dir } = await art.save(project));
  });

  test('crops to the content, art that hangs out included, and a region is a part of that', () => {
    const whole = rendered(dir, '--floor', '-1');
    expect(whole.area).toEqual({ floor: -1, x: -800, y: -104, width: 1440, height: 1464 });
    const image = readPng(whole.png);
    expect([pixelAt(image, 0, 0)[3], pixelAt(image, 739, 0)]).toEqual([0, pixelAt(tall, 0, 0)]);
    const part = readPng(rendered(dir, '--floor', '-1', '--region', '-3,-6,2,80').png);
    expect(
      Buffer.from(part.data).equals(
        cropImage(image, { x: 752, y: 8, width: 32, height: 1280 }).data,
      ),
    ).toBe(true);
  });

  test('--tiles-only leaves the terrain out', () => {
    expect(readPng(rendered(dir, '--floor=-1', '--tiles-only').png)).toEqual(tall);
  });

  test.each([
    [['--floor', '3'], 1, /16000016×16 pixels.*--region/],
    [['--floor', '7'], 1, /no floor 7; the floors are -1, 3/],
    [['--floor', '1.5'], 2, /whole number/],
    [['--region', '0,0,0,1'], 2, /X,Y,W,H/],
  ])('refuses %j', (flags, status, message) => {
    const out = join(tempDir(), 'floor.png');
    expect(cli('render', dir, '-o', out, ...flags)).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(out)).toBe(false);
  });
});

describe('export', () => {
  test('refuses a project with errors, unless forced', async () => {
    const { dir } = await new Art().save(projectOf([['@.<']]));
    const out = join(tempDir(), 'game.pack');
    expect(cli('export', dir, '-o', out)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/unpaired-stair[^]*--force/),
    });
    expect(existsSync(out)).toBe(false);
    expect(cliJson('export', dir, '-o', out, '--force').bytes).toBe(readFileSync(out).length);
  });

  test("replaces neither the project's files nor a header of the user's", async () => {
    const { dir } = await new Art().scatter(1, 'prop', 8, 8).save();
    writeFileSync(join(dir, 'game.h'), 'int mine;');
    for (const flags of [
      ['-o', join(dir, 'art/0.png')],
      ['-o', join(dir, 'game.hha'), '--format', 'hha'],
    ]) {
      expect(cli('export', dir, ...flags)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('choose another'),
      });
    }
    expect(readFileSync(join(dir, 'game.h'), 'utf8')).toBe('int mine;');
    expect(readPng(readFileSync(join(dir, 'art/0.png'))).width).toBe(8);
  });

  test("--format web keeps the project's name as text, and holds the same pack", async () => {
    const project = projectOf([['@.']]);
    transact(project, (tx) => tx.updateSettings({ name: '</title><script>alert(1)</script>' }));
    const { dir } = await new Art().save(project);
    const out = tempDir();
    cliJson('export', dir, '-o', out, '--format', 'web');
    cliJson('export', dir, '-o', join(out, 'game.pack'));
    expect(readFileSync(join(out, 'index.html'), 'utf8')).not.toContain('<script>alert');
    expect(packIn(out)).toEqual(readFileSync(join(out, 'game.pack')));
  });

  test('--watch follows changes, outlives an error, and is not woken by its own output', async () => {
    const { dir } = await new Art().scatter(1, 'prop', 8, 8).save();
    mkdirSync(join(dir, 'build'));
    const child = spawn(process.execPath, [
      CLI,
      'export',
      dir,
      '-o',
      join(dir, 'build/game.pack'),
      '--watch',
      '--json',
    ]);
    let [stdout, stderr] = ['', ''];
    child.stdout.on('data', (text) => (stdout += text));
    child.stderr.on('data', (text) => (stderr += text));
    const widths = () =>
      stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line).atlas.details[0].width);
    const until = (check: () => void) => vi.waitFor(check, { timeout: 60_000 });
    try {
      await until(() => expect(widths()).toEqual([10]));
      writeFileSync(join(dir, 'art/0.png'), 'half');
      await until(() => expect(stderr).toContain('art/0.png cannot be read'));
      writeFileSync(join(dir, 'art/0.png'), encodePng(speckled(20, 8, 1)));
      await until(() => expect(widths()).toEqual([10, 22]));
    } finally {
      child.kill();
      await once(child, 'exit');
    }
  });
});
