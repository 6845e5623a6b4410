import { applyDelta, snapshotOf, type Delta } from '@shared/document/delta';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { InputError, messageOf } from '@shared/errors';
import { changedFiles, deltaBetween } from '@shared/formats/project/diff';
import { recordAt, type DamagedFile } from '@shared/formats/project/layout';
import type { FilesState, RecoveryOffer, SessionState, SyncRequest } from '@shared/ipc/project';
import { floorLabel } from '@shared/world/floor';
import { mapIdOf } from '@shared/world/map';
import { projectDataPath } from '../files/projectData';
import { commit, withLock } from '../storage/commit';
import { loadProject, type LoadedProject } from '../storage/load';
import { additions, saveProject } from '../storage/save';
import { Backups } from './backups';
import type { Host } from './host';
import { abandonedLogs, RecoveryLog, removeLogs, replay, type AbandonedLog } from './recovery';
import type { Session } from './sessions';

function describeIn(project: Project, file: string): string | undefined {
  const { table, id = '' } = recordAt(file) ?? {};
  if (!table) return 'Project settings';
  if (table === 'floors') {
    const floor = project.table(table).get(id);
    return floor && floorLabel(floor);
  }
  if (table === 'entities') {
    const entity = project.entities.get(id);
    return entity && `Entity ${entity.name || entity.kind} on floor ${entity.z}`;
  }
  const record = project.table(table).get(id);
  return (
    record && `${table === 'assets' ? 'Asset' : table === 'maps' ? 'Map' : 'Stamp'} ${record.name}`
  );
}

/** What the files hold, in a user's words, from the first of the projects that has each. */
function describeFiles(files: Iterable<string>, projects: readonly Project[]): string[] {
  return Array.from(
    files,
    (file) => projects.map((project) => describeIn(project, file)).find(Boolean) ?? file,
  );
}

let lastId = 0;

/** One open project: the mirror of the page's document, and how it stands to the folder. */
export class EditorSession implements Session {
  readonly id = ++lastId;
  readonly project: Project;
  /** The folder as it was last read. It is ahead of `base` while there are changes not loaded. */
  private latest: LoadedProject;
  private revision?: number;
  private saving = false;
  /** A save that failed, perhaps after its commit point. If it turns up on disk it is no outsider's. */
  private attempt?: { readonly project: Project; readonly revision?: number };
  private readonly log: RecoveryLog;
  private logFailed = false;
  private readonly backups: Backups;
  private abandoned: AbandonedLog[];
  private offer?: RecoveryOffer;

  constructor(
    private readonly host: Host,
    readonly dir: string,
    /** The state of the folder that the document's edits are made to. */
    private base: LoadedProject,
    edited?: Project,
  ) {
    const project = (this.project = edited ?? base.project.clone());
    const recovery = projectDataPath(host.userData, 'recovery', dir);
    this.latest = base;
    this.backups = new Backups(projectDataPath(host.userData, 'backups', dir));
    this.log = new RecoveryLog(recovery, () =>
      this.ownChanges().size > 0 ? deltaBetween(this.base.project, project) : undefined,
    );
    if (edited) this.keepLog(() => this.log.rewrite());
    this.abandoned = abandonedLogs(recovery);
    if (this.abandoned.length > 0) this.prepareOffer();
  }

  get state(): SessionState {
    const { id, dir, files } = this;
    return { id, dir, files, snapshot: snapshotOf(this.project), unsaved: this.unsaved };
  }

  get unsaved(): boolean {
    return this.ownChanges().size > 0;
  }

  get damaged(): readonly DamagedFile[] {
    return this.latest.damaged;
  }

  get files(): FilesState {
    const { latest, base, offer, saving } = this;
    const [backups, behindDisk] = [this.backups.list(), latest !== base];
    return { damaged: latest.damaged, backups, recovery: offer, saving, behindDisk };
  }

  ownChanges(): Set<string> {
    return changedFiles(this.base.project, this.project);
  }

  outsideChanges(): Set<string> {
    return changedFiles(this.base.project, this.latest.project);
  }

  describeOutsideChanges(): string[] {
    return describeFiles(this.outsideChanges(), [this.latest.project, this.base.project]);
  }

  sync({ delta, revision }: SyncRequest): void {
    this.revision = revision;
    if (!delta) return;
    transact(this.project, (tx) => applyDelta(tx, delta));
    this.keepLog(() => this.log.append(delta));
  }

  addFiles(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
    return withLock(this.dir, (lock) => commit(lock, additions(this.dir, files)));
  }

