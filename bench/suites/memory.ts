import { transact } from '@shared/document/transaction';
import { HERO_START } from '@shared/world/kinds';
import { writeNewProject } from '../../electron/storage/edit';
import { medianCosts, undercroft, type Cost } from '../lib/processes';
import type { Row } from '../lib/report';
import { scratchPath } from '../lib/folders';
import { blankWorld, paintRoom, place } from '../workloads/worlds';

/** Peak memory differs by about this much between two runs of one command. */
const NOISE_MEGABYTES = 2;

async function twoRooms(apart: number): Promise<string> {
  const world = blankWorld();
  transact(world, (tx) => {
    for (const at of [0, apart]) paintRoom(tx, { x: at + 1, y: at + 1, width: 14, height: 14 });
    place(tx, HERO_START, { x: 4.5, y: 4.5 });
  });
  const dir = scratchPath('rooms');
  await writeNewProject(dir, world, new Map());
  return dir;
}

/** The most that checking, exporting or playing the project takes. */
function peakOf(dir: string): Cost {
  const pack = scratchPath('rooms.pack');
  const runs = [
    ['check', dir],
    ['export', dir, '-o', pack],
    ['simulate', pack, '--moves', 'right:60'],
  ].map((args) => undercroft(args, { UNDERCROFT_CACHE: scratchPath('cache') }));
  return runs.reduce((most, each) => (each.megabytes > most.megabytes ? each : most));
}

export async function* memorySuite(): AsyncIterable<Row> {
  const [nearDir, farDir] = [await twoRooms(16), await twoRooms(1_000_000)];
  const { near, far } = medianCosts(5, { near: () => peakOf(nearDir), far: () => peakOf(farDir) });
  yield {
    work: 'Two rooms a million cells apart: check, export, play',
    ours: `${far.megabytes.toFixed(1)} MB`,
    beside: `Side by side ${near.megabytes.toFixed(1)} MB`,
    target: { text: 'The same', met: far.megabytes <= near.megabytes + NOISE_MEGABYTES },
  };
}
