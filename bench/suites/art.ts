import { transact } from '@shared/document/transaction';
import { newId } from '@shared/ids';
import { seededRandom } from '@shared/math/random';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { encodePng } from '../../electron/images/png';
import { editProject } from '../../electron/storage/edit';
import { sampleCopy } from '../../testing/sample';
import { ROOT, scratchPath } from '../lib/folders';
import { pointInto } from '../lib/gestures';
import { atMost, type Row } from '../lib/report';
import { peakDuring, timeOfEntry, untilQuiet, withWindow, type OpenWindow } from '../lib/window';
import { pixelArt } from '../workloads/sprites';

const SIDE = 2048;

/** The sample, with large pictures that are placed nowhere. Each is one asset, of one of 12 types. */
async function sampleWithPictures(count: number, png: Uint8Array): Promise<string> {
  const dir = sampleCopy(scratchPath('pictures'));
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      for (let index = 0; index < count; index++) {
        const [name, type] = [`backdrop${index}`, `backdrop_${index % 12}`];
        const file = `art/${name}.png`;
        writeFileSync(join(dir, file), png);
        const frame = { file, width: SIDE, height: SIDE, pivot: { x: 0, y: 0 }, duration: 100 };
        tx.put('assets', { id: newId(), name, type, tags: {}, frames: [frame] });
      }
    }),
  );
  return dir;
}

/** Scrolls through the whole library, and then shows each of the large pictures in turn, at full size. */
async function browse(window: OpenWindow, count: number): Promise<void> {
  const { page } = window;
  await timeOfEntry(window, 'playable');
  await untilQuiet(window);
  await page.keyboard.press('Control+2');
  const grid = page.getByRole('listbox', { name: 'Assets' });
  await pointInto(grid);
  await untilQuiet(window);
  for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 300).then(() => pause(100));
  await page.keyboard.press('Control+f');
  await page.keyboard.type(count > 0 ? 'backdrop' : 'wall');
  await untilQuiet(window);
  await page.getByRole('tab', { name: 'Pivot' }).click();
  await grid.getByRole('option').first().click();
  for (let step = 1; step < Math.max(count, 24); step++)
    await page.keyboard.press('ArrowRight', { delay: 500 });
  await untilQuiet(window);
}

export async function* artSuite(): AsyncIterable<Row> {
  const png = encodePng(pixelArt(seededRandom(1), SIDE, SIDE));
  const peakWith = async (count: number): Promise<number> =>
    withWindow({ args: [ROOT, await sampleWithPictures(count, png)] }, (window) =>
      peakDuring(window, () => browse(window, count)),
    );
  const sample = await peakWith(0);
  for (const count of [24, 60]) {
    const ours = await peakWith(count);
    yield {
      work: `Browse ${count} unplaced images of ${SIDE}² pixels, peak memory`,
      ours: `${Math.round(ours)} MB`,
      beside: `The sample ${Math.round(sample)} MB`,
      target: atMost(2, ours, sample),
    };
  }
}
