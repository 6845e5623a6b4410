import { ruinedFiles } from '@shared/assets/ruined';
import type { Project } from '@shared/document/project';
import type { Unsubscribe } from '@shared/emitter';
import { filesOf, hasSourceExtension, needsResize, type Retiming } from '@shared/importing/follow';
import type { ArtChanges } from '@shared/ipc/images';
import { join, posix } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { FolderWatcher } from '../files/folderWatcher';
import { writeFileAtomic } from '../storage/atomic';
import { isFolder } from '../storage/io';
import { findMoved } from './findMoved';
import { loadFingerprints, takeFingerprint, type Fingerprint } from './fingerprint';

/** Some programs save by deleting the file first, so it is given a moment to come back. */
const GRACE_MS = 200;
const CACHE_DELAY_MS = 500;

interface Findings {
  readonly changed: Set<string>;
  readonly retimings: Map<string, Retiming>;
  moves: Map<string, string>;
}

/** A disk may spell a name's accents apart where the project has them joined, or the other way. */
function joined(path: string): string {
  return path.normalize('NFC');
}

function isUnder(file: string, folders: ReadonlySet<string>): boolean {
  const parent = posix.dirname(file);
  return folders.has(parent) || (parent !== file && isUnder(parent, folders));
}

function faultsIn({ missing, ruined }: ArtChanges): string {
  return JSON.stringify([missing, ruined]);
}

/** Keeps up with the source files of an open project. It reports; the window does the editing. */
export class ArtTracker {
  /** What differed when the project was opened. */
  readonly scanned: Promise<ArtChanges>;
  private prints = new Map<string, Fingerprint>();
  private used = new Set<string>();
  private readonly missing = new Set<string>();
  private readonly watcher: FolderWatcher;
  private readonly unsubscribe: Unsubscribe;
  private queue: Promise<unknown> = Promise.resolve();
  private cacheTimer?: NodeJS.Timeout;
  private closed = false;
  /** The faults that the window knows of. */
  private told = '';

  constructor(
    private readonly session: { readonly dir: string; readonly project: Project },
    private readonly cacheFile: string,
    private readonly report: (changes: ArtChanges) => void,
  ) {
    this.watcher = new FolderWatcher(session.dir, (paths) =>
      this.tell((found) => this.onDisk(paths, found)),
    );
    this.unsubscribe = session.project.changed.subscribe(({ records }) => {
      if (records.assets.size > 0) this.tell((found) => this.onEdit(found));
    });
    this.scanned = this.inTurn((found) => this.scan(found));
    void this.scanned.then((changes) => (this.told = faultsIn(changes)));
  }

  close(): void {
    this.closed = true;
    this.watcher.close();
    this.unsubscribe();
  }

  private inTurn(work: (found: Findings) => Promise<void>): Promise<ArtChanges> {
    const turn = this.queue.then(async () => {
      const found: Findings = { changed: new Set(), retimings: new Map(), moves: new Map() };
      await work(found);
      const { changed, moves, retimings } = found;
      const missing = [...this.missing].filter((file) => !moves.has(file));
      const ruined = ruinedFiles(this.session.project.assets.values(), (file) =>
        this.missing.has(file) ? undefined : this.prints.get(file),
      );
      return {
        changed: [...changed],
        moves: [...moves],
        retimings: [...retimings],
        missing,
        ruined: [...ruined],
      };
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private tell(work: (found: Findings) => Promise<void>): void {
    void this.inTurn(work).then((changes) => {
      const news = changes.changed.length + changes.moves.length > 0;
      const before = this.told;
      this.told = faultsIn(changes);
      if (!this.closed && (news || this.told !== before)) this.report(changes);
    });
  }

  private async scan(found: Findings): Promise<void> {
    const files = this.takeUpFiles();
    const cached = loadFingerprints(this.cacheFile);
    this.prints = new Map([...cached].filter(([file]) => this.used.has(file)));
    await this.check(files, found);
    this.findResized(found);
    await this.followMoves(found);
  }

  /** Catches up with the document, and returns the files that it has begun to use. */
  private takeUpFiles(): string[] {
    const before = this.used;
    this.used = filesOf(this.session.project.assets.values());
    for (const file of this.missing) if (!this.used.has(file)) this.missing.delete(file);
    const added = [...this.used].filter((file) => !before.has(file));
    for (const folder of new Set(added.map(posix.dirname))) {
      if (!this.closed && !folder.startsWith('..')) this.watcher.include(folder);
    }
    return added;
  }

  /** An undo may bring back an asset whose file has moved or changed meanwhile. */
  private async onEdit(found: Findings): Promise<void> {
    const files = this.takeUpFiles();
    if (files.length === 0) return;
    await this.check(files, found);
    this.findResized(found);
    if (files.some((file) => this.missing.has(file))) await this.followMoves(found);
  }

  private async onDisk(paths: ReadonlySet<string>, found: Findings): Promise<void> {
    // While the whole project is away its art is not missing, and the session says where the fault is.
    if (!isFolder(this.session.dir)) return;
    const touched = new Set(Array.from(paths, joined));
    const isTouched = (file: string): boolean => touched.has(joined(file));
    const files = [...this.used].filter(
      (file) => isTouched(file) || isUnder(joined(file), touched),
    );
    const wasMissing = new Set(this.missing);
    await this.check(files, found);
    const gone = files.filter((file) => this.missing.has(file) && !wasMissing.has(file));
    if (gone.length > 0) await delay(GRACE_MS).then(() => this.check(gone, found));
    // A save may keep the size and the date, so a file that was touched is always read again.
    for (const file of files)
      if (isTouched(file) && !this.missing.has(file)) found.changed.add(file);
    const mayBeArt = (path: string): boolean =>
      !this.used.has(path) && (hasSourceExtension(path) || isFolder(join(this.session.dir, path)));
    if (gone.length > 0 || [...paths].some(mayBeArt)) await this.followMoves(found);
  }

  private async check(files: readonly string[], found: Findings): Promise<void> {
    for (const file of files) {
      if (this.closed) return;
      const before = this.prints.get(file);
      const now = await takeFingerprint(this.session.dir, file, before);
      if (!now) this.missing.add(file);
      else if (this.missing.delete(file) || (before && before.hash !== now.hash))
        found.changed.add(file);
      if (now && now !== before) this.remember(file, now);
      if (before?.runs && now?.runs && before.runs !== now.runs) {
        found.retimings.set(file, { before: before.runs, after: now.runs });
      }
    }
  }

  private findResized(found: Findings): void {
    for (const { frames } of this.session.project.assets.values()) {
      for (const frame of frames) {
        const size = this.missing.has(frame.file) ? undefined : this.prints.get(frame.file)?.size;
        if (size && needsResize(frame, size)) found.changed.add(frame.file);
      }
    }
  }

  private async followMoves(found: Findings): Promise<void> {
    if (this.missing.size === 0 || this.closed) return;
    const lost = new Map(Array.from(this.missing, (file) => [file, this.prints.get(file)]));
    const used = new Set(Array.from(this.used, joined));
    found.moves = await findMoved(this.session.dir, lost, (file) => used.has(joined(file)));
  }

  private remember(file: string, print: Fingerprint): void {
    this.prints.set(file, print);
    this.cacheTimer ??= setTimeout(() => {
      this.cacheTimer = undefined;
      // If it fails, the next scan reads the images again.
      writeFileAtomic(this.cacheFile, JSON.stringify([...this.prints])).catch(() => undefined);
    }, CACHE_DELAY_MS).unref();
  }
}
