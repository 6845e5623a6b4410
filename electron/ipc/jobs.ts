import type { JobState } from '@shared/ipc/app';
import type { JobControl, Progress } from '@shared/progress';

const REPORT_INTERVAL_MS = 50;

export class JobCancelled extends Error {}

/** The long jobs that the window shows, and can cancel. */
export class Jobs {
  private readonly running = new Map<number, AbortController>();
  private lastId = 0;

  constructor(private readonly report: (state: JobState) => void) {}

  async run<T>(label: string, job: (control: Required<JobControl>) => Promise<T>): Promise<T> {
    const id = ++this.lastId;
    const controller = new AbortController();
    let reportedAt = 0;
    const onProgress = (progress: Progress): void => {
      if (!this.running.has(id) || Date.now() - reportedAt < REPORT_INTERVAL_MS) return;
      reportedAt = Date.now();
      this.report({ id, label, progress, finished: false });
    };
    this.running.set(id, controller);
    this.report({ id, label, finished: false });
    try {
      return await job({ signal: controller.signal, onProgress });
    } catch (error) {
      throw controller.signal.aborted ? new JobCancelled(`${label} was cancelled.`) : error;
    } finally {
      this.running.delete(id);
      this.report({ id, label, finished: true });
    }
  }

  cancel(id: number): void {
    this.running.get(id)?.abort();
  }
}
