// The entry of every worker thread.
import type { Page } from '@shared/image/image';
import type { TaskCall } from './jobs/pool';

/** Hands the pixels over, where a plain answer would copy them twice. */
async function moved(pages: readonly Page[]): Promise<unknown> {
  const { Tinypool } = await import('tinypool');
  const whole = pages.filter(({ data }) => data.byteLength === data.buffer.byteLength);
  // It stays a list of pages: a pool that is run from source has other symbols, and copies it.
  const answer = Object.assign([...pages], {
    [Tinypool.transferableSymbol]: [...new Set(whole.map(({ data }) => data.buffer))],
    [Tinypool.valueSymbol]: pages,
  });
  return Tinypool.move(answer as never);
}

/** Every task that a job may send to a thread. Each loads when first run, so that a thread starts quickly. */
const TASKS: Record<string, () => Promise<(input: never) => unknown>> = {
  decodeBytes: async () => {
    const { decodeBytes } = await import('./images/decode');
    return (bytes: Uint8Array) => moved(decodeBytes(bytes));
  },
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
