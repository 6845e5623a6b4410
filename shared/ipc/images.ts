import * as z from 'zod';
import type { Image } from '../image/image';
import type { Retiming } from '../importing/follow';
import { channel } from './channel';

export type ImageReply = { readonly pages: readonly Image[] } | { readonly problem: string };

type Pairs<T> = readonly (readonly [file: string, value: T])[];

/** What happened on disk to the files that the project's assets use. */
export interface ArtChanges {
  readonly changed: readonly string[];
  readonly moves: Pairs<string>;
  readonly retimings: Pairs<Retiming>;
  /** All that are missing now, not only the newly so. */
  readonly missing: readonly string[];
  /** Likewise all that cannot give their frames, each with what is wrong. */
  readonly ruined: Pairs<string>;
}

export const imagesChannels = {
  /** Each is a path in the project, or the `file` of a staged source. */
  'images.read': channel(z.array(z.string())).returns<ImageReply[]>(),
  /** What changed while the project was closed. */
  'images.scan': channel(z.void()).returns<ArtChanges | undefined>(),
  'images.reveal': channel(z.string()).returns(),
  /** Asks for a file to stand in. Missing files that lie beside the answer are found with it. */
  'images.relink': channel(z.string()).returns<Pairs<string>>(),
};

export interface ImagesEvents {
  'images.changed': ArtChanges;
}
