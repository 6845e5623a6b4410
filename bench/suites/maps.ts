import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { ROOT } from '../lib/folders';
import { atMost, duration, type Row } from '../lib/report';
import { median } from '../lib/statistics';
import { usageOf, withWindow, type OpenWindow } from '../lib/window';
import { manyMaps } from '../workloads/dungeons';

const MAPS = 200;
const ROUNDS = 5;
const CHANGES = 20;
const CHANGE_MS = 100;
/** Lets what follows the last step, such as the check, come to an end. */
const SETTLE_MS = 1500;

interface Timing {
  readonly ms: number;
  readonly cpuMs: number;
}

function middleOf(timings: readonly Timing[]): Timing {
  return {
    ms: median(timings.map(({ ms }) => ms)),
    cpuMs: median(timings.map(({ cpuMs }) => cpuMs)),
  };
}

function textOf({ ms, cpuMs }: Timing): string {
  return `${duration(ms)} (${duration(cpuMs)} of CPU)`;
}

/** Resolves at the first frame that shows the map whole. */
async function painted(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.querySelector('[data-testid=map-artwork]')?.ariaBusy === 'false',
  );
}

/** From dropping the project on a window that is already up. The CPU time is that of all processes. */
async function open(window: OpenWindow, dir: string): Promise<Timing> {
  const { page } = window;
  await page.getByRole('button').first().waitFor();
  await pause(SETTLE_MS);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [dir], dragOperationsMask: 1 };
  const before = await usageOf(window);
  const start = performance.now();
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await painted(page);
  const ms = performance.now() - start;
  return { ms, cpuMs: 1000 * ((await usageOf(window)).cpuSeconds - before.cpuSeconds) };
}

/** From the key press until a map that was never seen is whole. The CPU time is that of the page's thread. */
async function changeMaps({ page }: OpenWindow): Promise<Timing[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const cpuMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  const timings: Timing[] = [];
  for (let change = 0; change < CHANGES; change++) {
    await pause(SETTLE_MS);
    await page.keyboard.down('Alt');
    const watch = await page.getByTestId('map-artwork').evaluateHandle((canvas) => ({
      ms: new Promise<Event>((resolve) =>
        addEventListener('keydown', resolve, { once: true }),
      ).then(async ({ timeStamp }) => {
        canvas.ariaBusy = 'true';
        // A task that a frame queues runs once that frame is drawn.
        while (canvas.ariaBusy === 'true')
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - timeStamp;
      }),
    }));
    const before = await cpuMs();
    const [ms] = await Promise.all([
      watch.evaluate(({ ms }) => ms),
      page.keyboard.press('PageDown'),
    ]);
    timings.push({ ms, cpuMs: (await cpuMs()) - before });
    await page.keyboard.up('Alt');
  }
  return timings;
}

export async function* mapsSuite(): AsyncIterable<Row> {
  const [many, one] = [await manyMaps(MAPS), await manyMaps(1)];
  const rounds: Record<'many' | 'one', Timing[]> = { many: [], one: [] };
  for (let round = 0; round < ROUNDS; round++) {
    rounds.many.push(await withWindow({ args: [ROOT] }, (window) => open(window, many)));
    rounds.one.push(await withWindow({ args: [ROOT] }, (window) => open(window, one)));
  }
  const [ours, single] = [middleOf(rounds.many), middleOf(rounds.one)];
  yield {
    work: `Open ${MAPS} maps of 128² cells, until one can be painted`,
    ours: textOf(ours),
    beside: `One map ${textOf(single)}`,
    target: atMost(2, ours.ms, single.ms),
  };

  const changes = await withWindow({ args: [ROOT, many] }, async (window) => {
    await painted(window.page);
    return changeMaps(window);
  });
  const slowest = Math.max(...changes.map(({ ms }) => ms));
  yield {
    work: `Change to another of ${MAPS} maps, slowest of ${CHANGES}`,
    ours: `${duration(slowest)}; median ${textOf(middleOf(changes))}`,
    target: { text: `Under ${CHANGE_MS} ms`, met: slowest < CHANGE_MS },
  };
}
