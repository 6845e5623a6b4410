import { FileSprites, type ImageReader } from '@shared/assets/fileSprites';
import { getOrCreate } from '@shared/collections';
import { History } from '@shared/document/history';
import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import type { Scene } from '@shared/world/source';
import { stateChanged } from '../platform/appStore';

export interface EditorSetup {
  /** The main process's session, which holds the project's files. */
  readonly session: number;
  /** For display, and as a key for view settings. */
  readonly dir: string;
  readonly readImage: ImageReader;
  /** Choices that pass from one project to the next, such as tool options. */
  readonly carried: Map<object, object>;
}

/**
 * The open project, with its history and all the state that goes with it. It is made when a project
 * opens, handed to tools, commands and panels, and dropped when the project closes.
 */
export class Editor implements Scene {
  readonly history: History;
  readonly sprites: FileSprites;
  /** Counts changes to the project and its history. */
  changes = 0;
  private readonly lifetime = new AbortController();

  constructor(
    readonly world: Project,
    readonly setup: EditorSetup,
  ) {
    this.history = new History(world);
    this.sprites = new FileSprites(setup.readImage);
    for (const { changed } of [world, this.history]) {
      changed.subscribe(() => {
        this.changes++;
        stateChanged.emit();
      });
    }
  }

  /** Aborts when the project closes. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** The entry point for every edit: one undo step, all or nothing. */
  edit<T>(label: string, change: (tx: Transaction) => T, mergeKey?: string): T {
    return this.history.run(label, change, mergeKey);
  }

  /** For what reaches outside the editor. A subscription to its own parts goes with it. */
  onClose(stop: () => void): void {
    this.signal.addEventListener('abort', stop);
  }

  close(): void {
    this.lifetime.abort();
  }
}

/** Defines something that each editor has one of. It is made on first use, and goes with the editor. */
export function editorPart<T>(create: (editor: Editor) => T): (editor: Editor) => T {
  const parts = new WeakMap<Editor, T>();
  return (editor) => getOrCreate(parts, editor, () => create(editor));
}
