import * as z from 'zod/mini';
import type { Delta, Snapshot } from '../document/delta';
import type { DamagedFile } from '../formats/project/layout';
import type { Conflict, Side } from '../merge/conflict';
import { CHUNK_CELLS } from '../world/chunk';
import { channel } from './channel';

const rows = z.array(z.tuple([z.string(), z.nullable(z.looseObject({ id: z.string() }))]));

/** The shape alone. A save checks each record that it writes against the file format. */
const deltaShape = z.object({
  settings: z.optional(z.looseObject({})),
  palette: z.array(z.string()),
  records: z.object({ assets: rows, maps: rows, floors: rows, entities: rows, stamps: rows }),
  grids: z.array(
    z
      .object({
        floorId: z.string(),
        plane: z.string(),
        keys: z.instanceof(Float64Array),
        cells: z.union([z.instanceof(Uint8Array), z.instanceof(Uint32Array)]),
        removed: z.instanceof(Float64Array),
      })
      .check(z.refine(({ keys, cells }) => cells.length === keys.length * CHUNK_CELLS)),
  ),
});

const syncRequest = z.object({
  session: z.number(),
  delta: z.optional(z.custom<Delta>((value) => deltaShape.safeParse(value).success)),
  /** The history's revision. There is none in the middle of a gesture. */
  revision: z.optional(z.number()),
  /** The `project.flush` event that this answers. */
  flush: z.optional(z.number()),
});
export type SyncRequest = z.infer<typeof syncRequest>;

/** Edits that a crash kept from being saved. */
export interface RecoveryOffer {
  readonly time: number;
  readonly files: readonly string[];
  /** The files that are damaged or absent. Their edits are kept until they are back. */
  readonly waiting: readonly string[];
}

/** Conflicts for the user to decide. The deltas turn the page's document into each side's result. */
export interface MergeQuestion extends Record<Side, Delta> {
  readonly labels: Record<Side, string>;
  readonly conflicts: readonly Conflict[];
}

export interface FilesState {
  /** The files whose conflict markers have not been merged yet. */
  readonly marked: readonly string[];
  /** The project is in git, which still merges it by lines. */
  readonly offersGitSetup: boolean;
  readonly damaged: readonly DamagedFile[];
  /** Says which floors have another number than their files, until the next save. */
  readonly renumbered: readonly string[];
  /** When each backup was made, newest first. */
  readonly backups: readonly number[];
  readonly recovery?: RecoveryOffer;
  readonly saving: boolean;
  /** The folder has changes that the user chose not to load. */
  readonly behindDisk: boolean;
}

export interface SessionState {
  readonly id: number;
  readonly dir: string;
  readonly snapshot: Snapshot;
  readonly unsaved: boolean;
  /** The window has just made it, for the user to build on. */
  readonly isNew: boolean;
  readonly files: FilesState;
}

export interface RecentProject {
  /** Stands for the folder in calls, so that the page never names a path. */
  readonly token: string;
  readonly name: string;
  readonly dir: string;
  readonly time: number;
  readonly missing: boolean;
  readonly hasRecovery: boolean;
}

export const projectChannels = {
  /** Takes the id of the session that the page shows, if any. */
  'project.current': channel(z.optional(z.number())).returns<SessionState | 'same' | undefined>(),
  'project.sync': channel(syncRequest).returns(),
  'project.new': channel(z.enum(['starter', 'rooms', 'sample'])).returns(),
  'project.open': channel(z.void()).returns(),
  'project.save': channel(z.void()).returns(),
  'project.saveAs': channel(z.void()).returns(),
  'project.reload': channel(z.void()).returns(),
  'project.close': channel(z.void()).returns(),
  'project.reveal': channel(z.void()).returns(),
  'project.recent': channel(z.void()).returns<RecentProject[]>(),
  'project.openRecent': channel(z.string()).returns(),
  'project.forgetRecent': channel(z.string()).returns(),
  'project.restoreBackup': channel(z.number()).returns(),
  'project.mergeDisk': channel(z.void()).returns(),
  'project.mergeMarked': channel(z.void()).returns(),
  /** Answers `project.conflicts`. Nothing calls the merge off. */
  'project.decide': channel(z.optional(z.map(z.string(), z.enum(['mine', 'theirs'])))).returns(),
  'project.setUpGit': channel(z.void()).returns(),
  'project.recover': channel(z.enum(['restore', 'discard'])).returns(),
};

export interface ProjectEvents {
  /** Another project is open, or none. The page asks `project.current` for it. */
  'project.switched': undefined;
  /** Asks the page to end any gesture and send its last edits. */
  'project.flush': number;
  'project.saved': { readonly revision?: number };
  /** An edit for the page to make. `saved` says that the result is what is on disk. */
  'project.edit': { readonly label: string; readonly delta: Delta; readonly saved?: boolean };
  'project.files': FilesState;
  'project.conflicts': MergeQuestion;
  'project.notice': { readonly message: string; readonly tone: 'info' | 'warning' | 'error' };
}
