import { frameIndexAt, untilNextFrame, type ProjectAsset } from '@shared/assets/asset';
import { matchParts, partsOf } from '@shared/assets/characters';
import { cutFrame } from '@shared/assets/cutFrame';
import type { Image } from '@shared/image/image';
import type { ArtChoices } from '@shared/importers/art/importer';
import { formatTags } from '@shared/tagging/values';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cliJson, CORPUS, hasCorpus, ROOT, tempDir } from '../../testing/files';
import * as ase from '../../testing/images/aseprite';
import { picture, spell } from '../../testing/images/sheet';
import { pixelAt, projectOf } from '../../testing/world';
import { encodePng } from '../images/png';
import { readProjectImage } from '../images/read';
import { surveyArt } from '../images/survey';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { importPaths } from './importPaths';

const ART = join(ROOT, 'testing/fixtures/art');

/** Imports into a new project, and opens that again. */
async function imported(paths: string | string[], choices: ArtChoices = {}) {
  const dir = join(tempDir(), 'game');
  await writeNewProject(dir, projectOf(), new Map());
  const files = [paths].flat().map((path) => (fs.existsSync(path) ? path : join(ART, path)));
  expect((await importPaths(dir, files, choices)).problems).toEqual([]);
  const { project } = await loadProject(dir);
  const assets = project.library.assets as ProjectAsset[];
  const each = <T>(read: (asset: ProjectAsset) => T) =>
    Object.fromEntries(assets.map((asset) => [asset.name, read(asset)]));
  const pictures = (name: string): Promise<Image[]> =>
    Promise.all(
      assets
        .find((asset) => asset.name === name)!
        .frames.map(async (frame) => cutFrame(await readProjectImage(dir, frame.file), frame)),
    );
  const spelt = async (name: string) => (await pictures(name)).map(spell).join(' ');
  return { dir, project, assets, each, pictures, spelt };
}

function written(files: Record<string, Uint8Array | string>): string {
  const dir = tempDir();
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(dir, name), content);
  return dir;
}

const summary = ({ type, tags, frames }: ProjectAsset) =>
  [type, formatTags(tags), `×${frames.length}`].filter(Boolean).join(' ');

describe('loose files', () => {
  it.each([
    [
      'pack-takes-over-terrain/art',
      {
        floor_switch: 'tile ×1',
        wall_bottom: 'tile ×1',
        wall_side_right: 'tile ×1',
        wall_top_left: 'tile ×1',
      },
    ],
    ['strip-as-floor/floor', { spikes_spritesheet: 'tile ×1' }],
    [
      'anim-frames-not-joined/art',
      { torch: 'tile ×3', elf_idle: 'tile state=idle ×3', water: 'tile ×3', lava: 'tile ×3' },
    ],
    [
      'name-guesses/art',
      {
        hero_atk_down: 'hero facing=270 state=attack ×2',
        hero_up_slash: 'hero facing=90 state=attack ×1',
        hero_walk_side: 'hero facing=0 state=walk ×2',
        hero_walk_side_mirrored: 'hero facing=180 state=walk ×2',
        stair_down_left: 'stairs_down facing=180 ×1',
      },
    ],
  ])('%s', async (path, expected) =>
    expect((await imported(path)).each(summary)).toEqual(expected),
  );

  it.skipIf(!hasCorpus)(
    'a whole pack gives floors, no walls, and creatures that walk both ways',
    async () => {
      const { project, assets } = await imported(join(CORPUS, 'art/dungeon-tileset-ii/frames'));
      const named = (type: string) =>
        assets.filter((asset) => asset.type === type).map(({ name }) => name);
      expect(named('floor')).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((n) => `floor_${n}`));
      expect([...named('wall'), ...named('door')]).toEqual([]);
      for (const look of ['goblin', 'elf_f', 'ice_zombie', 'zombie']) {
        const shown = (facing: number, state: string) =>
          matchParts(project.library, partsOf([], look), { facing, state })[0]!.asset!.name;
        expect([shown(0, 'idle'), shown(0, 'walk'), shown(180, 'walk')]).toEqual(
          ['idle', 'run', 'run_mirrored'].map((end) => `${look}_${end}`),
        );
      }
    },
  );
});

