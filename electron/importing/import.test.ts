import { cutFrame } from '@shared/assets/cutFrame';
import type { Project } from '@shared/document/project';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, tempDir } from '../../testing/files';
import * as ase from '../../testing/images/aseprite';
import { picture, spell } from '../../testing/images/sheet';
import { csvLayer, SHEET, TILESET, tmx } from '../../testing/tiled';
import { asset, projectOf } from '../../testing/world';
import { encodePng } from '../images/png';
import { readProjectImage } from '../images/read';
import type { Session } from '../session/sessions';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { copyIn } from './copy';
import * as route from './importPaths';
import { relink } from './relink';

async function importPaths(...args: Parameters<typeof route.importPaths>) {
  const report = await route.importPaths(...args);
  return { ...report, assets: report.applied.flatMap(({ assets }) => assets) };
}

const png = (text: string): Uint8Array => encodePng(picture(text));

function folderOf(files: Record<string, Uint8Array | string>, dir = tempDir()): string {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
    fs.writeFileSync(join(dir, file), content);
  }
  return dir;
}

async function newProject(): Promise<string> {
  const dir = join(tempDir(), 'game');
  await writeNewProject(dir, projectOf(), new Map());
  return dir;
}

const load = async (dir: string): Promise<Project> => (await loadProject(dir)).project;

/** Each saved asset's frames, as `picture` spells them. */
async function picturesIn(dir: string): Promise<Record<string, string>> {
  const found: [string, string][] = [];
  for (const { name, frames } of (await load(dir)).assets.values()) {
    const pages = await Promise.all(frames.map(({ file }) => readProjectImage(dir, file)));
    found.push([name, frames.map((frame, i) => spell(cutFrame(pages[i]!, frame))).join(' ')]);
  }
  return Object.fromEntries(found);
}

function filesIn(dir: string): string[] {
  const entries = fs.readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return entries.map((entry) => entry.replaceAll('\\', '/')).sort();
}

function sessionIn(dir: string, project = projectOf()): Session {
  return { dir, project, addFiles: async (files) => void folderOf(Object.fromEntries(files), dir) };
}

