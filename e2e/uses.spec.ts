import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { cliJson, tempDir } from '../testing/files';
import { readPng } from '../testing/pack';
import { pixelAt, solidImage } from '../testing/world';
import { countColor, expect, newProject, test } from './support/editor';
import { GamePage } from './support/preview';
import { StudioPage } from './support/studio';

const COLORS = { knight: [11, 201, 199, 255], oak: [150, 70, 21, 255], ajar: [90, 91, 92, 255] };

test('loose pictures become the hero and a door in four colours, before there is a map', async ({
  launch,
}) => {
  const [dir, from] = [newProject(), tempDir()];
  for (const [name, color] of Object.entries(COLORS))
    writeFileSync(join(from, `${name}.png`), encodePng(solidImage(16, 16, color)));
  cliJson('import', dir, from);
  const editor = await launch({ project: dir });
  const [studio, game] = [new StudioPage(editor), new GamePage(editor.page)];

  await editor.button('Assets').click();
  await studio.useTileAs('knight', 'The hero');
  await game.hold('d', ({ x }) => x > 9);
  expect(countColor(await game.pixels(), COLORS.knight)).toBeGreaterThan(200);
  await editor.press('Escape');
  await editor.button('Pause').click();

  await studio.useTileAs('oak', 'Door');
  await editor.button('Make 4 colours').click();
  await editor.button('Map').click();
  await editor.button('Or generate a dungeon…').click();
  await editor.button('Cancel').click();
  await editor.page.getByRole('tab', { name: 'Entities' }).click();
  await editor.page
    .getByRole('group', { name: 'Entity kinds' })
    .getByRole('button', { name: 'Door', exact: true })
    .click();
  await editor.page.getByRole('application', { name: /^Map/ }).click();
  await editor.menu('problems.show');
  await expect(editor.page.getByText('A door never looks open')).toBeVisible();
  await editor.page.getByText('Show in Coverage').click();
  await editor.button('Choose door state=open').click();
  await studio.dialog.getByRole('button', { name: 'ajar' }).click();
  await expect(studio.bench.getByText('never looks open')).toBeHidden();

  await editor.save();
  const [pack, out] = [join(tempDir(), 'game.pack'), tempDir()];
  cliJson('export', dir, '-o', pack, '--force');
  cliJson('inspect', pack, '--extract', out);
  const [red, green, blue] = pixelAt(
    readPng(readFileSync(join(out, 'door', 'oak_blue.png'))),
    8,
    8,
  );
  expect(blue).toBeGreaterThan(Math.max(red, green));
});
