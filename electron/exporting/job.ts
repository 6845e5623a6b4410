import type { Project } from '@shared/document/project';
import type { Progress } from '@shared/progress';
import type { Workers } from '../jobs/pool';
import type { ExportCache } from './cache';

/** What the steps of one export share. */
export interface ExportJob {
  readonly dir: string;
  /** A copy, which no edit changes under way. */
  readonly project: Project;
  /** Goes on without images that cannot be read. */
  readonly force: boolean;
  readonly workers: Workers;
  readonly cache: ExportCache;
  readonly warnings: string[];
  report(progress: Progress): void;
}

/** Maps items on the job's workers, and tells how far it is. */
export function mapWithProgress<T, R>(
  job: ExportJob,
  message: string,
  items: readonly T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  let done = 0;
  return job.workers.map(items, async (item) => {
    const result = await work(item);
    job.report({ message, done: ++done, total: items.length });
    return result;
  });
}
