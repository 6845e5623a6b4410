import { followFiles } from '@shared/importing/follow';
import type { ArtChanges } from '@shared/ipc/images';
import { openPack } from '@shared/pack/pack';
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { tempDir } from '../../testing/files';
import { toneFile, tones } from '../../testing/sound';
import { projectOf, solidImage } from '../../testing/world';
import { exportProject } from '../exporting/exportProject';
import { encodePng } from '../images/png';
import { surveyArt } from '../images/survey';
import { ArtTracker } from '../images/tracker';
import { extractSprites } from '../inspecting/extract';
import { withSource } from '../inspecting/source';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { importPaths } from './importPaths';

const wav = Buffer.from(tones(0.5, [440, 0.25]));
const [ogg, mp3, flac] = (['ogg', 'mp3', 'flac'] as const).map((format) =>
  fs.readFileSync(toneFile(format)),
);

async function imported(files: Record<string, Uint8Array | number>) {
  const [dir, from] = [join(tempDir(), 'project'), tempDir()];
  await writeNewProject(dir, projectOf([['#@.#']]), new Map());
  const paths = Object.entries(files).map(([name, data]) => {
    fs.writeFileSync(join(from, name), typeof data === 'number' ? wav : data);
    if (typeof data === 'number') fs.truncateSync(join(from, name), data);
    return join(from, name);
  });
  const report = await importPaths(dir, paths);
  const { project } = await loadProject(dir);
  const exported = async (format: string, out: string, force = false) =>
    (await exportProject({ dir, project, format, out, force })).result;
  return { dir, paths, project, report, exported };
}

it('takes each format by its bytes, and gives the same bytes back from a project and a pack', async () => {
  const files = {
    'StepWall.wav': wav,
    "cave's ambient é.ogg": ogg,
    'door_close.mp3': mp3,
    '__proto__.png': flac,
  };
  const { dir, paths, project, exported } = await imported(files);
  expect(project.library.all.map(({ type, tags }) => [type, tags])).toEqual([
    ['footstep', { terrain: 'wall' }],
    ['sound', {}],
    ['ambience', {}],
    ['door', { state: 'idle' }],
  ]);
  expect((await importPaths(dir, paths)).applied[0].assets).toEqual([]);
  const out = join(tempDir(), 'game.pack');
  await exported('pack', out);
  for (const source of [dir, out]) {
    const extracted = await withSource(source, (scene) => extractSprites(scene, dir));
    const found = extracted.files.map(({ path, data }) => [
      relative(dir, path),
      Buffer.from(data as Uint8Array).toString('hex'),
    ]);
    expect(Object.fromEntries(found)).toEqual({
      [join('footstep', 'StepWall.wav')]: wav.toString('hex'),
      [join('ambience', "cave's ambient é.ogg")]: ogg.toString('hex'),
      [join('door', 'door_close.mp3')]: mp3.toString('hex'),
      [join('sound', '__proto__.flac')]: flac.toString('hex'),
    });
  }
  const bytes = fs.readFileSync(out);
  const pack = await openPack(bytes);
  expect(pack.stats.bytesRead).toBeLessThan(bytes.length - wav.length);
  expect(pack.match({ type: 'footstep' })).toBeUndefined();
});

it('says what is wrong with each bad file, and takes the good one', async () => {
  const adpcm = Buffer.from(wav).fill(2, 20, 21);
  const slow = Buffer.from(wav);
  slow.writeUInt32LE(1, 24);
  const { report, project } = await imported({
    'cut.wav': wav.subarray(0, 1000),
    'cut.ogg': ogg.subarray(0, -50),
    'head.flac': flac.subarray(0, 20),
    'head.mp3': mp3.subarray(0, 20),
    'text.ogg': Buffer.from('hello'),
    'adpcm.wav': adpcm,
    'huge.wav': 2 ** 28,
    'long.wav': slow,
    'good.wav': wav,
  });
  expect(report.problems.map(({ message }) => message)).toEqual([
    'this WAV file is cut short',
    'this Ogg file is cut short',
    'this FLAC file is damaged, or holds no sound',
    'this MP3 file is damaged, or holds no sound',
    'this is not a WAV, Ogg, MP3 or FLAC file',
    expect.stringContaining('holds ADPCM'),
    'the sound is over the limit of 128 MB',
    'the sound is over the limit of 46 minutes',
  ]);
  expect(project.library.all.map(({ name }) => name)).toEqual(['good']);
});

