import type { MergeQuestion } from '@shared/ipc/project';
import type { Picks } from '@shared/merge/conflict';
import type { IpcContext } from './context';

/** A page that takes longer than this has hung, and the mirror is the best that there is. */
const FLUSH_WAIT_MS = 15_000;
const CRASH_LOOP = { crashes: 3, withinMs: 30_000 };

/** Knows whether the page shows the session, fetches its last edits, and revives it after a crash. */
export class PageLink {
  /** Set after a crash, until the new page has been told of it. */
  revived = false;
  private attached = false;
  private lastFlush = 0;
  private readonly waiting = new Map<number, (answered: boolean) => void>();
  private crashes: number[] = [];
  private answer?: (picks: Picks | undefined) => void;

  constructor(private readonly context: IpcContext) {
    const { webContents } = context.window;
    webContents.on('did-navigate', () => this.detach());
    webContents.on('render-process-gone', (_event, { reason }) => {
      this.detach();
      if (reason !== 'clean-exit') this.revive();
    });
  }

  attach(): void {
    this.attached = true;
  }

  detach(): void {
    this.attached = false;
    this.decided(undefined);
    for (const done of [...this.waiting.values()]) done(false);
  }

  flush(): Promise<boolean> {
    if (!this.attached) return Promise.resolve(false);
    return new Promise((resolve) => {
      const id = ++this.lastFlush;
      const done = (answered: boolean): void => {
        clearTimeout(timer);
        this.waiting.delete(id);
        resolve(answered);
      };
      const timer = setTimeout(done, FLUSH_WAIT_MS, false);
      this.waiting.set(id, done);
      this.context.send('project.flush', id);
    });
  }

  flushed(id: number): void {
    this.waiting.get(id)?.(true);
  }

  decide(question: MergeQuestion): Promise<Picks | undefined> {
    if (!this.attached) return Promise.resolve(undefined);
    this.context.send('project.conflicts', question);
    return new Promise((resolve) => (this.answer = resolve));
  }

  decided(picks: Picks | undefined): void {
    this.answer?.(picks);
    this.answer = undefined;
  }

  /** A page that keeps crashing is left alone. Closing the window still offers to save. */
  private revive(): void {
    const now = Date.now();
    this.crashes = [...this.crashes.filter((time) => now - time < CRASH_LOOP.withinMs), now];
    if (this.crashes.length > CRASH_LOOP.crashes) return;
    this.revived = true;
    const { window } = this.context;
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  }
}
