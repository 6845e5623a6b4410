import { LIMITS } from '@shared/limits';
import { TERRAIN } from '@shared/world/floor';
import { HERO_START } from '@shared/world/kinds';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchPath } from '../lib/folders';
import { nextFrame, pointInto } from '../lib/gestures';
import type { Row } from '../lib/report';
import { peakDuring, timeOfEntry, untilQuiet, withWindow } from '../lib/window';
import { withSampleArt } from '../workloads/dungeons';
import { mazeAt, paintPlane, place, square } from '../workloads/worlds';

const [SIDE, FLIPS] = [1600, 100];
const CAP = LIMITS.historyBytes / 2 ** 20;

function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 2 ** 20;
}

export async function* historySuite(): AsyncIterable<Row> {
  const dir = await withSampleArt((tx) => {
    paintPlane(tx, TERRAIN, square(SIDE), mazeAt);
    place(tx, HERO_START, { x: 6.5, y: 6.5 });
  });
  const profile = scratchPath('profile');
  yield* await withWindow({ args: [ROOT, dir], profile }, async (window) => {
    const { page } = window;
    const measure = (action: Promise<void>): Promise<number[]> =>
      Promise.all(
        (['renderer', 'browser'] as const).map((type) => peakDuring(window, () => action, type)),
      );
    await timeOfEntry(window, 'playable');
    await pointInto(page.locator('.map-view'));
    await page.keyboard.press('Control+a');
    await untilQuiet(window);

    const flipOften = async (): Promise<void> => {
      for (let flip = 0; flip < FLIPS; flip++)
        await page.keyboard.press(flip % 2 === 0 ? 'x' : 'y').then(() => nextFrame(page));
      await untilQuiet(window);
    };
    const before = await measure(Promise.resolve());
    const peaks = await measure(flipOften());
    const log = megabytesIn(join(profile, 'recovery'));

    return ['the page', 'the main process'].map((name, at): Row => {
      const growth = peaks[at]! - before[at]!;
      return {
        work: `${FLIPS} flips of a ${SIDE}² floor, growth of ${name}`,
        ours: `${Math.round(growth)} MB, to ${Math.round(peaks[at]!)} MB${at === 1 ? `; recovery log ${Math.round(log)} MB` : ''}`,
        target: { text: `Within the history's ${CAP} MB`, met: Math.max(growth, log) <= CAP },
      };
    });
  });
}