it("does not take a sound's type for a sprite's", async () => {
  const { dir } = await imported({ 'hit.wav': wav });
  const path = join(tempDir(), 'knight_hit.png');
  fs.writeFileSync(path, encodePng(solidImage(16, 16, [1, 2, 3, 255])));
  expect((await importPaths(dir, [path])).applied[0].assets[0].type).toBe('tile');
});

it('is carried or listed by each export, which never writes over it', async () => {
  const { dir, exported } = await imported({ 'hit.wav': wav, 'song.flac': flac });
  const [plain, godot] = [tempDir(), tempDir()];
  const warningsOf = async (format: string, out: string) =>
    (await exported(format, out)).warnings.filter((warning) => warning.includes('sound'));
  expect(await warningsOf('json', plain)).toEqual([]);
  const [hit] = JSON.parse(fs.readFileSync(join(plain, 'game.json'), 'utf8')).sounds;
  expect(hit).toMatchObject({ name: 'hit', type: 'hit', volume: 1 });
  expect(fs.readFileSync(join(plain, hit.file)).equals(wav)).toBe(true);
  expect(await warningsOf('godot', godot)).toEqual([expect.stringContaining('"song" is FLAC')]);
  expect(fs.readFileSync(join(godot, 'undercroft/sounds/hit.wav')).equals(wav)).toBe(true);
  for (const format of ['tiled', 'hha']) {
    expect((await exported(format, join(tempDir(), 'out'))).warnings).toContainEqual(
      expect.stringMatching(/^Left out 2 sounds.*"hit", "song"/),
    );
  }
  await expect(exported('pack', join(dir, 'art/hit.wav'))).rejects.toThrow('hit.wav');
  expect(fs.readFileSync(join(dir, 'art/hit.wav')).equals(wav)).toBe(true);
});

it('reports a file that is missing or broken, and exports without it only by force', async () => {
  const { dir, project, exported } = await imported({ 'a.wav': wav, 'b.ogg': ogg });
  fs.rmSync(join(dir, 'art/a.wav'));
  fs.truncateSync(join(dir, 'art/b.ogg'), ogg.length - 50);
  expect(await surveyArt(dir, project)).toEqual({
    missingFiles: new Set(['art/a.wav']),
    ruinedFiles: new Map([
      ['art/b.ogg', 'The sound file art/b.ogg cannot be read: this Ogg file is cut short.'],
    ]),
  });
  const out = join(tempDir(), 'game.pack');
  await expect(exported('pack', out)).rejects.toThrow('a.wav');
  expect((await exported('pack', out, true)).warnings).toHaveLength(2);
  const { sounds, world } = await openPack(fs.readFileSync(out));
  await expect(sounds.fileOf(world.library.findAny('a')!).read()).rejects.toThrow(
    '"a" was exported without its file',
  );
});

it('follows a file that is renamed', async () => {
  const { dir, project } = await imported({ 'a.wav': wav });
  let tell!: (changes: ArtChanges) => void;
  const told = new Promise<ArtChanges>((resolve) => (tell = resolve));
  const tracker = new ArtTracker({ dir, project }, join(tempDir(), 'prints.json'), (changes) =>
    tell(changes),
  );
  await tracker.scanned;
  fs.renameSync(join(dir, 'art/a.wav'), join(dir, 'art/boom.wav'));
  const { moves } = await told.finally(() => tracker.close());
  const [moved] = followFiles(project.assets.values(), { moves: new Map(moves) });
  expect(moved.sound).toEqual({ file: 'art/boom.wav' });
});
