import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { costText, undercroft, type Cost } from '../lib/processes';
import { atMost, figure, type Row } from '../lib/report';
import { ROOT, scratchPath } from '../lib/folders';
import { median } from '../lib/statistics';
import { timeOfEntry, usageOf, withWindow } from '../lib/window';

const ROUNDS = 15;
const UNDISTURBED_MS = 3500;
/** The map's animated tiles rest after ten seconds without input. */
const ANIMATION_RESTS_MS = 11_000;
const IDLE_SECONDS = 5;
const MOST_IDLE_PERCENT = 2;

/** Until the last of some entries. */
function launchCost(args: string[], profile: string, ...entries: string[]): Promise<Cost> {
  return withWindow({ args, profile, attachAfterMs: UNDISTURBED_MS }, async (window) => ({
    ms: Math.max(...(await Promise.all(entries.map((entry) => timeOfEntry(window, entry))))),
    megabytes: (await usageOf(window)).megabytes,
  }));
}

function idlePercent(sample: string): Promise<number> {
  return withWindow({ args: [ROOT, sample] }, async (window) => {
    await timeOfEntry(window, 'playable');
    await window.page.getByRole('button', { name: 'Pause' }).first().click();
    await window.page.mouse.move(0, 0);
    await pause(ANIMATION_RESTS_MS);
    const before = await usageOf(window);
    await pause(IDLE_SECONDS * 1000);
    return (100 * ((await usageOf(window)).cpuSeconds - before.cpuSeconds)) / IDLE_SECONDS;
  });
}

export async function* launchSuite(): AsyncIterable<Row> {
  const sample = scratchPath('sample');
  undercroft(['new', sample, '--sample']);
  const profiles = [scratchPath('profile'), scratchPath('profile')] as const;
  const costs: [Cost, Cost][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    costs.push([
      await launchCost([ROOT, sample], profiles[0], 'playable', 'paintable'),
      await launchCost(
        [join(ROOT, 'bench/peers/empty-window')],
        profiles[1],
        'first-contentful-paint',
      ),
    ]);
  }
  const middle = (side: 0 | 1): Cost => ({
    ms: median(costs.map((pair) => pair[side].ms)),
    megabytes: median(costs.map((pair) => pair[side].megabytes)),
  });
  const [ours, empty] = [middle(0), middle(1)];
  yield {
    work: 'Launch until the sample is playable',
    ours: costText(ours),
    beside: `Empty window ${costText(empty)}`,
    target: atMost(2.1, ours.ms, empty.ms),
  };
  const idle = await idlePercent(sample);
  yield {
    work: 'The sample, idle, with the preview paused',
    ours: `${figure(idle)}% of a core`,
    target: { text: `Under ${MOST_IDLE_PERCENT}%`, met: idle < MOST_IDLE_PERCENT },
  };
}
