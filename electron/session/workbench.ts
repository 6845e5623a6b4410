import { projectFrom } from '@shared/document/delta';
import { TABLES } from '@shared/document/patch';
import type { Project } from '@shared/document/project';
import { InputError, messageOf } from '@shared/errors';
import type { DamagedFile } from '@shared/formats/project/layout';
import type { ByteStream } from '@shared/formats/project/lines';
import { filesOf } from '@shared/importing/follow';
import fs from 'node:fs';
import { FolderWatcher } from '../files/folderWatcher';
import { writeNewProject } from '../storage/edit';
import { ignoringErrors } from '../storage/errors';
import { statOf, streamOf } from '../storage/io';
import { loadProject, type LoadedProject } from '../storage/load';
import { readMarked } from '../storage/marked';
import { pathInside } from '../storage/paths';
import { createProject, type Template } from '../storage/templates';
import { EditorSession } from './editorSession';
import type { Host } from './host';
import { bringDataAlong, folderWithImages } from './movedFolder';
import { followDisk, saveSession } from './outsideChanges';
import type { Reading } from './readAhead';
import { Recents } from './recents';
import type { Sessions } from './sessions';

/** Long enough for git to write the next file, and short enough to feel at once. */
const QUIET_MS = 200;

/** Writes a project to a new folder with its images and sounds, and with the files that could not be read. */
function saveCopy(
  from: string,
  to: string,
  project: Project,
  damaged: readonly DamagedFile[],
): Promise<void> {
  const files = new Map<string, ByteStream>();
  for (const file of new Set([
    ...filesOf(project.assets.values()),
    ...damaged.map(({ file }) => file),
  ])) {
    // An image that is missing here is missing there too, and can be relinked.
    ignoringErrors(() => {
      const path = pathInside(from, file);
      const stats = statOf(path);
      if (stats?.isFile()) files.set(file.replaceAll('\\', '/'), streamOf(path, stats.size));
    });
  }
  return writeNewProject(to, project, files);
}

/** Opens, saves and closes projects for one window. Its actions run one at a time, in order. */
export class Workbench {
  readonly recents: Recents;
  session?: EditorSession;
  private queue: Promise<unknown> = Promise.resolve();
  private watcher?: FolderWatcher;
  private waitingCheck?: Promise<void>;
  private diskFault?: string;

  constructor(
    private readonly host: Host,
    private readonly sessions: Sessions,
    private ahead?: Promise<Reading | undefined>,
  ) {
    this.recents = new Recents(host.userData);
  }

  open(dir: string): Promise<void> {
    return this.inTurn(() => this.switchTo(dir));
  }

  openPicked(): Promise<void> {
    return this.inTurn(async () => {
      const dir = await this.host.pickProject();
      if (dir) await this.switchTo(dir);
    });
  }

  create(template: Template): Promise<void> {
    return this.inTurn(async () => {
      const dir = await (template === 'sample'
        ? this.host.pickNewFolder('Copy the Sample', 'The Stolen Bell')
        : this.host.pickNewFolder('New Project', 'My Dungeon'));
      if (!dir || !(await this.mayDropEdits())) return;
      await createProject(dir, template);
      this.begin(dir, await loadProject(dir));
      this.session!.isNew = template !== 'sample';
    });
  }

  save(): Promise<void> {
    return this.withSession(async (session) => {
      if (await saveSession(this.host, session))
        this.recents.noteOpen(session.dir, session.project.settings.name);
    });
  }

  saveAs(): Promise<void> {
    return this.withSession(async (session) => {
      const { project, damaged } = session;
      if (!(await session.mergeMarked())) return;
      const to = await this.host.pickNewFolder('Save Project As', `${project.settings.name} copy`);
      if (!to) return;
      const from = await folderWithImages(this.host, session);
      if (!from) return;
      await this.host.flush();
      await saveCopy(from, to, project.clone(), damaged);
      const loaded = await loadProject(to);
      // What was edited while the copy was written comes along, as unsaved work.
      await this.host.flush();
      this.begin(to, loaded, project);
      const message = `The work from a crash is not in this copy. Open ${from} to restore it.`;
      if (session.files.recovery) this.host.send('project.notice', { message, tone: 'warning' });
    });
  }