describe('importing files', () => {
  it('copies bytes, keeps namesakes apart and overwrites nothing', async () => {
    const dir = folderOf({ 'art/Hero.png': png('K') }, await newProject());
    const from = folderOf({ 'a/hero.png': png('R'), 'b/HERO.PNG': png('G') });
    await importPaths(dir, [join(from, 'a/hero.png'), join(from, 'b/HERO.PNG')]);
    expect(await picturesIn(dir)).toEqual({ hero: 'R', 'HERO-2': 'G' });
    expect(filesIn(join(dir, 'art'))).toEqual(['HERO-3.PNG', 'Hero.png', 'hero-2.png']);
    expect(fs.readFileSync(join(dir, 'art/hero-2.png'))).toEqual(png('R'));
    expect(fs.readFileSync(join(dir, 'art/Hero.png'))).toEqual(png('K'));
  });

  it('uses files in the project where they are, and takes only what is new from its folders', async () => {
    const dir = folderOf({ 'sprites/a.png': png('R') }, await newProject());
    await importPaths(dir, [dir]);
    const { assets } = await importPaths(folderOf({ 'sprites/b.png': png('G') }, dir), [dir]);
    expect(assets.map(({ frames }) => frames[0]!.file)).toEqual(['sprites/b.png']);
    expect(fs.existsSync(join(dir, 'art'))).toBe(false);
  });

  it('takes files as people save them', async () => {
    const dir = await newProject();
    const files = {
      'a PNG.bmp': png('R'),
      '勇者 left.PNG': png('G'),
      sprite: png('B'),
      '__proto__.png': png('W'),
    };
    const from = folderOf(files);
    await importPaths(
      dir,
      Object.keys(files).map((file) => join(from, file)),
    );
    const expected = [
      ['a PNG', 'R'],
      ['勇者 left', 'G'],
      ['sprite', 'B'],
      ['__proto__', 'W'],
    ];
    expect(Object.entries(await picturesIn(dir)).sort()).toEqual(expected.sort());
    expect(filesIn(join(dir, 'art'))).toContain('sprite.png');
  });

  it.skipIf(process.platform === 'win32')(
    'gives copies names that every system takes',
    async () => {
      const dir = await newProject();
      const from = folderOf({ 'who?/aux.png': png('R'), 'who?/a:b\\c.png': png('G') });
      fs.symlinkSync(from, join(from, 'who?/loop'));
      await importPaths(dir, [join(from, 'who?')]);
      expect(filesIn(join(dir, 'art'))).toEqual(['who_', 'who_/a_b_c.png', 'who_/aux_.png']);
    },
  );

  it("passes over what is not art, and a sheet's own image", async () => {
    const dir = await newProject();
    const frames = { 'coin.png': { frame: { x: 1, y: 0, w: 1, h: 1 } } };
    const from = folderOf({
      'atlas.json': Buffer.from(
        `\ufeff${JSON.stringify({ frames, meta: { image: 'C:\\art\\Packed.png' } })}`,
        'utf16le',
      ),
      'packed.png': png('RG'),
      'walls/brick.png': png('B'),
      'LICENSE.txt': '# ... #',
      'data.json': '{ "oops',
      '.DS_Store': '\0\0',
      '._packed.png': '\0\0',
    });
    const { problems, passedOver, assets } = await importPaths(dir, [from]);
    expect(await picturesIn(dir)).toEqual({ coin: 'G', brick: 'B' });
    expect(assets.map(({ type }) => type)).toEqual(['tile', 'wall']);
    expect([problems, passedOver.length]).toEqual([[], 2]);
  });

  it("makes assets of an Aseprite file's tags or slices, and declares new states", async () => {
    const frames = [...'RGB'].map((letter) => [ase.cel(0, 2, [...picture(`${letter}W`).data])]);
    frames[0]!.unshift(
      ase.layer(),
      ase.tags(['wave_left', 1, 2, 1]),
      ase.slice('hand', [1, 1, 0, 1, 1, 1, 1]),
    );
    const file = join(folderOf({ 'elf.ase': ase.asepriteFile(frames, { width: 2 }) }), 'elf.ase');
    const dir = await newProject();
    const { assets } = await importPaths(dir, [file], { type: 'elf' });
    await importPaths(dir, [file], { slices: true });
    expect(await picturesIn(dir)).toEqual({ elf: 'RW', elf_wave_left: 'BW GW', elf_hand: 'W W' });
    expect(assets[1]).toMatchObject({
      tags: { state: 'wave', facing: 180 },
      frames: [{ duration: 120, pivot: { x: 2, y: 1 } }, { duration: 110 }],
    });
    const { settings } = await load(dir);
    expect(settings.types).toContain('elf');
    expect(settings.tags[1]).toMatchObject({
      name: 'state',
      values: expect.arrayContaining(['wave']),
    });
    expect(filesIn(join(dir, 'art'))).toEqual(['elf.ase']);
  });

  it('keeps each slice as it was when the sheet is widened', async () => {
    const dir = folderOf({ 'art/s.png': png('RG/BW') }, await newProject());
    const grid = { width: 1, height: 1, margin: 0, spacing: 0 };
    await importPaths(dir, [join(dir, 'art/s.png')], { slicing: { grid, grouping: 'cells' } });
    folderOf({ 'art/s.png': png('RGK/BWK') }, dir);
    expect(await picturesIn(dir)).toEqual({ s_0: 'R', s_1: 'G', s_2: 'B', s_3: 'W' });
  });

  it('gives the same on threads as inline, with progress', async () => {
    const names = Array.from({ length: 300 }, (_, index) => `s${index}`);
    const from = folderOf(Object.fromEntries(names.map((name) => [`${name}.png`, png('R')])));
    const steps: number[] = [];
    const { assets } = await importPaths(await newProject(), [from], {
      onProgress: ({ done }) => steps.push(done),
    });
    expect(assets.map(({ name }) => name)).toEqual(names);
    expect(steps.length).toBeGreaterThan(1);
    expect(steps.at(-1)).toBe(300);
  });
});

describe('recognising', () => {
  const wav = 'RIFF$\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0';

  it.each([
    ['a sound', wav, 'this WAV file is cut short'],
    ['a PDF', '%PDF-1.4\n', 'PDF files (application/pdf) cannot be imported'],
    ['a broken WebP', 'RIFF$\0\0\0WEBPVP8 ', 'the image is'],
    ['an empty Sparrow atlas', '<TextureAtlas imagePath="a.png"/>', 'lists no SubTexture'],
    ['prose', '# Notes\n\nFix the cellar...', 'or Aseprite file, a sheet or a map'],
    ['other JSON', '{ "a": 1 }', 'this JSON is not a sprite sheet or a map'],
    ['broken JSON', '{\n"a": 1,,}', 'line 2: is not valid JSON'],
    ['nothing', '', 'the file is empty'],
    ['a tileset with no image', TILESET, 'refers to "sheet.png", which is missing'],
    ['a text map with a typo', '####\n#.x#\n####', 'line 2: unknown symbol "x" in column 3'],
    ['a text map of strange symbols', '#~~~~~~#', 'line 1: unknown symbol "~" in column 2'],
    ['a text map with a bad heading', 'floor two\n#', 'line 1: write "floor N"'],
  ])('names %s, whatever the file is called', async (_, content, message) => {
    const names = ['a.png', 'a.txt', 'a.tmx', 'a'];
    const from = folderOf(Object.fromEntries(names.map((name) => [name, content])));
    const paths = names.map((name) => join(from, name));
    const { applied, problems } = await importPaths(await newProject(), paths);
    expect(applied).toEqual([]);
    expect(problems.map((problem) => problem.message)).toEqual(
      names.map(() => expect.stringContaining(message)),
    );
  });

  it('takes every format under a wrong name, with maps on the floors from the one given', async () => {
    const map = tmx(TILESET + csvLayer('a', [[1]]));
    const files = {
      'cellar.png': map,
      'attic.txt': map,
      'room.tmx': Buffer.from('\ufefffloor 9\r\n#@#', 'utf16le'),
      'coin.tmj': png('R'),
    };
    const from = folderOf({ ...files, 'sheet.png': SHEET });
    const paths = Object.keys(files).map((file) => join(from, file));
    const { applied, problems } = await importPaths(await newProject(), paths, { floor: 3 });
    expect(problems).toEqual([]);
    expect(
      applied.map(({ importer, floors, assets }) => [importer, floors, assets.length]),
    ).toEqual([
      ['art', [], 1],
      ['text map', [9], 0],
      ['Tiled map', [3], 4],
      ['Tiled map', [4], 0],
    ]);
  });
});