describe('slicing by a guess', () => {
  it.each([
    ['padded48', 8, { x: 48, y: 144, width: 48, height: 48 }],
    ['gap10', 63, { x: 592, y: 444, width: 64, height: 64 }],
  ])('%s', async (name, count, last) => {
    const { assets } = await imported(`slicer-guess/${name}.png`, {
      slicing: { grid: 'auto', grouping: 'cells' },
    });
    expect([assets.length, assets.at(-1)!.frames[0]!.rect]).toEqual([count, last]);
  });
});

describe('sheets', () => {
  it.each([
    ['onetag', { onetag_walk: [0, 1] }],
    ['splittags', { splittags_idle: [0, 1], splittags_walk: [2, 3], splittags_hit: [4, 5] }],
    [
      'splitlayers',
      {
        splitlayers_body_idle: [0, 1],
        splitlayers_body_walk: [2, 3],
        splitlayers_head_idle: [4, 5],
        splitlayers_head_walk: [6, 7],
      },
    ],
    ['twosprites', { bat_fly: [0, 1], rat_run: [2, 3] }],
    ['ignoreempty', { ignoreempty_idle: [0], ignoreempty_walk: [1, 2] }],
    ['multi-0', { run: [0, 1], coin: [2] }],
  ])('%s', async (name, cells) => {
    const { each } = await imported(`sheets/${name}.json`);
    expect(each(({ frames }) => frames.map(({ rect }) => rect!.x / 16))).toEqual(cells);
  });

  it('bring an atlas once, though each of its files is named', async () => {
    const { each } = await imported(['sheets/multi-1.json', 'sheets/multi-0.json']);
    expect(each(({ frames }) => frames.length)).toEqual({ run: 2, coin: 1 });
  });

  it('lose their inner padding', async () => {
    const [box] = await (await imported('sheets/innerpad.json')).pictures('innerpad');
    expect(spell(box!)).toMatch(/^([^.B]{15}B\/?){16}$/);
  });

  it('give a tile for each cell of a split grid', async () => {
    const { assets, pictures } = await imported('sheets/splitgrid.json');
    const colors = await Promise.all(
      assets.map(async ({ name }) => pixelAt((await pictures(name))[0]!, 8, 8)),
    );
    expect(colors.map((color) => color[3])).toEqual([255, 255, 255, 255]);
    expect(new Set(colors.map(String)).size).toBe(4);
  });

  it('play once, in the project and in the pack', async () => {
    const {
      dir,
      assets: [die],
    } = await imported('sheets/repeat.json');
    expect([0, 100, 200, 5000].map((time) => frameIndexAt(die!, time))).toEqual([0, 1, 1, 1]);
    expect(untilNextFrame(die!, 200)).toBe(Infinity);
    const pack = join(tempDir(), 'game.pack');
    cliJson('export', dir, '-o', pack, '--force');
    expect(cliJson('inspect', pack).assets).toMatchObject([{ name: 'repeat_die', once: true }]);
  });
});

