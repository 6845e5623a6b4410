// The entry of every worker thread.
import type { TaskCall } from './jobs/pool';

/** Every task that a job may send to a thread. Each loads when first run, so that a thread starts quickly. */
const TASKS: Record<string, () => Promise<(input: never) => unknown>> = {
  decodeBytes: async () => (await import('./images/decode')).decodeBytes,
  cutThumbnails: async () => (await import('./images/thumbnail')).cutThumbnails,
  readFiles: async () => (await import('./importing/read')).readFiles,
  cutPictures: async () => (await import('./exporting/core/pictures')).cutPictures,
  encodePage: async () => (await import('./exporting/core/pictures')).encodePage,
  encodeRegions: async () => (await import('@shared/pack/encodeRegions')).encodeRegions,
};

export default async function runTask({ name, input }: TaskCall): Promise<unknown> {
  const load = TASKS[name];
  if (!load) throw new Error(`The task "${name}" is not listed in electron/worker.ts.`);
  return (await load())(input as never);
}
