import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { HERO_START } from '@shared/world/kinds';
import { dragCircle, nextFrame, pointInto } from '../lib/gestures';
import { atMost, duration, type Row } from '../lib/report';
import { ROOT } from '../lib/folders';
import { median, percentile } from '../lib/statistics';
import { traceWork, type Work } from '../lib/trace';
import { timeOfEntry, usageOf, withWindow, type OpenWindow } from '../lib/window';
import { decoratedMaze, withSampleArt } from '../workloads/dungeons';
import { DANCERS, LIGHTS, PARTICLES, spectacle } from '../workloads/spectacle';
import { paintRoom, place, square } from '../workloads/worlds';

const FRAME_MS = 16.7;
const FILL_MS = 100;
const ZOOM_STEPS_BETWEEN_STOPS = 2;
const MILLION_SIDE = 1000;

function cellSizeOn(page: Page): Promise<number> {
  return page.locator('.map-view').getAttribute('data-cell-size').then(Number);
}

function withEditor<T>(dir: string, work: (window: OpenWindow) => Promise<T>): Promise<T> {
  return withWindow({ args: [ROOT, dir] }, async (window) => {
    await timeOfEntry(window, 'playable');
    await window.page.locator('.problems-summary[aria-busy=false]').waitFor();
    await pause(1000);
    return work(window);
  });
}

/** Pans and paints at every second zoom step, from 32 pixels a cell until 4096 cells fit the view. */
async function tour(page: Page): Promise<void> {
  await page.keyboard.press('Control+0');
  await page.keyboard.press('+');
  await page.keyboard.press('2');
  const middle = await pointInto(page.locator('.map-view'));
  for (let before = Infinity; ;) {
    await dragCircle(page, middle, 'middle');
    await dragCircle(page, middle, 'left');
    await page.keyboard.press('Control+z');
    const size = await cellSizeOn(page);
    if (size * 4096 < 2 * middle.y || size === before) return;
    before = size;
    await page.keyboard.down('Control');
    for (let step = 0; step < ZOOM_STEPS_BETWEEN_STOPS; step++)
      await page.mouse.wheel(0, 120).then(() => nextFrame(page));
    await page.keyboard.up('Control');
  }
}

function framesText({ frames, framesCpu }: Work): string {
  const [slow, cpu] = [frames, framesCpu].map((times) => duration(percentile(times, 0.95)));
  return `${slow} (${cpu} of it CPU; median ${duration(median(frames))})`;
}

async function tourCost(side: number): Promise<{ ms: number; text: string }> {
  return withEditor(await decoratedMaze(side), async (window) => {
    const work = await traceWork(window, () => tour(window.page));
    const megabytes = Math.round((await usageOf(window)).megabytes);
    return { ms: percentile(work.frames, 0.95), text: `${framesText(work)}, ${megabytes} MB` };
  });
}

/** The longest task that the fill, and then its undo, cause in the window. */
async function fillCosts(): Promise<{ fill: number; undo: number }> {
  const dir = await withSampleArt((tx) => {
    paintRoom(tx, square(MILLION_SIDE));
    place(tx, HERO_START, { x: 500.5, y: 500.5 });
  });
  return withEditor(dir, async (window) => {
    const { page } = window;
    const longest = async (action: () => Promise<void>): Promise<number> =>
      percentile((await traceWork(window, () => action().then(() => pause(700)))).tasks, 1);
    await page.keyboard.press('2');
    await page.keyboard.press('f');
    const { x, y } = await pointInto(page.locator('.map-view'));
    const [fills, undos]: [number[], number[]] = [[], []];
    for (let round = 0; round < 5; round++) {
      fills.push(await longest(() => page.mouse.click(x, y)));
      await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
      undos.push(await longest(() => page.keyboard.press('Control+z')));
    }
    return { fill: median(fills), undo: median(undos) };
  });
}

export async function* paintingSuite(): AsyncIterable<Row> {
  const [small, large] = [await tourCost(64), await tourCost(4096)];
  const growth = atMost(1.5, large.ms, small.ms);
  yield {
    work: 'Pan, zoom and paint on 4096², 95th percentile frame',
    ours: large.text,
    beside: `64² ${small.text}`,
    target: {
      text: `Under ${FRAME_MS} ms; ${growth.text}`,
      met: growth.met && large.ms < FRAME_MS,
    },
  };
  const { fill, undo } = await fillCosts();
  yield {
    work: 'Fill a million cells, and undo it',
    ours: `${duration(fill)} and ${duration(undo)}`,
    target: { text: `Under ${FILL_MS} ms each`, met: Math.max(fill, undo) < FILL_MS },
  };
}

export async function* effectsSuite(): AsyncIterable<Row> {
  const work = await withEditor(await spectacle(), async (window) => {
    await window.page.getByRole('application', { name: 'Game', exact: true }).click();
    await pause(2000);
    return traceWork(window, () => pause(6000));
  });
  yield {
    work: `${LIGHTS} lights, ${PARTICLES} particles and ${DANCERS} rigged characters in the preview, 95th percentile frame`,
    ours: framesText(work),
    target: { text: `Under ${FRAME_MS} ms`, met: percentile(work.frames, 0.95) < FRAME_MS },
  };
}
