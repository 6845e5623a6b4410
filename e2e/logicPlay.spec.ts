import { transact } from '@shared/document/transaction';
import { join } from 'node:path';
import { writeNewProject } from '../electron/storage/edit';
import { tempDir } from '../testing/files';
import { drawMap, terrainProject } from '../testing/terrain';
import { entity } from '../testing/world';
import { countColor, expect, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

/** Colours of the starter art. */
const GEM = [0xc4, 0xfb, 0xe6];
const WORDS =
  '<b>Beware</b> the stair that goes down, for nobody who took it has come back to tell of it.';

test('take a key, open a door and a chest, warp to another map and read a sign', async ({
  launch,
}) => {
  const project = terrainProject([['########', '#@.....#', '#.######', '#.######', '########']]);
  drawMap(project, [['#####', '#...#', '#####']], 'cave');
  const floor = project.inMap(project.maps[1]!.id).floors[0]!.id;
  const landing = { ...entity('marker', 1, 1), floor };
  transact(project, (tx) => {
    tx.updateSettings({
      variables: ['small_key', 'gem'].map((name) => ({
        name,
        item: { look: 'item', tags: { variant: name } },
      })),
    });
    for (const each of [
      entity('item', 1, 3, 0, { does: 'small_key+1' }),
      entity('door', 3, 1, 0, { needs: 'small_key', does: 'small_key-1' }),
      entity('portal', 5, 1, 0, { to: landing.id, needs: 'gem' }),
      entity('chest', 6, 1, 0, { does: 'gem+3', text: 'Three gems!' }),
      landing,
      { ...entity('sign', 3, 1, 0, { text: WORDS }), floor },
    ])
      tx.put('entities', each);
  });
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, project, new Map());
  const editor = await launch({ project: dir });
  const { page } = editor;
  const game = new GamePage(page);
  const message = game.element.getByRole('log');
  const hint = game.element.getByRole('note');
  const pixelsOf = async (color: number[]): Promise<number> =>
    countColor(await game.pixels(), color);

  await editor.menu('terrain.addStarterLooks');
  await editor.menu('game.follow');
  await editor.menu('game.variables');
  await game.hold('d', ({ x }) => x > 2.6);
  await expect(message).toContainText('small key');
  await game.hold('a', ({ x }) => x < 1.4);
  await game.hold('s', ({ variables }) => variables.small_key === 1);
  await expect(page.getByLabel('small_key', { exact: true })).toHaveValue('1');
  await game.hold('w', ({ y }) => y < 1.4);
  await game.hold('d', ({ x }) => x > 5.6);
  await expect(hint).toBeVisible();
  const before = await pixelsOf(GEM);
  await page.keyboard.press('e');
  await game.until(({ variables }) => variables.gem === 3 && variables.small_key === 0);
  await expect(message).toHaveText('Three gems!');
  await expect.poll(() => pixelsOf(GEM)).toBeGreaterThan(before);

  await game.hold('a', ({ x }) => x < 1.4);
  // The portal lies on the way, and the cave's wall stops him at the sign.
  await page.keyboard.down('d');
  await expect
    .poll(async () => {
      const { x, speed } = await game.hero();
      return x > 3.6 && x < 4 && speed < 0.001;
    })
    .toBe(true);
  await page.keyboard.up('d');
  await page.keyboard.press('Enter');
  await expect(message).toHaveText(WORDS);

  await page.getByLabel('gem', { exact: true }).fill('12');
  await page.keyboard.press('Enter');
  await game.until(({ variables }) => variables.gem === 12);

  await editor.menu('game.restart');
  await game.until(({ x, variables }) => x === 1.5 && variables.gem === 0);
  await new MapDriver(editor).hover([4, 1]);
  await editor.press('F9');
  await game.until(({ x }) => x === 4.5);
  await game.hold('a', ({ x }) => x < 1.4);
});
