import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson, removeTempDirs, ROOT, tempDir } from '../../testing/files';
import { withInstalledEditor } from './installed';
import { GamePage } from '../support/preview';

const FUSE_OFF = '0'.charCodeAt(0);

function xdotool(...args: string[]): string {
  return spawnSync('xdotool', args, { encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** Types a path into the system's own save dialog. */
async function saveAs(title: string, path: string): Promise<void> {
  const find = (): string => xdotool('search', '--onlyvisible', '--name', title);
  await expect.poll(find).not.toBe('');
  // Keys that arrive before the dialog is ready are lost, so it is tried until the dialog has gone.
  await expect(async () => {
    if (find() === '') return;
    xdotool('windowfocus', '--sync', find(), 'key', 'ctrl+a', 'type', path);
    // Save is the button in the bottom right corner.
    const [width, height] = /(\d+)x(\d+)/
      .exec(xdotool('getwindowgeometry', find()))!
      .slice(1)
      .map(Number);
    xdotool('mousemove', '--window', find(), String(width - 45), String(height - 24), 'click', '1');
    await expect.poll(find, { timeout: 5000 }).toBe('');
  }).toPass({ timeout: 40_000 });
}

test.afterEach(removeTempDirs);

test('the packaged app runs outside the checkout, and exports the sample', async () => {
  test.skip(
    process.platform !== 'linux' || xdotool('version') === '',
    'The native dialogs are answered with xdotool.',
  );
  execFileSync(process.execPath, [join(ROOT, 'scripts/package.mjs')], { stdio: 'pipe' });
  const home = tempDir();
  const [app, sample, pack] = ['app', 'sample', 'game.pack'].map((name) => join(home, name));
  cpSync(join(ROOT, `out/Undercroft-linux-${process.arch}`), app, {
    recursive: true,
    verbatimSymlinks: true,
  });
  const program = join(app, 'undercroft');
  const fuses = await getCurrentFuseWire(program);
  for (const fuse of [
    FuseV1Options.RunAsNode,
    FuseV1Options.EnableNodeOptionsEnvironmentVariable,
    FuseV1Options.EnableNodeCliInspectArguments,
  ]) {
    expect(fuses[fuse]).toBe(FUSE_OFF);
  }

  const runtimeFlags = (process.env.UNDERCROFT_ELECTRON_FLAGS ?? '').split(' ').filter(Boolean);
  const env = { UNDERCROFT_CACHE: join(home, 'cache'), UNDERCROFT_WORKERS: '2' };
  await withInstalledEditor(
    (flags) => ({ program, args: [...runtimeFlags, ...flags], env }),
    async (page) => {
      await page.getByRole('button', { name: 'Try the sample' }).click();
      await saveAs('Copy the Sample', sample);
      expect((await new GamePage(page).hero()).parts.head).toBe('head_up');
      await page.getByRole('button', { name: 'Export', exact: true }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
      await saveAs('Export to', pack);
      await expect.poll(() => existsSync(pack)).toBe(true);
      const opened = page.context().waitForEvent('page');
      await page.keyboard.press('F1');
      await expect((await opened).getByRole('heading', { level: 1 })).toHaveText('Exporting');
    },
  );

  const fromCli = join(home, 'cli.pack');
  cliJson('export', sample, '-o', fromCli);
  expect(readFileSync(pack).equals(readFileSync(fromCli))).toBe(true);

  // Git runs it as its merge driver, where there may be no display.
  const settings = readFileSync(join(sample, 'undercroft.json'), 'utf8');
  const renamed = settings.replace(/"name": ".*"/, '"name": "Theirs"');
  const sides = ['base', 'ours', 'theirs'].map((name) => join(home, name));
  for (const [index, text] of [settings, settings, renamed].entries())
    writeFileSync(sides[index], text);
  execFileSync(program, [...runtimeFlags, '--merge-driver', ...sides, 'undercroft.json'], {
    env: { HOME: home },
  });
  expect(JSON.parse(readFileSync(sides[1], 'utf8')).name).toBe('Theirs');
});
