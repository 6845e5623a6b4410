import { basename, dirname, parse } from 'node:path';
import { InputError } from '@shared/errors';
import { decodeText, encodingOf } from '@shared/formats/text';
import { parseAseprite } from '@shared/image/aseprite/parse';
import { hasImageExtension, sniffImage } from '@shared/image/format';
import { asepriteTimeline, sliceClips, timelineClips } from '@shared/importing/animations';
import { wholeFrame, type ArtSource, type FileProblem } from '@shared/importing/clip';
import { sliceSource, type Slicing } from '@shared/importing/slicing';
import { decodeImages } from '../images/decode';
import { readLimited } from '../images/read';
import { isTiledMap } from '../tiled/detect';
import type { FoundFile } from './collect';
import { problemOf } from './problems';

export interface InspectedImage {
  readonly source: ArtSource;
  /** The very bytes that were checked, which are the ones to copy. */
  readonly bytes: Uint8Array;
}

export type Inspection =
  | { readonly kind: 'image' | 'sheet'; readonly images: readonly InspectedImage[] }
  | { readonly kind: 'text map'; readonly text: string }
  | { readonly kind: 'tiled map' | 'other' }
  | { readonly kind: 'problem'; readonly problem: FileProblem };

function inspectImage(path: string, bytes: Uint8Array, slicing?: Slicing): InspectedImage {
  // Decoding it all is the only way to know that a file is sound.
  const images = decodeImages(bytes, path);
  const { width, height } = images[0]!;
  const { name } = parse(path);
  const timeline =
    sniffImage(bytes) === 'aseprite'
      ? asepriteTimeline(path, parseAseprite(bytes))
      : { frames: [wholeFrame(path, { width, height })], tags: [], slices: [] };
  const isLone = timeline.frames.length === 1 && timeline.tags.length === 0;
  const folder = dirname(path).replaceAll('\\', '/');
  const source: ArtSource = {
    file: path,
    name,
    folder: basename(dirname(path)),
    width,
    height,
    clips: timelineClips(name, timeline).map((clip) => (isLone ? { ...clip, folder } : clip)),
    slices: sliceClips(name, timeline),
    pages: timeline.frames,
  };
  return {
    bytes,
    source: slicing ? { ...source, clips: sliceSource(source, images, slicing) } : source,
  };
}

function isBinary(bytes: Uint8Array): boolean {
  const start = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 256));
  return [...start].some((letter) => letter < '\t');
}

/** A folder holds all sorts of JSON. Only a sheet is worth an error. */
function looksLikeSheet(bytes: Uint8Array): boolean {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return /"frames"\s*:\s*[{[]/.test(text) && /"frame"\s*:\s*\{/.test(text);
}

async function inspectText(file: FoundFile, bytes: Uint8Array): Promise<Inspection> {
  if (!file.named && !looksLikeSheet(bytes)) return { kind: 'other' };
  const text = decodeText(bytes, file.path);
  const isJson = /^\s*[{[]/.test(text);
  if (/^\s*<[?!a-z]/.test(text) || (isJson && /"tilesets"\s*:/.test(text))) {
    return { kind: 'tiled map' };
  }
  if (!isJson && !/\.json$/i.test(file.path)) return { kind: 'text map', text };
  const { inspectSheet } = await import('./sheets');
  return { kind: 'sheet', images: inspectSheet(file.path, text) };
}

async function inspect(file: FoundFile, slicing?: Slicing): Promise<Inspection> {
  if (isTiledMap(file.path)) return { kind: 'tiled map' };
  if (/\.(tsx|tsj|tx)$/i.test(file.path)) {
    throw new InputError('a Tiled tileset or template comes in with a map that uses it');
  }
  const bytes = readLimited(file.path);
  if (hasImageExtension(file.path) || (file.named && (sniffImage(bytes) || isBinary(bytes)))) {
    return { kind: 'image', images: [inspectImage(file.path, bytes, slicing)] };
  }
  return inspectText(file, bytes);
}

/** Reads files and tells what each is. A bad file gives a problem, and spoils no other. */
export async function inspectImageFiles(input: {
  readonly files: readonly FoundFile[];
  readonly slicing?: Slicing;
}): Promise<Inspection[]> {
  const inspections: Inspection[] = [];
  for (const file of input.files) {
    try {
      inspections.push(await inspect(file, input.slicing));
    } catch (error) {
      inspections.push({ kind: 'problem', problem: problemOf(file.path, error) });
    }
  }
  return inspections;
}