  reload(): Promise<void> {
    return this.withSession(async (session) => {
      await session.readDisk();
      await session.reload();
      await session.mergeMarked();
    });
  }

  mergeDisk(): Promise<void> {
    return this.withSession(async (session) => {
      await session.readDisk();
      if (await session.mergeDisk()) await session.mergeMarked();
    });
  }

  mergeMarked(): Promise<void> {
    return this.withSession(async (session) => void (await session.mergeMarked()));
  }

  /** `command` is the shell command that runs our merge driver. */
  setUpGit(command: string): Promise<void> {
    return this.withSession(async (session) => session.setUpGit(command));
  }

  restoreBackup(time: number): Promise<void> {
    return this.withSession((session) => session.restoreBackup(time));
  }

  recover(choice: 'restore' | 'discard'): Promise<void> {
    return this.withSession(async (session) =>
      choice === 'restore' ? session.recover() : session.dropRecovery(),
    );
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      if (!(await this.mayDropEdits())) return;
      this.recents.noteClosed();
      this.replace(undefined);
    });
  }

  /** Resolves to whether the window may close. The project is then opened again at the next launch. */
  quit(): Promise<boolean> {
    return this.inTurn(async () => {
      if (!(await this.mayDropEdits())) return false;
      this.end();
      return true;
    });
  }

  /** Looks for changes by other programs. A fault is told once, however often it is met. */
  checkDisk(): Promise<void> {
    return (this.waitingCheck ??= this.inTurn(async () => {
      this.waitingCheck = undefined;
      try {
        if (this.session) await followDisk(this.host, this.session);
        this.diskFault = undefined;
      } catch (error) {
        const message = messageOf(error);
        if (message !== this.diskFault)
          this.host.send('project.notice', { message, tone: 'error' });
        this.diskFault = message;
      }
    }));
  }

  private inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.queue.then(action);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private withSession(action: (session: EditorSession) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      if (!this.session) throw new InputError('No project is open.');
      await this.host.flush();
      await action(this.session);
    });
  }

  private async switchTo(dir: string): Promise<void> {
    if (fs.existsSync(dir) && fs.realpathSync.native(dir) === this.session?.dir) return;
    const loaded = await loadProject(dir, await this.takeReading(dir), readMarked);
    if (await this.mayDropEdits()) this.begin(dir, loaded);
  }

  /** What was read at launch, which serves the first opening alone. */
  private async takeReading(dir: string): Promise<LoadedProject | undefined> {
    const reading = await this.ahead;
    this.ahead = undefined;
    if (reading?.dir !== dir) return undefined;
    const { snapshot, version, scan } = reading;
    return { project: projectFrom(snapshot), damaged: [], version, scan };
  }

  private async mayDropEdits(): Promise<boolean> {
    const { session, host } = this;
    await host.flush();
    if (!session?.unsaved) return true;
    const answer = await host.ask({
      message: `Save your changes to “${session.project.settings.name}”?`,
      detail: 'They will be lost if you do not save them.',
      answers: ['Save', "Don't Save", 'Cancel'],
    });
    if (answer !== 'Save') return answer !== 'Cancel';
    return (await saveSession(host, session)) && this.mayDropEdits();
  }

  private begin(folder: string, loaded: LoadedProject, edited?: Project): void {
    const dir = fs.realpathSync.native(folder);
    ignoringErrors(() => bringDataAlong(this.host.userData, dir));
    const session = new EditorSession(this.host, dir, loaded, edited);
    this.recents.noteOpen(dir, session.project.settings.name);
    this.replace(session);
    const options = { quietMs: QUIET_MS, enters: (name: string) => TABLES.some((t) => t === name) };
    this.watcher = new FolderWatcher(dir, () => void this.checkDisk(), options);
  }

  private replace(session: EditorSession | undefined): void {
    this.end();
    this.session = session;
    this.sessions.set(session);
    this.host.send('project.switched', undefined);
  }

  private end(): void {
    this.watcher?.close();
    this.session?.close();
    this.session = this.diskFault = undefined;
  }
}
