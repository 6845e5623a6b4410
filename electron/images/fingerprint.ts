import { hasSoundExtension } from '@shared/assets/sound';
import { inFile } from '@shared/errors';
import { parseAseprite } from '@shared/image/aseprite/parse';
import { sniffImage } from '@shared/image/format';
import { asepriteTimeline, timelineCutouts } from '@shared/importers/art/animations';
import type { Run } from '@shared/importing/follow';
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { stampOf } from '../files/stamp';
import { readNotes } from '../storage/io';
import { resolveInside } from '../storage/paths';
import { sourceFactsOf } from './decode';
import { readImageBytes } from './read';
import { readSound } from './sound';

const run = z.object({ tag: z.string(), frames: z.array(z.tuple([z.number(), z.number()])) });
const fingerprint = z.object({
  bytes: z.number(),
  stamp: z.optional(z.string()),
  hash: z.string(),
  size: z.optional(z.object({ width: z.number(), height: z.number() })),
  runs: z.optional(z.array(run)),
  pages: z.optional(z.number()),
  layers: z.optional(z.readonly(z.array(z.string()))),
  // Null where there is none, so that a cache from before faults were noted is not trusted.
  fault: z.optional(z.nullable(z.string())),
});

/** Enough about a source file to know it again under another name, and to tell what changed. */
export type Fingerprint = Omit<z.infer<typeof fingerprint>, 'runs'> & { runs?: readonly Run[] };

function runsOf(bytes: Uint8Array): Run[] | undefined {
  if (sniffImage(bytes) !== 'aseprite') return undefined;
  return timelineCutouts('', asepriteTimeline('', parseAseprite(bytes))).map(
    ({ name, frames }) => ({
      tag: name,
      frames: frames.map(({ page = 0, duration }) => [page, duration]),
    }),
  );
}

/**
 * Undefined if the file is not there. One that has kept its stamp is not read, and one
 * that cannot be understood keeps what was known of it.
 */
export async function takeFingerprint(
  dir: string,
  file: string,
  known?: Fingerprint,
): Promise<Fingerprint | undefined> {
  const path = await resolveInside(dir, file).catch(() => undefined);
  const info = path === undefined ? undefined : await stat(path).catch(() => undefined);
  if (path === undefined || !info?.isFile()) return undefined;
  const isComplete = known?.fault === null && (!known.runs || known.layers);
  if (isComplete && known.stamp === stampOf(info)) return known;
  const print = { ...known, bytes: info.size, stamp: stampOf(info), hash: '' };
  try {
    const isSound = hasSoundExtension(file);
    const bytes = isSound ? (await readSound(path)).bytes : readImageBytes(path);
    print.hash = createHash('sha256').update(bytes).digest('base64url').slice(0, 22);
    if (isSound) return { ...print, fault: null };
    return { ...print, ...sourceFactsOf(bytes), fault: null, runs: runsOf(bytes) };
  } catch (error) {
    return { ...print, fault: inFile(file, error).reason };
  }
}

/** The file is only a cache: without it, changes made while the editor was closed are less clear. */
export function loadFingerprints(path: string): Map<string, Fingerprint> {
  return new Map(readNotes(path, z.array(z.tuple([z.string(), fingerprint]))));
}