  /** Reads the folder again. Returns whether its content differs from the last reading's. */
  async readDisk(): Promise<boolean> {
    const before = this.latest;
    this.latest = await loadProject(this.dir, before);
    if (this.latest === before) return false;
    if (this.outsideChanges().size === 0) this.base = this.latest;
    else if (this.attempt && changedFiles(this.attempt.project, this.latest.project).size === 0)
      this.noteSaved(this.latest);
    this.publish();
    return this.latest !== this.base && changedFiles(before.project, this.latest.project).size > 0;
  }

  /** The folder's content with the unsaved edits on top, where the two touch nothing in common. */
  merged(): Project | undefined {
    const outside = this.outsideChanges();
    if ([...this.ownChanges()].some((file) => outside.has(file))) return undefined;
    const merged = this.latest.project.clone();
    transact(merged, (tx) => applyDelta(tx, deltaBetween(this.base.project, this.project)));
    const { allFloors } = merged;
    const places = new Set(allFloors.map((floor) => `${mapIdOf(floor)} ${floor.z}`));
    return places.size === allFloors.length ? merged : undefined;
  }

  /** Takes in the folder as it was last read, as an edit that can be undone. */
  async reload(merged?: Project): Promise<void> {
    const delta = deltaBetween(this.project, merged ?? this.latest.project);
    this.base = this.latest;
    await this.edit(merged ? 'Merge Changes from Disk' : 'Reload from Disk', delta, !merged);
  }

  /** Saves over the folder as it was last read. Returns false if it has changed again since. */
  async save(): Promise<boolean> {
    this.saving = true;
    this.publish();
    try {
      return await withLock(this.dir, async (lock) => {
        if (await this.readDisk()) return false;
        const { project } = (this.attempt = {
          project: this.project.clone(),
          revision: this.revision,
        });
        if (changedFiles(this.latest.project, project).size > 0) await this.backUp();
        this.noteSaved((await saveProject(lock, this.latest, project)).loaded);
        return true;
      });
    } finally {
      this.saving = false;
      this.publish();
    }
  }

  async restoreBackup(time: number): Promise<void> {
    const { project, damaged } = this.backups.read(time);
    if (damaged[0]) throw new InputError(`That backup is not whole. ${damaged[0].message}`);
    await this.edit('Restore Backup', deltaBetween(this.project, project));
  }

  async recover(): Promise<void> {
    const recovered = replay(this.project, this.abandoned);
    await this.edit('Restore Unsaved Work', deltaBetween(this.project, recovered));
    // The old logs go only once this session's own log has their edits.
    if (!this.logFailed && changedFiles(this.project, recovered).size === 0) this.dropRecovery();
  }

  dropRecovery(): void {
    removeLogs(this.abandoned.map(({ path }) => path));
    [this.abandoned, this.offer] = [[], undefined];
    this.publish();
  }

  /** Unsaved edits are given up. */
  close(): void {
    this.log.remove();
  }

  private noteSaved(loaded: LoadedProject): void {
    this.base = this.latest = loaded;
    this.keepLog(() => this.log.rewrite());
    this.host.send('project.saved', { revision: this.attempt?.revision });
    this.attempt = undefined;
  }

  private async edit(label: string, delta: Delta, saved?: boolean): Promise<void> {
    this.host.send('project.edit', { label, delta, saved });
    // With no page to make the edit, the mirror takes it, and the next page starts from there.
    if (!(await this.host.flush())) transact(this.project, (tx) => applyDelta(tx, delta));
    this.keepLog(() => this.log.rewrite());
    this.publish();
  }

  private prepareOffer(): void {
    try {
      const recovered = replay(this.project, this.abandoned);
      const files = describeFiles(changedFiles(this.project, recovered), [recovered, this.project]);
      if (files.length > 0) this.offer = { time: this.abandoned.at(-1)!.time, files };
      else removeLogs(this.abandoned.map(({ path }) => path));
    } catch (error) {
      this.warn(`Unsaved work from a crash could not be read: ${messageOf(error)}`);
    }
  }

  private async backUp(): Promise<void> {
    await this.backups
      .add(this.latest.scan)
      .catch((error: unknown) => this.warn(`No backup was made: ${messageOf(error)}`));
  }

  private keepLog(write: () => void): void {
    try {
      write();
      this.logFailed = false;
    } catch (error) {
      if (!this.logFailed) this.warn(`Crash recovery is off, so save often: ${messageOf(error)}`);
      this.logFailed = true;
    }
  }

  private warn(message: string): void {
    this.host.send('project.notice', { message, tone: 'warning' });
  }

  private publish(): void {
    this.host.send('project.files', this.files);
  }
}
