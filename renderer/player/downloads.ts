import { getOrCreate } from '@shared/collections';
import { Emitter } from '@shared/emitter';
import type { WebFile } from '@shared/pack/webBuild';
import { Gone, runScript } from './scripts';

/** In milliseconds: the silence after which a file has stalled, and the rest after one has failed. */
const STALL = 8000;
const REST = 5000;

export type Trouble = 'stalled' | 'failed' | 'gone';

/** One file. It is tried until it arrives. */
export class Download {
  received = 0;
  trouble?: Trouble;
  isDone = false;
  readonly payload: Promise<unknown>;
  private arrive!: (payload: unknown) => void;
  private attempt?: AbortController;
  private tries = 0;
  private timer?: number;

  constructor(
    readonly file: WebFile,
    private readonly onChange: () => void,
  ) {
    this.payload = new Promise((arrive) => (this.arrive = arrive));
    this.start();
  }

  retry(): void {
    this.start();
    this.note(undefined);
  }

  private start(): void {
    this.attempt?.abort();
    const { signal } = (this.attempt = new AbortController());
    // A browser would hold a second request for the same address behind the one that has stalled.
    const url = this.file.name + (this.tries++ > 0 ? `?try=${this.tries}` : '');
    const expectMore = (): void => this.after(STALL, () => this.note(this.trouble ?? 'stalled'));
    const count = (bytes: number): void => {
      this.received += bytes;
      expectMore();
      this.note(undefined);
    };
    this.received = 0;
    expectMore();
    runScript(url, count, signal).then(
      (payload) => {
        clearTimeout(this.timer);
        this.attempt!.abort();
        Object.assign(this, { isDone: true, received: this.file.bytes });
        this.arrive(payload);
        this.note(undefined);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        const isGone = error instanceof Gone;
        clearTimeout(this.timer);
        if (!isGone) this.after(REST, () => this.start());
        this.note(isGone ? 'gone' : 'failed');
      },
    );
  }

  private after(delay: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, delay);
  }

  private note(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    this.onChange();
  }
}

/** The build's files, each loaded once. */
export class Downloads {
  readonly changed = new Emitter();
  /** What the player is being kept waiting for. It is emptied once all of it is here. */
  readonly awaited = new Set<Download>();
  private readonly all = new Map<string, Download>();

  /** Loads a file in the background. It never rejects. */
  get(file: WebFile): Promise<unknown> {
    return this.downloadOf(file).payload;
  }

  /** Loads a file that the game cannot go on without. */
  need(file: WebFile): Promise<unknown> {
    const download = this.downloadOf(file);
    if (!download.isDone) {
      this.awaited.add(download);
      this.changed.emit();
    }
    return download.payload;
  }

  private downloadOf(file: WebFile): Download {
    const update = (): void => {
      if ([...this.awaited].every(({ isDone }) => isDone)) this.awaited.clear();
      this.changed.emit();
    };
    return getOrCreate(this.all, file.name, () => new Download(file, update));
  }
}
