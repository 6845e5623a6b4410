import { join, parse } from 'node:path';
import { placeFiles, type Placement } from '../importing/place';

/** Finds each image a place in the project, clear of the `pending` files that are not on disk yet. */
export function placeImages(
  dir: string,
  images: ReadonlyMap<string, Uint8Array>,
  pending: ReadonlyMap<string, Uint8Array> = new Map(),
): Placement {
  const taken = new Map(Array.from(pending, (entry) => [entry[0].toLowerCase(), entry]));
  const placement: Placement = { paths: new Map(), newFiles: new Map() };
  const place = (source: string, bytes: Uint8Array, attempt: number): string => {
    const { dir: folder, name, ext } = parse(source);
    // A long name is cut at its end, so the number that tells two apart goes before the cut.
    const path = attempt > 1 ? join(folder, `${name.slice(0, 24)}-${attempt}${ext}`) : source;
    const { paths, newFiles } = placeFiles(dir, [{ path, folders: [], bytes }]);
    const file = paths.get(path)!;
    if (newFiles.size === 0) return file;
    const [other, held] = taken.get(file.toLowerCase()) ?? [];
    if (other && held)
      return Buffer.compare(held, bytes) === 0 ? other : place(source, bytes, attempt + 1);
    taken.set(file.toLowerCase(), [file, bytes]);
    placement.newFiles.set(file, bytes);
    return file;
  };
  for (const [source, bytes] of images) placement.paths.set(source, place(source, bytes, 1));
  return placement;
}
