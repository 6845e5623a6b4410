import { hasSoundExtension, NOT_A_SOUND } from '@shared/assets/sound';
import { InputError } from '@shared/errors';
import { decodeText, parseJson } from '@shared/formats/text';
import { IMAGE_KINDS, sniffImage, whyNotAnImage } from '@shared/image/format';
import { IMPORTERS } from '@shared/importers/list';
import { hasSourceExtension } from '@shared/importing/follow';
import type { Choices, Plan } from '@shared/importing/importer';
import type { FileProblem } from '@shared/importing/problem';
import { glimpseOf, sampleOf } from '@shared/importing/sample';
import type { TerrainRow } from '@shared/world/terrain';
import { realpathSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { checkImageHeader } from '../images/decode';
import { peek, type Peeked } from '../images/read';
import { problemOf, type FoundFile } from './collect';
import { DiskHost, type Leads } from './host';
import type { IncomingFile } from './place';

/** A plan, with what stays on this side until it is applied. */
export interface HeldPlan extends Plan {
  readonly parts: readonly unknown[];
  /** By the path that the plan knows each by. */
  readonly images: ReadonlyMap<string, IncomingFile>;
  /** The other files that it has taken in, such as tilesets. */
  readonly companions?: readonly string[];
}

/** A file that only lists others. */
interface Listing {
  readonly members: readonly string[];
}

/** Undefined for a file that is passed over. */
export type FileResult = HeldPlan | Listing | FileProblem | undefined;

/** JSON that is to be refused anyway is parsed, to find a typo, only up to this size. */
const MOST_EXPLAINED_BYTES = 2 ** 23;

/** Says what a file is that no importer recognises. */
async function whyUnknown({ path, size, ends: bytes, whole }: Peeked): Promise<string> {
  const reason = whyNotAnImage(bytes);
  if (reason) return reason;
  const text = sampleOf(bytes);

  const type = await (await import('file-type/core')).fileTypeFromBuffer(bytes);
  if (type) return `${type.ext.toUpperCase()} files (${type.mime}) cannot be imported`;
  if (hasSoundExtension(path)) return NOT_A_SOUND;
  if (!/^\s*\{/.test(text)) return `this is not a ${IMAGE_KINDS} file, a sheet or a map`;
  if (size <= MOST_EXPLAINED_BYTES) parseJson(decodeText(whole(), path), path);
  return 'this JSON is not a sprite sheet or a map';
}

/** What all the files of an import are read with. */
interface Reading {
  readonly choices: Choices;
  readonly terrains: readonly TerrainRow[];
  readonly tileSize: number;
  readonly keepsTileSize?: boolean;
  /** The real path of the project's folder. */
  readonly root: string;
  readonly leads?: Leads;
}

async function readFile(
  found: FoundFile,
  { choices, terrains, tileSize, keepsTileSize, root, leads }: Reading,
): Promise<HeldPlan | Listing | undefined> {
  const { path, folders, named } = found;
  const peeked = peek(path);
  const glimpse = glimpseOf(peeked.ends);
  const importer = IMPORTERS.find(
    (each) => (named || each.searchesFolders) && each.recognises(glimpse, terrains),
  );
  if (!importer) {
    // A folder holds all sorts of files. Only one that claims to be an image or a sound is worth an error.
    if (named || hasSourceExtension(path)) throw new InputError(await whyUnknown(peeked));
    return undefined;
  }
  importer.checkSize?.(peeked);
  if (sniffImage(peeked.ends)) checkImageHeader(peeked.ends);
  const file = {
    path,
    bytes: peeked.whole(),
    terrains,
    tileSize,
    keepsTileSize,
    origin: relative(root, path).replaceAll('\\', '/'),
    stem: parse(path).name,
    folder: dirname(path).replaceAll('\\', '/'),
  };
  const host = new DiskHost(file, leads);
  const members = await importer.members?.(file, host);
  if (members) return { members };
  const { content, parts = [] } = await importer.read(file, host, choices);
  const images = new Map<string, IncomingFile>();
  for (const image of importer.images(content, choices)) {
    const real = image === path ? path : join(realpathSync(dirname(image)), basename(image));
    images.set(image, { path: real, folders, bytes: host.images.get(image)!.bytes });
  }
  const notes = Array.from(
    host.moved,
    ([reference, found]) =>
      `${JSON.stringify(reference.slice(0, 300))} is missing; ${found} is used in its place`,
  );
  const companions = Array.from(host.opened, (each) =>
    join(realpathSync(dirname(each)), basename(each)),
  );
  return { importer: importer.name, file: path, content, parts, images, notes, companions };
}

/** Recognises files and reads each to a plan. A bad file gives a problem, and spoils no other. */
export async function readFiles(
  input: Reading & { readonly files: readonly FoundFile[] },
): Promise<FileResult[]> {
  const results: FileResult[] = [];
  for (const file of input.files)
    results.push(await readFile(file, input).catch((error) => problemOf(file.path, error)));
  return results;
}
