import * as z from 'zod/mini';
import type { ProjectAsset } from '../assets/asset';
import type { Plan } from '../importing/importer';
import type { FileProblem } from '../importing/problem';
import { channel } from './channel';

/** The main process keeps its images and its parts under `token`. */
export interface StagedPlan extends Plan {
  readonly token: number;
  readonly partCount: number;
}

/** Files that have been read and await review. Nothing is in the project yet. */
export interface StagedImport {
  readonly plans: readonly StagedPlan[];
  readonly problems: readonly FileProblem[];
  /** How many files in the folders were not art, or are in the project already. */
  readonly passedOver: number;
}

const token = z.number();

export const importChannels = {
  /** `importer` narrows the picker to that importer's files. */
  'import.choose': channel(
    z.object({ folders: z.optional(z.boolean()), importer: z.optional(z.string()) }),
  ).returns<StagedImport | undefined>(),
  /**
   * Asks where a missing file is, and reads again all that lacked one. The answer holds for later
   * imports too. `missing` is that of a problem.
   */
  'import.locate': channel(z.object({ missing: z.string() })).returns<StagedImport | undefined>(),
  /** Copies some of a plan's images into the project, and tells where each went. */
  'import.place': channel(z.object({ token, files: z.array(z.string()) })).returns<
    ReadonlyMap<string, string>
  >(),
  /** Copies the starter art of some types into the project. Returns its assets, to be added. */
  'import.starterArt': channel(z.array(z.string())).returns<ProjectAsset[]>(),
  /** The same for the rigged sword, with its clips. */
  'import.starterSword': channel(z.void()).returns<ProjectAsset[]>(),
  /** Writes a picture that the editor drew into the project, and tells where it went. */
  'import.drawn': channel(
    z.object({
      name: z.string(),
      width: z.int(),
      height: z.int(),
      data: z.custom<Uint8Array>((data) => data instanceof Uint8Array),
    }),
  ).returns<string>(),
  'import.starterSounds': channel(z.void()).returns<ProjectAsset[]>(),
  /** Asks where to save the tutorial's sheet, and tells where it went. The next import starts there. */
  'import.saveTutorialSheet': channel(z.void()).returns<string | undefined>(),
  'import.part': channel(z.object({ token, index: z.number() })).returns<unknown>(),
  'import.release': channel(z.array(token)).returns(),
};

export interface ImportEvents {
  /** Files were dropped on the window. */
  'import.staged': StagedImport;
}
