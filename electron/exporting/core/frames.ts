import { cutKey, sourcesOf, type SourceFrame } from '@shared/assets/asset';
import { getOrCreate, groupBy } from '@shared/collections';
import { InputError } from '@shared/errors';
import { statSync } from 'node:fs';
import { isSettled, stampOf } from '../../files/stamp';
import { cacheKey } from './cache';
import { mapWithProgress, type ExportJob } from './exporter';
import { cutPictures, type Picture } from './pictures';

/** Work is counted in pixels; opening a file costs about as much as this many. */
export const FILE_COST = 2000;
/** Less work than this is done sooner than a thread can start. */
export const THREAD_COST = 2 ** 22;
const BATCH_COST = 2 ** 19;
/** Beyond this many, pixels are not held in memory, and are read again for their page. */
const KEPT_PIXELS = 2 ** 26;

/** Changes whenever the file does. Undefined where that cannot be promised. */
function settledStamp(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return isSettled(stats.ctimeMs) ? stampOf(stats) : undefined;
  } catch {
    return undefined;
  }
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
    const results = await job.workers.run('cutPictures', cutPictures, request, cost > THREAD_COST);
    results.forEach((result, index) => {
      if (typeof result !== 'string') pictures.set(batch.frames[index]!, result);
    });
    return results.filter((result) => typeof result === 'string');
  });
  for (const message of new Set(failures.flat())) {
    if (!job.force) throw new InputError(message);
    job.warnings.push(`${message}; its art is left out`);
  }
  return pictures;
}

function recordKey(job: ExportJob): string {
  return cacheKey('frames', job.dir);
}

/** Makes the next export read every file. */
export function forgetFrames(job: ExportJob): void {
  job.cache.delete(recordKey(job));
}

/** As `cutFrames`, but files that have not changed since the last export are not opened. */
export async function cutChangedFrames(
  job: ExportJob,
  frames: readonly SourceFrame[],
): Promise<Map<SourceFrame, Picture>> {
  const known = await job.cache.get<Map<string, Picture>>(recordKey(job));
  const stamps = new Map<string, string | undefined>();
  const keys = new Map<SourceFrame, string>();
  const pictures = new Map<SourceFrame, Picture>();
  for (const frame of frames) {
    await job.workers.pause();
    const stamp = sourcesOf(frame).map((source) =>
      getOrCreate(stamps, source.file, () => settledStamp(`${job.dir}/${source.file}`)),
    );
    if (stamp.includes(undefined)) continue;
    const key = JSON.stringify([frame.file, stamp, cutKey(frame), frame.pieces]);
    keys.set(frame, key);
    const picture = known?.get(key);
    if (picture) pictures.set(frame, picture);
  }
  const changed = frames.filter((frame) => !pictures.has(frame));
  for (const [frame, picture] of await cutFrames(job, changed)) pictures.set(frame, picture);
  const record = new Map<string, Picture>();
  for (const [frame, key] of keys) {
    const picture = pictures.get(frame);
    if (picture) record.set(key, { ...picture, pixels: undefined });
  }
  job.cache.set(recordKey(job), record);
  return pictures;
}