describe('atlases', () => {
  it.each(['a.atlas', 'a.xml'])('%s gives red', async (file) => {
    const { spelt, assets } = await imported(`atlas-read-as-text-map/${file}`);
    expect(assets).toHaveLength(1);
    expect(await spelt('red')).toMatch(/^(R{16}\/?){16}$/);
  });

  it.each([
    [
      'libGDX',
      'a.png\r\nsize:2,2\r\ngem\r\nbounds:0,0,2,1\r\nrotate:90\r\noffsets:1,0,3,2\r\nindex:0\r\n\r\nb.png\r\nsize:1,1\r\ngem\r\nbounds:0,0,1,1\r\nindex:1\r\n',
      '.../.BR K',
    ],
    [
      'Sparrow',
      '<TextureAtlas imagePath="a.png"><SubTexture name="gem0000" x="0" y="0" width="1" height="2" rotated="true" frameX="-1" frameY="-1" frameWidth="3" frameHeight="2"/><SubTexture name="gem0001" x="1" y="0" width="1" height="1"/></TextureAtlas>',
      '.../.RB G',
    ],
  ])('%s restores turned and trimmed frames, and joins numbered ones', async (_, text, frames) => {
    const from = written({
      'a.png': encodePng(picture('RG/BW')),
      'b.png': encodePng(picture('K')),
      atlas: text,
    });
    expect(await (await imported(join(from, 'atlas'))).spelt('gem')).toBe(frames);
  });
});

describe('images', () => {
  it('a BMP whose alpha is all zero shows', async () => {
    expect(await (await imported('images/zeroalpha.bmp')).spelt('zeroalpha')).toBe('RR/RR');
  });

  it('a GIF plays as a browser shows it, and serves as a tileset', async () => {
    const { spelt, assets } = await imported('images/moving.gif');
    expect(await spelt('moving')).toBe('RR RB GR .W');
    expect(assets[0]!.frames.map(({ duration }) => duration)).toEqual([200, 200, 50, 50]);
    expect((await imported('gif-tileset/m.tmx')).assets.length).toBeGreaterThan(1);
  });

  it.each(['gif', 'jpg', 'webp'])(
    'a.%s has the same pixels in the built command line’s pack',
    async (kind) => {
      const { dir, pictures } = await imported(`images/a.${kind}`);
      const [pack, out] = [join(tempDir(), 'game.pack'), tempDir()];
      cliJson('export', dir, '-o', pack, '--force');
      cliJson('inspect', pack, '--extract', out);
      const visible = ({ data }: Image) =>
        Array.from(data, (byte, at) => (data[at | 3] ? byte : 0));
      const [extracted] = await readProjectImage(out, 'tile/a.png');
      expect(extracted).toMatchObject({ width: 4, height: 4 });
      expect(visible(extracted!)).toEqual(visible((await pictures('a'))[0]!));
    },
  );

  it.each([
    ['gif', (bytes: Buffer) => bytes.writeUInt16LE(60_000, 6)],
    ['jpg', (bytes: Buffer) => bytes.writeUInt16BE(60_000, bytes.indexOf('ffc0', 'hex') + 7)],
  ])('a %s that claims a vast size is refused', async (kind, enlarge) => {
    const bytes = fs.readFileSync(join(ART, `images/a.${kind}`));
    enlarge(bytes);
    await expect(readProjectImage(written({ a: bytes }), 'a')).rejects.toThrow(
      /60000×4 pixels is over/,
    );
  });

  it('Aseprite layers become the parts of a character, and a lost one is a problem', async () => {
    const sprite = (top: string) =>
      ase.asepriteFile(
        [
          [
            ...[ase.layer({ name: 'body' }), ase.layer({ name: top })],
            ...[
              ase.cel(0, 2, [...picture('RR').data]),
              ase.cel(1, 1, [...picture('B').data], { x: 1 }),
            ],
          ],
        ],
        { width: 2 },
      );
    const { dir, project, spelt } = await imported(
      join(written({ 'elf.ase': sprite('hat') }), 'elf.ase'),
      { layers: true },
    );
    expect([await spelt('elf_body'), await spelt('elf_hat')]).toEqual(['RR', '.B']);
    expect(partsOf(project.settings.characters, 'elf').map(({ type }) => type)).toEqual([
      'elf_body',
      'elf_hat',
    ]);
    fs.writeFileSync(join(dir, 'art/elf.ase'), sprite('cap'));
    expect((await surveyArt(dir, project)).ruinedFiles.get('art/elf.ase')).toContain(
      'no separate layer "hat"',
    );
  });
});