describe('cancelling', () => {
  function cancelAtFirstStep(): { signal: AbortSignal; onProgress: () => void } {
    const controller = new AbortController();
    return {
      signal: controller.signal,
      onProgress: () => controller.abort(new Error('cancelled')),
    };
  }

  it('while reading leaves the project as it was', async () => {
    const dir = await newProject();
    const before = filesIn(dir);
    await expect(
      importPaths(dir, [folderOf({ 'a.png': png('R') })], cancelAtFirstStep()),
    ).rejects.toThrow('cancelled');
    expect(filesIn(dir)).toEqual(before);
  });

  it('while copying takes out the files and folders so far', async () => {
    const dir = folderOf({ 'art/old.png': 'old' });
    const files = new Map(
      Array.from({ length: 150 }, (_, i) => [`art/new/deep/${i}.png`, png('R')]),
    );
    await expect(copyIn(sessionIn(dir), files, cancelAtFirstStep())).rejects.toThrow('cancelled');
    expect(filesIn(dir)).toEqual(['art', 'art/old.png']);
  });
});

it('relinking finds the missing neighbours beside the chosen file', async () => {
  const dir = tempDir();
  const project = projectOf(
    [],
    ['art/orc/a', 'art/orc/b', 'art/orc/c', 'art/elf/b'].map((name) => asset(name, 'tile')),
  );
  const from = folderOf({ 'new a.png': png('R'), 'b.png': png('G') });
  const moves = await relink(sessionIn(dir, project), 'art/orc/a.png', join(from, 'new a.png'));
  expect(moves).toEqual([
    ['art/orc/a.png', 'art/orc/new a.png'],
    ['art/orc/b.png', 'art/orc/b.png'],
  ]);
  expect(filesIn(join(dir, 'art/orc'))).toEqual(['b.png', 'new a.png']);
});

describe('the import command', () => {
  it('names each bad file with its cause, imports the rest, and exits with 1', async () => {
    const dir = await newProject();
    const files = {
      'cut.png': png('RG').subarray(0, 50),
      'head_left.png': png('G'),
      'lost.json': JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w: 1, h: 1 } }] }),
      'notes.txt': '###\n#?#',
      'room.txt': '###\r\n#@#',
    };
    const from = folderOf(files);
    const paths = [...Object.keys(files), 'absent.png'].map((file) => join(from, file));
    const { status, stdout, stderr } = cli('import', dir, ...paths, '--floor', '-2', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      assets: [{ name: 'head_left', type: 'head', tags: { facing: 180 } }],
      floors: [-2],
    });
    for (const line of [
      /cut\.png: .*cut short/,
      /lost\.json: .*no lost\.png/,
      /notes\.txt: line 2/,
      /absent\.png: .*no such file/,
    ]) {
      expect(stderr).toMatch(line);
    }
    expect(await picturesIn(dir)).toEqual({ head_left: 'G' });
  });

  it('slices by its flags', async () => {
    const dir = await newProject();
    const from = folderOf({ 'g.png': png('KKKK/KRKM/KKKK/KGKB'), 'i.png': png('RR.G') });
    const flags = [
      '--grid',
      '1x1',
      '--margin',
      '1',
      '--spacing',
      '1',
      '--color-key',
      '#FF00FF',
      '--animate',
      'columns',
    ];
    expect(cli('import', dir, join(from, 'g.png'), ...flags).status).toBe(0);
    expect(cli('import', dir, join(from, 'i.png'), '--islands').stdout).toBe(
      'tile/i_0\ntile/i_1\n',
    );
    expect(await picturesIn(dir)).toEqual({ g_0: 'R G', g_1: 'B', i_0: 'RR', i_1: 'G' });
  });

  it.each(['--grid 0x4', '--margin 1', '--grid 4 --islands', '--color-key pink'])(
    'exits with 2 for %s',
    (flags) => {
      expect(cli('import', tempDir(), 'a.png', ...flags.split(' ')).status).toBe(2);
    },
  );
});
