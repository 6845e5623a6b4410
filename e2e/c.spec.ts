// examples/sdl, built and played as a user would.
import { expect, test } from '@playwright/test';
import { createImage, type Image } from '@shared/image/image';
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rendered, trialProject, wrongPixels } from '../testing/engines';
import { cliJson, removeTempDirs, ROOT, tempDir } from '../testing/files';
import { readPng } from '../testing/pack';

const [WIDTH, HEIGHT, ZOOM] = [480, 270, 2];
const NEEDED = [
  ['pkg-config', 'sdl2', 'libcjson', 'zlib'],
  ['make', '--version'],
  ['xdotool', 'version'],
  ['import', '-version'],
];

let game: ChildProcess | undefined;

function xdotool(...args: string[]): string {
  return spawnSync('xdotool', args, { encoding: 'utf8' }).stdout.trim();
}

/** What the X server shows of a window from a point on, without the zoom. */
function shown(window: string, left: number, top: number): Image {
  const screen = readPng(execFileSync('import', ['-silent', '-window', window, 'png24:-']));
  const image = createImage(WIDTH - left, HEIGHT - top);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const from = ((top + y) * screen.width + left + x) * ZOOM * 4;
      image.data.set(screen.data.subarray(from, from + 4), (y * image.width + x) * 4);
    }
  }
  return image;
}

test.afterEach(() => {
  if (game) xdotool('keyup', 'Left', 'Right', 'Up', 'Down');
  game?.kill();
  removeTempDirs();
});

test('the SDL example draws as render does, and its hero walks from map to map', async () => {
  test.skip(
    NEEDED.some(([program, ...args]) => spawnSync(program, args).status !== 0),
    'It needs make, SDL2, cJSON, zlib, xdotool and ImageMagick.',
  );
  const [project, dir] = [await trialProject(), tempDir()];
  for (const file of ['game.c', 'Makefile'])
    cpSync(join(ROOT, 'examples/sdl', file), join(dir, file));
  const made = spawnSync('make', [`INCLUDE=${join(ROOT, 'include')}`], {
    cwd: dir,
    encoding: 'utf8',
  });
  expect(made).toMatchObject({ status: 0, stderr: '' });
  cliJson('export', project, '-o', join(dir, 'game.pack'));
  expect(spawnSync('./game', ['game.c'], { cwd: dir, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'game.c: this is not an Undercroft pack\n',
  });

  game = spawn('./game', ['game.pack'], { cwd: dir, stdio: 'inherit' });
  const find = (): string => xdotool('search', '--onlyvisible', '--name', '^main, floor 0, at');
  await expect.poll(find).not.toBe('');
  const window = find();
  const place = (): string => xdotool('getwindowname', window);
  expect(place()).toBe('main, floor 0, at 1.50, 1.50');

  // The hero is in the middle. Animations come round to the frames that `render` draws.
  const wanted = rendered(project);
  const [left, top] = [WIDTH / 2 - 24 + wanted.x, HEIGHT / 2 - 24 + wanted.y];
  const wrong = (): number => wrongPixels(shown(window, left, top), wanted);
  await expect.poll(wrong, { intervals: [10] }).toBe(0);

  xdotool('windowfocus', '--sync', window);
  /** Holds a key until something stops the hero. */
  const walk = async (key: string, until: RegExp): Promise<void> => {
    xdotool('keydown', key);
    let last = '';
    const standing = (): string => (last === (last = place()) ? last : 'moving');
    await expect.poll(standing, { intervals: [100] }).toMatch(until);
    xdotool('keyup', key);
  };
  await walk('Left', /^main, floor 0, at 1\.3\d, 1\.50$/);
  await walk('Down', /^main, floor 0, at 1\.3\d, 5\.(6[5-9]|70)$/);
  await walk('Up', /^main, floor 0, at 1\.3\d, 1\.3\d$/);
  // Up the stair, through the portal, and on to the cave's far wall.
  await walk('Right', /^Cave, floor 0, at 4\.(6[5-9]|70), 2\.50$/);

  xdotool('key', 'F12');
  const shot = join(dir, 'screenshot.bmp');
  await expect.poll(() => existsSync(shot) && statSync(shot).size > WIDTH * HEIGHT * 4).toBe(true);
  expect(readFileSync(shot).readInt32LE(18)).toBe(WIDTH);
  xdotool('key', 'Escape');
  await expect.poll(() => game!.exitCode).toBe(0);
});
