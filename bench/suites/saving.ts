import { recordFile } from '@shared/formats/project/layout';
import { writeRecord } from '@shared/formats/project/records';
import { newId } from '@shared/ids';
import { FACING_DOWN } from '@shared/math/angle';
import { createFloor, TERRAIN } from '@shared/world/floor';
import { HERO_START } from '@shared/world/kinds';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/folders';
import { pointInto } from '../lib/gestures';
import { duration, type Row } from '../lib/report';
import { timeOfEntry, untilQuiet, usageOf, withWindow, type OpenWindow } from '../lib/window';
import { withSampleArt } from '../workloads/dungeons';
import { mazeAt, paintPlane, place, square } from '../workloads/worlds';

const ENTITIES = 50_000;
const SIDE = 480;
const SAVES = 5;
const SAVE_MS = 1000;

/** The entities are written with no commit, which would flush each file to the disk. */
async function crowdedFloor(): Promise<string> {
  const floor = newId();
  const dir = await withSampleArt((tx) => {
    tx.put('floors', createFloor(0, floor));
    paintPlane(tx, TERRAIN, square(SIDE), mazeAt);
    place(tx, HERO_START, { x: 6.5, y: 6.5 });
  });
  for (let index = 0; index < ENTITIES; index++) {
    const at = { x: 1.5 + ((2 * index) % SIDE), y: 1.5 + 2 * Math.floor((2 * index) / SIDE), z: 0 };
    const entity = { id: newId(), kind: 'pickup', floor, ...at, facing: FACING_DOWN, fields: {} };
    writeFileSync(join(dir, recordFile('entities', entity.id)), writeRecord('entities', entity));
  }
  // Or the first save's flush would wait for all of these too.
  execFileSync('sync', ['-f', dir]);
  return dir;
}

/** Paints a short stroke, and times from the keys until the window says that it is saved. */
async function timeSave(window: OpenWindow, round: number): Promise<{ ms: number; text: string }> {
  const { page } = window;
  await page.keyboard.press(round % 2 === 0 ? '2' : '1');
  const { x, y } = await pointInto(page.locator('.map-view'));
  await page.mouse.move(x - 40, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y);
  await page.mouse.up();
  await page.getByRole('button', { name: 'Unsaved changes' }).waitFor();
  await untilQuiet(window);

  const before = await usageOf(window, 'browser');
  const start = performance.now();
  await page.keyboard.press('Control+s');
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.save-status')].some((each) => each.textContent === 'Saved'),
  );
  const ms = performance.now() - start;
  const cpuMs = 1000 * ((await usageOf(window, 'browser')).cpuSeconds - before.cpuSeconds);
  return { ms, text: `${duration(ms)} (${duration(cpuMs)} of CPU)` };
}

export async function* savingSuite(): AsyncIterable<Row> {
  const saves = await withWindow({ args: [ROOT, await crowdedFloor()] }, async (window) => {
    await timeOfEntry(window, 'playable');
    const timings = [];
    for (let round = 0; round < SAVES; round++) timings.push(await timeSave(window, round));
    return timings;
  });
  const slowest = saves.slice(1).reduce((a, b) => (b.ms > a.ms ? b : a));
  for (const [name, { ms, text }] of Object.entries({ first: saves[0]!, 'slowest later': slowest }))
    yield {
      work: `Save a stroke among ${ENTITIES} entities, ${name} save`,
      ours: text,
      target: { text: 'Under 1 s', met: ms < SAVE_MS },
    };
}
