import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { transact } from '@shared/document/transaction';
import { editProject } from '../../electron/storage/edit';
import { sampleCopy } from '../../testing/sample';
import { nextFrame, pointInto } from '../lib/gestures';
import { duration, type Row } from '../lib/report';
import { ROOT, scratchPath } from '../lib/folders';
import { median, percentile } from '../lib/statistics';
import { traceWork } from '../lib/trace';
import { timeOfEntry, usageOf, withWindow } from '../lib/window';
import { taggedAssets } from '../workloads/assets';
import { spriteFolder } from '../workloads/sprites';

const LONG_TASK_MS = 50;
const SEARCHES = ['head12', 'walk red', 'gold'];

async function sampleWithAssets(count: number): Promise<string> {
  const dir = sampleCopy(scratchPath('library'));
  cpSync(spriteFolder(count), join(dir, 'art'), { recursive: true });
  await editProject(dir, (project) =>
    transact(project, (tx) => taggedAssets(count).forEach((asset) => tx.put('assets', asset))),
  );
  return dir;
}

async function scrollAndSearch(page: Page): Promise<void> {
  await pointInto(page.getByRole('listbox', { name: 'Assets' }));
  for (let turn = 0; turn < 60; turn++)
    await page.mouse.wheel(0, turn % 10 === 9 ? 4000 : 240).then(() => nextFrame(page));
  for (const text of SEARCHES) {
    await page.keyboard.press('Control+f');
    await page.keyboard.type(text, { delay: 100 });
    for (let left = text.length; left > 0; left--)
      await page.keyboard.press('Backspace', { delay: 100 });
  }
}

export async function* librarySuite(): AsyncIterable<Row> {
  for (const count of [1000, 10_000]) {
    yield await withWindow({ args: [ROOT, await sampleWithAssets(count)] }, async (window) => {
      await timeOfEntry(window, 'playable');
      await window.page.keyboard.press('Control+2');
      await pause(3000);
      const longest: number[] = [];
      for (let round = 0; round < 3; round++)
        longest.push(
          percentile((await traceWork(window, () => scrollAndSearch(window.page))).tasks, 1),
        );
      const worst = Math.max(...longest);
      return {
        work: `Scroll and search ${count} assets, longest task`,
        ours: `${duration(worst)} (median run ${duration(median(longest))}), ${Math.round((await usageOf(window)).megabytes)} MB`,
        target: { text: `Under ${LONG_TASK_MS} ms`, met: worst < LONG_TASK_MS },
      };
    });
  }
}
