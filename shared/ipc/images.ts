import * as z from 'zod/mini';
import type { SourceFrame } from '../assets/asset';
import type { Sprite } from '../assets/sprite';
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

const point = z.object({ x: z.number(), y: z.number() });
const size = { width: z.number(), height: z.number() };
const frame: z.ZodMiniType<SourceFrame> = z.object({
  ...size,
  file: z.string(),
  pivot: point,
  duration: z.number(),
  page: z.optional(z.number()),
  rect: z.optional(z.extend(point, size)),
  layer: z.optional(z.string()),
  rotated: z.optional(z.union([z.boolean(), z.literal('anticlockwise')])),
  inset: z.optional(point),
  mirror: z.optional(z.boolean()),
  colorKey: z.optional(z.string()),
  palette: z.optional(z.record(z.string(), z.string())),
});

export const imagesChannels = {
  /** Each is a path in the project, or the `file` of a staged source. The replies may stop short. */
  'images.read': channel(z.array(z.string())).returns<ImageReply[]>(),
  /** For frames of one file. */
  'images.thumbnails': channel(z.array(frame).check(z.minLength(1))).returns<
    (Sprite | undefined)[]
  >(),
  /** A sound's file, by its path in the project. */
  'images.sound': channel(z.string()).returns<Uint8Array>(),
  /** What changed while the project was closed. */
  'images.scan': channel(z.void()).returns<ArtChanges | undefined>(),
  'images.reveal': channel(z.string()).returns(),
  /** Asks for a file to stand in. Missing files that lie beside the answer are found with it. */
  'images.relink': channel(z.string()).returns<Pairs<string>>(),
};

export interface ImagesEvents {
  'images.changed': ArtChanges;
}
