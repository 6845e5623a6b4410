import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { pauseIfBusy } from '../files/pause';

const MOST_THREADS = 8;

/** What crosses to a thread. */
export interface TaskCall {
  readonly name: string;
  readonly input: unknown;
}

/** `UNDERCROFT_WORKERS` overrides the count; 0 runs everything inline. */
function threadCount(): number {
  const asked = process.env.UNDERCROFT_WORKERS ?? '';
  return /^\d{1,2}$/.test(asked) ? Number(asked) : Math.min(availableParallelism(), MOST_THREADS);
}

async function startPool(threads: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    // From dist/node/ and from this source folder alike.
    filename: new URL('../../dist/node/worker.mjs', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
}

/** The threads of one job. They start with the first task that needs them, and end with the job. */
export class Workers {
  private readonly threads: number;
  private pool?: Promise<Tinypool>;

  constructor(
    private readonly signal?: AbortSignal,
    mostThreads = Infinity,
  ) {
    this.threads = Math.min(threadCount(), mostThreads);
  }

  /**
   * Runs a task on a thread, which finds it by its name in electron/worker.ts. Input and output are
   * plain data; of an error, only the message crosses threads. Pass `heavy: false` where the work
   * of the whole step is too small to pay for a thread.
   */
  async run<Input, Output>(
    name: string,
    task: (input: Input) => Output | Promise<Output>,
    input: Input,
    heavy = true,
  ): Promise<Output> {
    this.signal?.throwIfAborted();
    if (this.threads === 0 || !(heavy || this.pool)) return task(input);
    const pool = await (this.pool ??= startPool(this.threads));
    return (await pool.run({ name, input } satisfies TaskCall)) as Output;
  }

  /** Maps items in order, with just enough of them under way to keep the threads busy. */
  async map<T, R>(items: readonly T[], work: (item: T, index: number) => Promise<R>): Promise<R[]> {
    const results = new Array<R>(items.length);
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < items.length) {
        const index = next++;
        await this.pause();
        results[index] = await work(items[index]!, index);
      }
    };
    try {
      await Promise.all(Array.from({ length: Math.max(1, this.threads * 2) }, lane));
    } finally {
      next = items.length;
    }
    return results;
  }

  /** Call this in long loops: it lets the window's calls through, and throws once cancelled. */
  async pause(): Promise<void> {
    await pauseIfBusy();
    this.signal?.throwIfAborted();
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }
}

/** Runs a job. Aborting the signal stops its threads in mid-task, and rejects with the reason. */
export async function withWorkers<T>(
  signal: AbortSignal | undefined,
  job: (workers: Workers) => Promise<T>,
  mostThreads?: number,
): Promise<T> {
  const ended = new AbortController();
  const workers = new Workers(
    AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]),
    mostThreads,
  );
  const stop = (): void => void workers.close();
  signal?.addEventListener('abort', stop);
  try {
    return await job(workers);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', stop);
    ended.abort();
    await workers.close();
  }
}
