import type { Project } from '@shared/document/project';
import { Emitter } from '@shared/emitter';
import { InputError } from '@shared/errors';
import type { DamagedFile } from '@shared/formats/project/layout';

/** The project that the window has open. */
export interface Session {
  readonly dir: string;
  /** A mirror of the renderer's document, unsaved edits included. */
  readonly project: Project;
  /** The files that could not be read. */
  readonly damaged: readonly DamagedFile[];
  /** Writes new images into the folder, by relative path. It never replaces a file. */
  addFiles(files: ReadonlyMap<string, Uint8Array>): Promise<void>;
}

export class Sessions {
  readonly changed = new Emitter<Session | undefined>();
  current?: Session;

  set(session: Session | undefined): void {
    this.current = session;
    this.changed.emit(session);
  }

  require(): Session {
    if (!this.current) throw new InputError('No project is open.');
    return this.current;
  }
}
