import { applyDelta, deltaOf, snapshotOf, type Delta } from '@shared/document/delta';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { InputError, messageOf } from '@shared/errors';
import { changedFiles, deltaBetween } from '@shared/formats/project/diff';
import type { DamagedFile } from '@shared/formats/project/layout';
import { FORMAT_VERSION } from '@shared/formats/project/version';
import type {
  FilesState,
  MergeQuestion,
  RecoveryOffer,
  SessionState,
  SyncRequest,
} from '@shared/ipc/project';
import type { Picks, Side } from '@shared/merge/conflict';
import { describeFile } from '@shared/merge/describe';
import { mergeProjects, pickingAll, type Merged, type ProjectVersions } from '@shared/merge/merge';
import { plural } from '@shared/words';
import { projectDataPath } from '../files/projectData';
import { stampOf } from '../files/stamp';
import { commit, withLock } from '../storage/commit';
import {
  lacksMergeDriver,
  repositoryStamp,
  setUpMergeDriver,
  sidesOfMarkers,
} from '../storage/git';
import { loadProject, type LoadedProject } from '../storage/load';
import { readMarked } from '../storage/marked';
import { additions, saveProject } from '../storage/save';
import { isCurrentFor } from '../storage/scan';
import { Backups } from './backups';
import type { Host } from './host';
import { folderFinder, refuseMoved } from './movedFolder';
import { recoveredWork, type RecoveredWork } from './recoveredWork';
import { abandonedLogs, cutLog, RecoveryLog, removeLogs, type AbandonedLog } from './recovery';
import type { Session } from './sessions';

let lastId = 0;

