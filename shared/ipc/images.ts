import * as z from 'zod';
import type { Image } from '../image/image';
import type { ArtSource, FileProblem } from '../importing/clip';
import type { Retiming } from '../importing/follow';
import { channel } from './channel';

export type ImageReply = { readonly pages: readonly Image[] } | { readonly problem: string };

/** Files that have been read and await approval. Nothing is in the project yet. */
export interface StagedImport {
  readonly token: number;
  readonly sources: readonly ArtSource[];
  readonly textMaps: readonly { readonly file: string; readonly text: string }[];
  readonly problems: readonly FileProblem[];
  /** How many files in the folders were not art, or are in the project already. */
  readonly passedOver: number;
}

type Pairs<T> = readonly (readonly [file: string, value: T])[];

/** What happened on disk to the files that the project's assets use. */
export interface ArtChanges {
  readonly changed: readonly string[];
  readonly moves: Pairs<string>;
  readonly retimings: Pairs<Retiming>;
  /** All that are missing now, not only the newly so. */
  readonly missing: readonly string[];
}

const files = z.array(z.string());

export const imagesChannels = {
  /** Each is a path in the project, or the `file` of a staged source. */
  'images.read': channel(files).returns<ImageReply[]>(),
  /** What changed while the project was closed. */
  'images.scan': channel(z.void()).returns<ArtChanges | undefined>(),
  'images.reveal': channel(z.string()).returns(),
  /** Asks for a file to stand in. Missing files that lie beside the answer are found with it. */
  'images.relink': channel(z.string()).returns<Pairs<string>>(),
  'import.choose': channel(z.enum(['files', 'folder'])).returns<StagedImport | undefined>(),
  /** Copies staged sources into the project, and tells where each went. */
  'import.place': channel(z.object({ token: z.number(), files })).returns<Pairs<string>>(),
  'import.release': channel(z.number()).returns(),
};

export interface ImagesEvents {
  'images.changed': ArtChanges;
  /** Files were dropped on the window. */
  'import.staged': StagedImport;
}
