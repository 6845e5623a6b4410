import { transact } from '@shared/document/transaction';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { writeNewProject } from '../electron/storage/edit';
import { tempDir } from '../testing/files';
import { asset, projectOf, solidImage } from '../testing/world';
import { countColor, expect, pixelsOn, test } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf, StudioPage } from './support/studio';

const ROOM = ['#######', '#.....#', '#..@..#', '#.....#', '#######'];
const colorOf = (index: number): number[] => [7 + index * 12, 250, 201, 255];

test('terrain sets come from a layout, a sibling and an example', async ({ launch }) => {
  const nine = (name: string) => Array.from({ length: 9 }, (_, i) => asset(`${name}_${i}`, 'tile'));
  const assets = [
    ...nine('moss'),
    ...nine('sand'),
    asset('slab', 'tile'),
    asset('pond', 'floor', { north: 'open' }),
  ];
  const project = projectOf([ROOM], assets);
  transact(project, (tx) => {
    tx.put('floors', { ...project.floor(0)!, layers: [createLayer('Example', 'example')] });
    for (const x of [1, 2])
      tx.setCell(0, 'example', x, 1, tileCell(project.palette.intern(assets[18].id)));
  });
  const files = assets.map(
    ({ frames }, i) => [frames[0].file, encodePng(solidImage(16, 16, colorOf(i)))] as const,
  );
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, project, new Map(files));
  const editor = await launch({ project: dir });
  await editor.button('Assets').click();
  const studio = new StudioPage(editor);
  const { page, bench } = studio;
  const room = page.getByRole('img', { name: 'Test room' });
  const count = (index: number, target = new GamePage(page).canvas) =>
    expect.poll(async () => countColor(await pixelsOn(target), colorOf(index)));
  async function selectNine(name: string): Promise<void> {
    await studio.showType('tile');
    await studio.cell(`${name}_0`).click();
    await studio.cell(`${name}_8`).click({ modifiers: ['Shift'] });
  }

  await test.step('one click makes walls, whose thin runs show both edges', async () => {
    await selectNine('moss');
    await studio.showTab('Tiles');
    await editor.button('9 tiles, block').click();
    await count(1).toBeGreaterThan(100);
    await count(7).toBeGreaterThan(100);
  });

  await test.step('a sibling takes another theme, and leaves the floor alone', async () => {
    await selectNine('sand');
    await editor.button('Like crypt wall').click();
    await count(10, room).toBeGreaterThan(100);
    await count(10).toBe(0);
    expect((await studio.saved(dir)).library.ofType('wall')).toHaveLength(94);
    await editor.press('Mod+z');
    expect((await studio.saved(dir)).library.ofType('wall')).toHaveLength(47);
  });

  await test.step('a plain tile fills a gap', async () => {
    await studio.showType('tile');
    await studio.showTab('Coverage');
    await page
      .getByRole('group', { name: 'What to draw next' })
      .getByText('floor', { exact: true })
      .click();
    await studio.showType('All assets');
    await editor.press('Mod+f');
    await page.keyboard.type('slab');
    await studio.drag(
      await middleOf(studio.cell('slab')),
      await middleOf(editor.button('closed all round: missing')),
    );
    await expect(editor.button('closed all round: drawn')).toBeVisible();
    await expect(bench).toContainText('Neighbourhoods');
  });

  await test.step('the painted cells teach the floor', async () => {
    await editor.menu('assets.learn');
    await expect(page.getByRole('dialog')).toContainText('floor: 100%, 2 of 2 cells');
    await studio.answer('yard');
    await count(19).toBe(0);
    expect((await studio.saved(dir)).floor(0)?.theme).toBe('yard');
  });
});