/** One open project: the mirror of the page's document, and how it stands to the folder. */
export class EditorSession implements Session {
  readonly id = ++lastId;
  readonly project: Project;
  readonly findFolder: () => string | undefined;
  isNew = false;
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
  /** The stamp that each file with conflict markers had when it was merged into the document. */
  private readonly mergedMarks = new Map<string, string>();
  private offersGitSetup = false;
  private gitStamp?: string;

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
    this.findFolder = folderFinder(dir);
    this.backups = new Backups(projectDataPath(host.userData, 'backups', dir));
    this.log = new RecoveryLog(recovery, () =>
      this.ownChanges().size > 0
        ? {
            ...deltaBetween(this.base.project, project),
            before: deltaBetween(project, this.base.project),
          }
        : undefined,
    );
    if (edited) this.keepLog(() => this.log.rewrite());
    this.abandoned = abandonedLogs(recovery);
    this.lookForGit();
    this.prepareOffer();
  }

  get state(): SessionState {
    const { id, dir, files, isNew } = this;
    return { id, dir, files, isNew, snapshot: snapshotOf(this.project), unsaved: this.unsaved };
  }

  get unsaved(): boolean {
    return this.mergedMarks.size > 0 || this.ownChanges().size > 0;
  }

  /** The files whose other side, between conflict markers, is not in the document. */
  get unmerged(): string[] {
    return this.markStamps().flatMap(([file, stamp]) =>
      this.mergedMarks.get(file) === stamp ? [] : file,
    );
  }

  get damaged(): readonly DamagedFile[] {
    return this.latest.damaged;
  }

  get files(): FilesState {
    const { latest, base, offer, saving, unmerged: marked, offersGitSetup } = this;
    const [backups, behindDisk] = [this.backups.list(), latest !== base];
    return {
      damaged: latest.damaged,
      renumbered: [...(this.base.renumbered?.values() ?? [])],
      backups,
      recovery: offer,
      saving,
      behindDisk,
      marked,
      offersGitSetup,
    };
  }

  ownChanges(): Set<string> {
    return changedFiles(this.base.project, this.project);
  }

  outsideChanges(): Set<string> {
    return changedFiles(this.base.project, this.latest.project);
  }

  describeOutsideChanges(): string[] {
    return Array.from(this.outsideChanges(), (file) =>
      describeFile(file, [this.latest.project, this.base.project]),
    );
  }

  sync({ delta, revision }: SyncRequest): void {
    this.revision = revision;
    if (!delta) return;
    const patch = transact(this.project, (tx) => {
      applyDelta(tx, delta);
      return tx.commit();
    });
    this.keepLog(() =>
      this.log.append({ ...delta, before: deltaOf(this.project, patch, 'before') }),
    );
  }

  async addFiles(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
    refuseMoved(this);
    return withLock(this.dir, (lock) => commit(lock, additions(this.dir, files)));
  }

  /** Reads the folder again. Returns whether its content differs from the last reading's. */
  async readDisk(): Promise<boolean> {
    refuseMoved(this);
    if (this.lookForGit()) this.publish();
    const before = this.latest;
    this.latest = await loadProject(this.dir, before, readMarked);
    if (this.latest === before) return false;
    if (this.outsideChanges().size === 0) this.base = this.latest;
    else if (this.attempt && changedFiles(this.attempt.project, this.latest.project).size === 0)
      this.noteSaved(this.latest);
    if (!this.latest.marked) this.mergedMarks.clear();
    this.prepareOffer();
    this.publish();
    return this.latest !== this.base && changedFiles(before.project, this.latest.project).size > 0;
  }

  /** These three take the other version in as an edit that can be undone. False if the user backs out. */
  mergeDisk(): Promise<boolean> {
    const { base, latest, project } = this;
    return this.merge(
      'Merge Changes from Disk',
      { mine: 'Yours', theirs: 'On disk' },
      () => ({ base: base.project, mine: project, theirs: latest.project }),
      () => (this.base = latest),
    );
  }

  async mergeMarked(): Promise<boolean> {
    const { marked } = this.latest;
    if (!marked || this.unmerged.length === 0) return true;
    if (this.latest !== this.base && !(await this.mergeDisk())) return false;
    const { next, ...labels } = sidesOfMarkers(this.dir, marked.files);
    const isMerged = await this.merge(
      'Merge Conflicted Files',
      labels,
      () => ({ ...marked, mine: this.project }),
      () => this.markStamps().forEach(([file, stamp]) => this.mergedMarks.set(file, stamp)),
    );
    const message = `Merged both sides of ${plural(marked.files.length, 'file')} with conflict markers. Save, and then ${next}.`;
    if (isMerged) this.host.send('project.notice', { message, tone: 'info' });
    return isMerged;
  }

  async recover(): Promise<void> {
    if (!(await this.mergeMarked())) return;
    for (const log of this.abandoned) {
      const work = (): RecoveredWork => recoveredWork(log, this.project, this.latest);
      const { kept } = work();
      const labels = { mine: 'Unsaved work', theirs: 'The project now' };
      const isRestored = await this.merge('Restore Unsaved Work', labels, () => work().versions);
      // An old log goes only once this session's own log has its edits.
      if (!isRestored || this.logFailed) break;
      if (kept.length > 0) await cutLog(log, kept);
      else this.dropLog(log);
    }
    this.prepareOffer();
    this.publish();
  }

  /** Takes in the folder as it was last read, in place of the unsaved edits. Undo brings them back beside it. */
  async reload(): Promise<void> {
    if (this.unsaved) {
      const versions = { base: this.base.project, mine: this.project, theirs: this.latest.project };
      const both = mergeProjects(
        versions,
        pickingAll(mergeProjects(versions, new Map()).conflicts, 'mine'),
      );
      await this.edit('Merge Changes from Disk', deltaBetween(this.project, both.project), false);
    }
    this.base = this.latest;
    this.mergedMarks.clear();
    await this.edit('Reload from Disk', deltaBetween(this.project, this.latest.project), true);
  }

  setUpGit(command: string): void {
    setUpMergeDriver(this.dir, command);
    this.offersGitSetup = false;
    this.publish();
  }

  /** Saves over the folder as it was last read. Returns false if it has changed again since. */
  async save(): Promise<boolean> {
    refuseMoved(this);
    this.saving = true;
    this.publish();
    try {
      return await withLock(this.dir, async (lock) => {
        if (!this.isReadyToSave() && (await this.readDisk())) return false;
        if (this.unmerged.length > 0) return false;
        const { project } = (this.attempt = {
          project: this.project.clone(),
          revision: this.revision,
        });
        if (this.latest.marked || changedFiles(this.latest.project, project).size > 0)
          await this.backUp();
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

  dropRecovery(): void {
    for (const log of this.abandoned) this.dropLog(log);
    this.offer = undefined;
    this.publish();
  }

  /** Unsaved edits are given up. */
  close(): void {
    this.log.remove();
  }

  /** Whether a save can do without reading the folder again. */
  private isReadyToSave(): boolean {
    const { latest, base, attempt, dir } = this;
    if (attempt || latest !== base || latest.damaged.length > 0) return false;
    return latest.version === FORMAT_VERSION && isCurrentFor(dir, latest.scan, this.ownChanges());
  }

  private noteSaved(loaded: LoadedProject): void {
    this.base = this.latest = loaded;
    this.mergedMarks.clear();
    this.keepLog(() => this.log.rewrite());
    this.host.send('project.saved', { revision: this.attempt?.revision });
    this.attempt = undefined;
  }

  private markStamps(): [file: string, stamp: string][] {
    const { marked, scan } = this.latest;
    return (marked?.files ?? []).map((file) => [file, stampOf(scan.get(file)!.stats)]);
  }

  /** `versions` is asked again after each question, since the document may have changed meanwhile. */
  private async merge(
    label: string,
    labels: MergeQuestion['labels'],
    versions: () => ProjectVersions,
    beforeEdit?: () => void,
  ): Promise<boolean> {
    for (let picks: Picks | undefined = new Map(); picks; await this.host.flush()) {
      const { project, conflicts, notes }: Merged = mergeProjects(versions(), picks);
      if (conflicts.every(({ key }) => picks!.has(key))) {
        beforeEdit?.();
        await this.edit(label, deltaBetween(this.project, project), false);
        for (const note of notes) this.warn(note);
        return true;
      }
      const resultOf = (side: Side): Delta =>
        deltaBetween(this.project, mergeProjects(versions(), pickingAll(conflicts, side)).project);
      const answer = await this.host.decide({
        labels,
        conflicts,
        mine: resultOf('mine'),
        theirs: resultOf('theirs'),
      });
      picks = answer && new Map([...picks, ...answer]);
    }
    return false;
  }

  /** Returns whether git's state has changed. A repository may be first seen while it is half made. */
  private lookForGit(): boolean {
    const stamp = repositoryStamp(this.dir);
    if (stamp === this.gitStamp) return false;
    this.gitStamp = stamp;
    this.offersGitSetup = lacksMergeDriver(this.dir);
    return true;
  }

  private dropLog(log: AbandonedLog): void {
    removeLogs([log.path]);
    this.abandoned = this.abandoned.filter((other) => other !== log);
  }

  private async edit(label: string, delta: Delta, saved?: boolean): Promise<void> {
    this.host.send('project.edit', { label, delta, saved });
    // With no page to make the edit, the mirror takes it, and the next page starts from there.
    if (!(await this.host.flush())) transact(this.project, (tx) => applyDelta(tx, delta));
    this.keepLog(() => this.log.rewrite());
    this.publish();
  }

  /** A log goes unasked only when the saved project has all of its edits. */
  private prepareOffer(): void {
    const [files, waiting] = [new Set<string>(), new Set<string>()];
    const { project, marked } = this.latest;
    for (const log of this.abandoned) {
      try {
        const work = recoveredWork(log, project, this.latest);
        const recovered = mergeProjects(work.versions).project;
        const changed = changedFiles(project, recovered);
        for (const file of changed) files.add(describeFile(file, [recovered, project]));
        for (const file of work.waiting) waiting.add(file);
        if (changed.size + work.waiting.length === 0 && !marked) this.dropLog(log);
      } catch (error) {
        this.warn(
          `Unsaved work from a crash could not be read, and is kept in ${log.path}: ${messageOf(error)}`,
        );
        this.abandoned = this.abandoned.filter((other) => other !== log);
      }
    }
    const time = this.abandoned.at(-1)?.time ?? 0;
    this.offer =
      files.size + waiting.size > 0
        ? { time, files: [...files], waiting: [...waiting] }
        : undefined;
  }

  private async backUp(): Promise<void> {
    await this.backups
      .add(this.latest)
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
