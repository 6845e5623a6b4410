import { ArtBudget } from '@shared/assets/artBudget';
import { FileSprites, type ImageReader } from '@shared/assets/fileSprites';
import { FileSounds } from '@shared/assets/sound';
import { getOrCreate } from '@shared/collections';
import { History } from '@shared/document/history';
import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import { Emitter } from '@shared/emitter';
import type { Scene } from '@shared/world/source';
import { stateChanged } from '../platform/appStore';
import { Thumbnails, type ThumbnailReader } from './thumbnails';

export interface EditorSetup {
  /** The main process's session, which holds the project's files. */
  readonly session: number;
  /** For display, and as a key for view settings. */
  readonly dir: string;
  /** The window has just made the project, for the user to build on. */
  readonly isNew?: boolean;
  readonly readImage: ImageReader;
  readonly readThumbnails: ThumbnailReader;
  readonly readSound: (file: string) => Promise<Uint8Array>;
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
  readonly thumbnails: Thumbnails;
  readonly sounds: FileSounds;
  /** Counts changes to the project and its history. */
  changes = 0;
  /** Tells that another map is on show: by choice, or because the last one is gone. */
  readonly mapChanged = new Emitter();
  private readonly lifetime = new AbortController();

  constructor(
    project: Project,
    readonly setup: EditorSetup,
  ) {
    const world = project.inMap(project.map.id);
    this.history = new History(world);
    world.changed.subscribe(() => this.showMap(this.world.map.id));
    this.sprites = new FileSprites(setup.readImage, new ArtBudget());
    this.thumbnails = new Thumbnails(this.sprites, setup.readThumbnails);
    this.sounds = new FileSounds(setup.readSound);
    for (const { changed } of [world, this.history]) {
      changed.subscribe(() => {
        this.changes++;
        stateChanged.emit();
      });
    }
  }

  /** The project, seen in the map on show. It is another object for each map, so do not keep it. */
  get world(): Project {
    return this.history.project;
  }

  showMap(id: string): void {
    const world = this.world.inMap(id);
    if (world === this.world) return;
    this.history.project = world;
    this.changes++;
    this.mapChanged.emit();
    stateChanged.emit();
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
