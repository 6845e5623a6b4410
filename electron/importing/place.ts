import { hasSoundExtension, sniffSound } from '@shared/assets/sound';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, parse, relative, sep } from 'node:path';
import { getOrCreate } from '@shared/collections';
import { hasImageExtension, imageFormatOf } from '@shared/image/format';
import { fold } from '@shared/words';

const ART_FOLDER = 'art';
const LONGEST_STEM_BYTES = 120;

export interface IncomingFile {
  /** Absolute, with any links to folders resolved. */
  readonly path: string;
  /** The folders below art/ that a copy goes in. */
  readonly folders: readonly string[];
  readonly bytes: Uint8Array;
  /** One of our own is copied even where Undercroft is installed inside the project. */
  readonly shipped?: boolean;
}

export interface Placement {
  /** Where each file is in the project, by the key that it was given under. */
  readonly paths: Map<string, string>;
  /** The copies that are still to be written. */
  readonly newFiles: Map<string, Uint8Array>;
}

/** A name that Windows, macOS and Linux all take, and that git will not ignore as hidden. */
function portable(name: string): string {
  const letters = [...name.normalize('NFC').replace(/[<>:"/\\|?*\p{Cc}]/gu, '_')];
  while (Buffer.byteLength(letters.join('')) > LONGEST_STEM_BYTES) letters.pop();
  const trimmed = letters.join('').replace(/^[. ]+|[. ]+$/g, '') || '_';
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}

/** A file's path in the project, if that is where it lies. `root` must be a real path. */
export function pathInProject(root: string, path: string): string | undefined {
  const inside = relative(root, path);
  const parts = inside.split(sep);
  if (isAbsolute(inside) || parts[0] === '..' || parts.some((part) => part.includes('\\'))) return;
  return parts.join('/');
}

function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Picks free names. It ignores letter case, so that the project checks out on any system. */
class ArtFolder {
  private readonly listings = new Map<string, Map<string, string>>();

  constructor(
    private readonly root: string,
    unwritten: Iterable<string>,
  ) {
    for (const names of Array.from(unwritten, (file) => file.split('/')))
      names.reduce((folder, name) => `${this.claim(folder, name, '', () => true)}/`, '');
  }

  /** Takes the first name that is free, or that is taken and `serves` as it is. */
  claim(
    folder: string,
    stem: string,
    extension: string,
    serves: (file: string) => boolean,
  ): string {
    const entries = this.listing(folder);
    for (let count = 1; ; count++) {
      const wanted = `${stem}${count > 1 ? `-${count}` : ''}${extension}`;
      const entry = entries.get(fold(wanted));
      if (entry === undefined) entries.set(fold(wanted), wanted);
      const file = `${folder}${entry ?? wanted}`;
      if (entry === undefined || orElse(false, () => serves(file))) return file;
    }
  }

  folderFor(names: readonly string[]): string {
    const serves = (folder: string): boolean =>
      statSync(join(this.root, folder), { throwIfNoEntry: false })?.isDirectory() ?? true;
    return names.reduce((folder, name) => `${this.claim(folder, portable(name), '', serves)}/`, '');
  }

  private listing(folder: string): Map<string, string> {
    return getOrCreate(this.listings, folder, () => {
      const names = orElse([], () => readdirSync(join(this.root, folder)));
      return new Map(names.map((name) => [fold(name), name]));
    });
  }
}

/**
 * A file inside the project is used where it is. Any other gets a free name under art/, unless an
 * earlier import left the same bytes under that name. `unwritten` are copies not yet on disk.
 */
export function placeFiles(
  dir: string,
  files: ReadonlyMap<string, IncomingFile>,
  unwritten: ReadonlyMap<string, Uint8Array> = new Map(),
): Placement {
  const root = realpathSync.native(dir);
  const art = new ArtFolder(root, unwritten.keys());
  const folders = new Map<string, string>();
  const placement: Placement = { paths: new Map(), newFiles: new Map() };
  const copy = ({ path, folders: names, bytes }: IncomingFile): string => {
    const folder = getOrCreate(folders, names.join('/'), () =>
      art.folderFor([ART_FOLDER, ...names]),
    );
    const { name, base, ext } = parse(path);
    const [stem, extension] = (sniffSound(bytes) ? hasSoundExtension : hasImageExtension)(path)
      ? [name, ext]
      : [base, `.${sniffSound(bytes) ?? imageFormatOf(bytes)}`];
    let isThere = false;
    const file = art.claim(folder, portable(stem), extension, (other) => {
      const held = placement.newFiles.get(other) ?? unwritten.get(other);
      if (!held && statSync(join(root, other)).size !== bytes.length) return false;
      return (isThere = Buffer.compare(held ?? readFileSync(join(root, other)), bytes) === 0);
    });
    if (!isThere) placement.newFiles.set(file, bytes);
    return file;
  };
  for (const [key, file] of files) {
    const real = orElse(file.path, () => realpathSync.native(file.path));
    const isMisnamed = (sniffSound(file.bytes) !== undefined) !== hasSoundExtension(real);
    const inPlace = file.shipped || isMisnamed ? undefined : pathInProject(root, real);
    placement.paths.set(key, inPlace ?? copy(file));
  }
  return placement;
}
