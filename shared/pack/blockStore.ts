import { Emitter } from '../emitter';
import type { BlockEntry } from './format';
import type { PackFile } from './packFile';

const READS_AT_ONCE = 4;

/** One block of the pack, and its content while that is in memory. */
export class Slot<T = unknown> {
  value?: T;
  error?: Error;
  loading?: Promise<void>;
  /** How many `load` calls are waiting for a group of blocks that includes this one. */
  holds = 0;
  lastUse = 0;
  lastBurst = -1;

  constructor(
    readonly block: BlockEntry,
    readonly codec: { decode(raw: Uint8Array): T; evicted?(value: T): void },
  ) {}
}

/**
 * Loads blocks on demand, and drops the least recently used beyond a budget. It spares the blocks of
 * each kind that the latest synchronous burst of calls asked for, which is to say one frame's worth:
 * a budget that is too small is overrun, where it would otherwise never let a frame complete.
 */
export class BlockStore {
  used = 0;
  readonly failed = new Emitter<Error>();
  private readonly resident = new Set<Slot>();
  private readonly urgent = new Map<Slot, () => void>();
  private readonly background = new Map<Slot, () => void>();
  private reading = 0;
  private clock = 0;
  private burst?: number;
  private readonly latestBursts = new Map<string, number>();

  constructor(
    private readonly file: PackFile,
    readonly budget: number,
  ) {}

  /** The content if it is here. Otherwise it starts to load, unless it has failed. */
  request<T>(slot: Slot<T>): T | undefined {
    this.touch(slot);
    if (slot.value === undefined && !slot.error) void this.start(slot, this.urgent);
    return slot.value;
  }

  /** Resolves with all of the blocks in memory at once. Blocks that failed are tried again. */
  async load(slots: readonly Slot[]): Promise<void> {
    for (const slot of slots) {
      this.touch(slot);
      slot.holds++;
    }
    await Promise.all(slots.map((slot) => this.start(slot, this.urgent)));
    for (const slot of slots) {
      this.touch(slot);
      slot.holds--;
    }
    const error = slots.find((slot) => slot.error)?.error;
    if (error) throw error;
  }

  /** Loads blocks when nothing more urgent is waiting. A failure is kept for whoever asks later. */
  async prefetch(slots: readonly Slot[]): Promise<void> {
    for (const slot of slots) slot.lastUse = ++this.clock;
    await Promise.all(slots.map((slot) => this.start(slot, this.background)));
  }

  private touch(slot: Slot): void {
    slot.lastUse = ++this.clock;
    if (this.burst === undefined) {
      this.burst = this.clock;
      queueMicrotask(() => (this.burst = undefined));
    }
    if (slot.lastBurst === this.burst) return;
    slot.lastBurst = this.burst;
    this.latestBursts.set(slot.block.kind, this.burst);
  }

  /** Never rejects: the outcome is in the slot. */
  private start(slot: Slot, queue: Map<Slot, () => void>): Promise<void> {
    if (slot.value !== undefined) return Promise.resolve();
    const queued = this.background.get(slot);
    if (queued && this.background.delete(slot)) queue.set(slot, queued);
    slot.loading ??= new Promise<void>((go) => queue.set(slot, go)).then(() => this.read(slot));
    this.dispatch();
    return slot.loading;
  }

  private dispatch(): void {
    for (const queue of [this.urgent, this.background]) {
      for (const [slot, go] of queue) {
        if (this.reading === READS_AT_ONCE) return;
        this.reading++;
        queue.delete(slot);
        go();
      }
    }
  }

  private async read(slot: Slot): Promise<void> {
    try {
      slot.value = await this.file.read(slot.block, (raw) => slot.codec.decode(raw));
      slot.error = undefined;
      this.resident.add(slot);
      this.used += slot.block.rawSize;
      this.evict();
    } catch (error) {
      slot.error = error as Error;
      queueMicrotask(() => this.failed.emit(error as Error));
    }
    slot.loading = undefined;
    this.reading--;
    this.dispatch();
  }

  private evict(): void {
    if (this.used <= this.budget) return;
    const idle = [...this.resident].filter(
      (slot) => slot.holds === 0 && slot.lastBurst !== this.latestBursts.get(slot.block.kind),
    );
    for (const slot of idle.sort((a, b) => a.lastUse - b.lastUse)) {
      if (this.used <= this.budget) return;
      slot.codec.evicted?.(slot.value);
      slot.value = undefined;
      this.resident.delete(slot);
      this.used -= slot.block.rawSize;
    }
  }
}
