import type { ProjectAsset } from '../assets/asset';
import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import { LIMITS } from '../limits';
import { appendPatch, emptyPatch, invertPatch, isEmptyPatch, noteSwap, type Patch } from './patch';
import { patchBytes } from './patchBytes';
import type { Project } from './project';
import { Transaction } from './transaction';

/** The collector lets garbage pile up in step with what is kept, and the cap must hold for both. */
const KEPT_SHARE = 1 / 2;

interface Step {
  readonly label: string;
  readonly patch: Patch;
  readonly bytes: number;
  /** Names the document's state after the step. */
  readonly revision: number;
  readonly mergeKey?: string;
}

/** A step as it was just taken. The patch of an undo is the one that took the step back. */
export interface TakenStep extends Pick<Step, 'label' | 'patch'> {
  readonly how: 'edit' | 'undo' | 'redo';
}

/** An edit that spans several input events, and becomes one undo step. */
export interface Gesture {
  readonly tx: Transaction;
  /** False once it has ended, which an undo or another edit also brings about. */
  readonly active: boolean;
  commit(): void;
  cancel(): void;
}

export class History {
  readonly changed = new Emitter();
  readonly stepped = new Emitter<TakenStep>();
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private bytes = 0;
  private gesture?: Gesture;
  private lastRevision = 0;
  private oldestRevision = 0;
  private savedRevision: number | undefined = 0;

  constructor(
    /** Edits are made in the map that this is seen in. */
    public project: Project,
    private readonly maxBytes: number = LIMITS.historyBytes * KEPT_SHARE,
  ) {}

  get revision(): number {
    return this.done.at(-1)?.revision ?? this.oldestRevision;
  }

  get unsaved(): boolean {
    return this.revision !== this.savedRevision;
  }

  get undoLabel(): string | undefined {
    return this.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.undone.at(-1)?.label;
  }

  get inGesture(): boolean {
    return this.gesture !== undefined;
  }

  /** Notes which revision is on disk. Undefined means none, as after a recovery. */
  markSaved(revision: number | undefined): void {
    this.savedRevision = revision;
    this.changed.emit();
  }

  /** Steps in a row with the same `mergeKey`, such as nudges of one slider, undo together. */
  begin(label: string, mergeKey?: string): Gesture {
    this.finishGesture();
    const tx = new Transaction(this.project);
    const end = (finish: () => void): void => {
      if (!gesture.active) return;
      gesture.active = false;
      this.gesture = undefined;
      finish();
      this.changed.emit();
    };
    const gesture = {
      tx,
      active: true,
      commit: () => end(() => this.record(label, tx.commit(), mergeKey)),
      cancel: () => end(() => tx.rollback()),
    };
    return (this.gesture = gesture);
  }

  finishGesture(): void {
    this.gesture?.commit();
  }

  /** Runs an edit as one undo step, all or nothing. */
  run<T>(label: string, edit: (tx: Transaction) => T, mergeKey?: string): T {
    const gesture = this.begin(label, mergeKey);
    try {
      const result = edit(gesture.tx);
      gesture.commit();
      return result;
    } finally {
      gesture.cancel();
    }
  }

  undo(): void {
    if (this.gesture) return this.gesture.cancel();
    const step = this.done.pop();
    if (!step) return;
    this.undone.push(step);
    const patch = invertPatch(step.patch);
    this.project.apply(patch);
    this.stepped.emit({ label: step.label, patch, how: 'undo' });
    this.changed.emit();
  }

  redo(): void {
    const step = this.gesture ? undefined : this.undone.pop();
    if (!step) return;
    this.done.push(step);
    this.project.apply(step.patch);
    this.stepped.emit({ label: step.label, patch: step.patch, how: 'redo' });
    this.changed.emit();
  }

  /**
   * For what has changed outside the document, such as a file's name. It is no step: every state
   * that undo, redo or the gesture under way can reach is changed alike. `amend` returns an asset
   * that needs no change as it is.
   */
  amendAssets(amend: (asset: ProjectAsset) => ProjectAsset): void {
    // States that shared a record must still share one.
    const amended = new Map<ProjectAsset, ProjectAsset>();
    const once = (asset: ProjectAsset | undefined): ProjectAsset | undefined =>
      asset && getOrCreate(amended, asset, () => amend(asset));
    const patches = [...this.done, ...this.undone].map(({ patch }) => patch);
    if (this.gesture) patches.push(this.gesture.tx.soFar());
    for (const { records } of patches)
      for (const [id, { before, after }] of records.assets)
        records.assets.set(id, { before: once(before), after: once(after) });
    const now = emptyPatch();
    for (const [id, before] of this.project.assets)
      noteSwap(now.records.assets, id, { before, after: once(before) });
    if (isEmptyPatch(now)) return;
    this.project.apply(now);
    this.markSaved(undefined);
  }

  private record(label: string, patch: Patch, mergeKey: string | undefined): void {
    if (isEmptyPatch(patch)) return;
    this.stepped.emit({ label, patch, how: 'edit' });
    const last = this.done.at(-1);
    const merges =
      mergeKey !== undefined &&
      last?.mergeKey === mergeKey &&
      this.undone.length === 0 &&
      this.unsaved;
    if (merges) {
      patch = appendPatch(last.patch, patch);
      this.bytes -= this.done.pop()!.bytes;
    }
    for (const step of this.undone) this.bytes -= step.bytes;
    this.undone = [];
    const bytes = patchBytes(patch);
    this.done.push({ label, patch, bytes, revision: ++this.lastRevision, mergeKey });
    this.bytes += bytes;
    while (this.bytes > this.maxBytes && this.done.length > 1) {
      const dropped = this.done.shift()!;
      this.bytes -= dropped.bytes;
      this.oldestRevision = dropped.revision;
    }
  }
}
