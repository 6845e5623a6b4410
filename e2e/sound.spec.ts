import type { Page } from '@playwright/test';
import { transact } from '@shared/document/transaction';
import { declareSoundFields } from '@shared/edit/sounds';
import { updateTerrain } from '@shared/edit/terrains';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editProject } from '../electron/storage/edit';
import { cliJson, tempDir } from '../testing/files';
import { toneFile, tones } from '../testing/sound';
import { entity } from '../testing/world';
import { expect, newProject, test } from './support/editor';
import { Listener } from './support/listener';
import { GamePage, titleFromDisk } from './support/preview';

const [DRY, WET, INTRO, THEME, BOSS, HUM] = [300, 600, 2000, 1000, 1500, 2500];
const WATER = 5;

function written(name: string, data: string | Uint8Array): string {
  const path = join(tempDir(), name);
  writeFileSync(path, data);
  return path;
}

/** A corridor that ends in water, in a room with its own music, three tiles short of a placed sound. */
async function corridor(): Promise<string> {
  const dir = newProject();
  const map = written('map.txt', '#########\n#@...~~~#\n#########\n');
  const sounds = [
    written('boss.wav', tones(0.2, [BOSS, 0.5])),
    written('hum.wav', tones(0.4, [HUM, 0.5])),
  ];
  cliJson('import', dir, map, ...sounds);
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      const idOf = (name: string) => project.library.findAny(name)!.id;
      updateTerrain(tx, WATER, { blocksWalking: false });
      declareSoundFields(tx);
      tx.put('entities', {
        ...entity('room', 6, 1, 0, { music: idOf('boss') }),
        size: { width: 3, height: 3 },
      });
      tx.put('entities', entity('sound', 10, 1, 0, { sound: idOf('hum'), range: 6 }));
    }),
  );
  return dir;
}

/** Stands for two seconds, walks to the end, and stands for two more. */
async function expectWalkToSound(
  page: Page,
  beforeRendering?: (listener: Listener) => Promise<void>,
) {
  const listener = await Listener.on(page, 4);
  const game = new GamePage(page);
  const isExported = page.url().startsWith('file:');
  await game.until(({ tick }) => isExported || tick > 10);
  expect(await listener.state()).toEqual({ opened: 0, running: false });
  if (isExported) await page.getByRole('button', { name: 'Play' }).click();
  await game.focus();
  await page.keyboard.press('Shift');
  await listener.loopsBegun(1);
  await listener.advance(2);
  const { x } = await game.hold('d', (hero) => hero.x > 7.5);
  await listener.loopsBegun(3);
  await beforeRendering?.(listener);

  const level = async (hertz: number, time: number) => (await listener.levelOf(hertz, time))[0];
  // The theme fades in at half volume, and only the part after its intro repeats.
  expect(await level(INTRO, 0.1)).toBeCloseTo(0.2 * 0.15, 2);
  for (const time of [1.05, 1.55]) {
    expect(await level(THEME, time)).toBeCloseTo(0.2, 2);
    for (const hertz of [INTRO, BOSS, HUM, DRY])
      expect(await level(hertz, time)).toBeLessThan(0.001);
  }
  // The clock stood still during the walk, so its steps all lie on one another.
  expect(Math.round((await level(DRY, 2.05)) / 0.05)).toBe(3);
  expect(Math.round((await level(WET, 2.05)) / 0.05)).toBe(2);
  expect(await level(THEME, 2.45)).toBeCloseTo(0.1, 2);
  expect(await level(BOSS, 2.45)).toBeCloseTo(0.1, 2);
  expect(await level(THEME, 3.5)).toBeLessThan(0.001);
  expect(await level(BOSS, 3.5)).toBeCloseTo(0.2, 2);
  const away = 10.5 - x;
  const [left, right] = await listener.levelOf(HUM, 3.5);
  expect(left).toBeCloseTo(0.4 * (1 - away / 6) ** 2 * Math.cos((away / 10) * (Math.PI / 2)), 2);
  expect(right).toBeGreaterThan(1.3 * left);
}

test('dropped sounds are tagged and tuned, and sound the same in the preview and on the page', async ({
  launch,
}) => {
  const project = await corridor();
  const editor = await launch({ project });
  const { page } = editor;
  const cell = (name: string) =>
    page.getByRole('listbox', { name: 'Assets' }).getByRole('option', { name, exact: true });
  const search = page.getByLabel('Search by name, type or tag');
  await editor.button('Mute').click();
  await editor.drop(
    written('step_a.wav', tones(0.05, [DRY, 0.25])),
    written('step_b.wav', tones(0.05, [WET, 0.25])),
    written('music.wav', tones(0.4, [INTRO, 0.25])),
    ...(['ogg', 'mp3', 'flac'] as const).map(toneFile),
  );
  const bench = page.getByRole('group', { name: 'Sound workbench' });
  await expect(bench).toBeVisible();
  await search.fill('is:sound -starter');
  await expect(page.locator('.asset-cell .waveform')).toHaveCount(8);

  await cell('step_b').click();
  await page.getByRole('group', { name: 'terrain' }).getByRole('button', { name: 'water' }).click();
  await cell('music').click();
  await expect(bench.getByText('0.25 s, mono')).toBeVisible();
  writeFileSync(join(project, 'art/music.wav'), tones(0.4, [INTRO, 0.25], [THEME, 0.25]));
  await expect(bench.getByText('0.50 s, mono')).toBeVisible();
  await bench.getByRole('slider', { name: 'Volume' }).fill('50');
  await bench.getByLabel('Loop start in seconds').fill('0.25');
  await editor.press('Enter');
  await editor.menu('view.map');
  await editor.menu('floors.edit');
  await page.getByRole('dialog').getByLabel('music').selectOption({ label: 'music' });
  await editor.press('Escape');
  await editor.save();
  await editor.button('Mute').click();

  await expectWalkToSound(page, async (listener) => {
    await editor.button('Mute').click();
    expect(await listener.state()).toEqual({ opened: 1, running: false });
    await editor.button('Mute').click();
    expect((await listener.state()).running).toBe(true);
    await editor.press('Escape');
    expect((await listener.state()).running).toBe(false);
  });
  const out = tempDir();
  cliJson('export', project, '--format', 'web', '-o', out);
  await expectWalkToSound(await titleFromDisk(editor, join(out, 'index.html')));
});
