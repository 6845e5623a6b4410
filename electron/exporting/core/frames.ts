import { statSync } from 'node:fs';
import type { SourceFrame } from '@shared/assets/asset';
import { getOrCreate, groupBy } from '@shared/collections';
import { InputError } from '@shared/errors';
import { cacheKey, isSettled } from './cache';
import { mapWithProgress, type ExportJob } from './exporter';
import { cutPictures, type Picture } from './pictures';

/** Work is counted in pixels; opening a file costs about as much as this many. */
export const FILE_COST = 2000;
/** Less work than this is done sooner than a thread can start. */
export const THREAD_COST = 2 ** 22;
const BATCH_COST = 2 ** 19;
/** Beyond this many, pixels are not held in memory, and are read again for their page. */
const KEPT_PIXELS = 2 ** 26;
/** Of writing down what one frame holds. */
const RECORD_COST = 20;

/** Changes whenever the file does. Undefined where that cannot be promised. */
function stampOf(path: string): string | undefined {
  try {
    const { size, mtimeMs, ctimeMs, ino } = statSync(path);
    return isSettled(ctimeMs, Date.now())
      ? [size, mtimeMs, ctimeMs, ino].map(Math.trunc).join()
      : undefined;
  } catch {
    return undefined;
  }
}

function cutOf({
  page,
  rect,
  rotated,
  inset,
  mirror,
  colorKey,
  width,
  height,
}: SourceFrame): string {
  if (!(page || rect || rotated || inset || mirror || colorKey)) return '';
  return JSON.stringify([page, rect, rotated, inset, mirror, colorKey, width, height]);
}

interface Batch {
  readonly frames: SourceFrame[];
  readonly keepPixels: boolean;
}

/** The frames of one file stay together, so that it is decoded once. */
function batchesOf(frames: readonly SourceFrame[]): { batches: Batch[]; cost: number } {
  const batches: Batch[] = [];
  let cost = 0;
  let batchEnd = 0;
  for (const ofFile of groupBy(frames, ({ file }) => file).values()) {
    if (cost >= batchEnd) {
      batches.push({ frames: [], keepPixels: cost < KEPT_PIXELS });
      batchEnd = cost + BATCH_COST;
    }
    cost += FILE_COST;
    for (const frame of ofFile) {
      batches.at(-1)!.frames.push(frame);
      cost += frame.width * frame.height;
    }
  }
  return { batches, cost };
}

/** Trims and hashes frames. One that cannot be read fails the export, or with `force` is left out. */
export async function cutFrames(
  job: ExportJob,
  frames: readonly SourceFrame[],
): Promise<Map<SourceFrame, Picture>> {
  const pictures = new Map<SourceFrame, Picture>();
  const { batches, cost } = batchesOf(frames);
  const failures = await mapWithProgress(job, 'Reading images', batches, async (batch) => {
    const request = { dir: job.dir, ...batch };
    const outcomes = await job.workers.run('cutPictures', cutPictures, request, cost > THREAD_COST);
    outcomes.forEach((outcome, index) => {
      if (typeof outcome !== 'string') pictures.set(batch.frames[index]!, outcome);
    });
    return outcomes.filter((outcome) => typeof outcome === 'string');
  });
  for (const message of new Set(failures.flat())) {
    if (!job.force) throw new InputError(message);
    job.warnings.push(`${message}; its art is left out`);
  }
  return pictures;
}

function entryOf(job: ExportJob): string {
  return cacheKey('survey', job.dir);
}

/** Makes the next export read every file. */
export function forgetSurvey(job: ExportJob): void {
  job.cache.delete(entryOf(job));
}

/** As `cutFrames`, but files that have not changed since the last export are not opened. */
export async function surveyFrames(
  job: ExportJob,
  frames: readonly SourceFrame[],
): Promise<Map<SourceFrame, Picture>> {
  const entry = entryOf(job);
  const remembered = new Map(await job.cache.getJson<[string, Picture][]>(entry));
  const stamps = new Map<string, string>();
  const keys = new Map<SourceFrame, string>();
  const pictures = new Map<SourceFrame, Picture>();
  const unknown: SourceFrame[] = [];
  for (let at = 0; at < frames.length; at++) {
    if (at % 256 === 0) await job.workers.breathe();
    const frame = frames[at]!;
    const stamp = getOrCreate(stamps, frame.file, () => stampOf(`${job.dir}/${frame.file}`) ?? '');
    if (stamp) keys.set(frame, `${frame.file}|${stamp}|${cutOf(frame)}`);
    const picture = remembered.get(keys.get(frame) ?? '');
    if (picture) pictures.set(frame, picture);
    else unknown.push(frame);
  }
  for (const [frame, picture] of await cutFrames(job, unknown)) pictures.set(frame, picture);
  // A few small files are read again sooner than the whole record is rewritten.
  if (batchesOf(unknown).cost > frames.length * RECORD_COST) {
    const stamped = [...pictures].filter(([frame]) => keys.has(frame));
    const rows = stamped.map(([frame, picture]) => [
      keys.get(frame),
      { ...picture, pixels: undefined },
    ]);
    job.cache.setJson(entry, rows);
  }
  return pictures;
}
