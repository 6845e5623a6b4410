import { GENERATED_NOTICE } from '@shared/pack/constants';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withoutMark } from '../images/png';
import { holds, statOf, streamOf } from '../storage/io';
import { byteLengthOf, partsOf, type OutputFile } from './file';

// How a file of ours is known with no record of it.

const HEAD_BYTES = 4096;
/** A resource that Godot has saved again lists all of its images before our mark. */
const GODOT_HEAD_BYTES = 2 ** 20;
/** A pack, and a Handmade Hero file. */
const OWN_FORMATS = ['UCPK', 'hhaf'];

function headOf(path: string): string {
  const [head] = streamOf(path, path.endsWith('.tres') ? GODOT_HEAD_BYTES : HEAD_BYTES)();
  return Buffer.from(head!).toString('latin1');
}

function saysOurs(head: string): boolean {
  return head.includes(GENERATED_NOTICE) || OWN_FORMATS.some((magic) => head.startsWith(magic));
}

/** Whether a file's own first bytes say that we made it. */
export function isMarked(path: string): boolean {
  return saysOurs(headOf(path));
}

export function willBeMarked(file: OutputFile): boolean {
  const parts = partsOf(file);
  return saysOurs(
    Buffer.concat(parts, Math.min(HEAD_BYTES, byteLengthOf(file))).toString('latin1'),
  );
}

function isTilesetOfMarkedMap(path: string): boolean {
  const folder = dirname(path);
  return fs.readdirSync(folder, { withFileTypes: true }).some((entry) => {
    const map = join(folder, entry.name);
    if (!entry.isFile() || !map.endsWith('.tmx') || !isMarked(map)) return false;
    return fs.readFileSync(map).includes(`<image source="${basename(path)}"`);
  });
}

/** Version 0.1.0 kept no record, and marked none of these. The list is closed. */
export function isFromFirstRelease(path: string, file: OutputFile): boolean {
  const name = basename(path);
  if (name === 'pack.js') return headOf(path).startsWith('window.UNDERCROFT_PACK = "');
  if (name === 'player.js' || name === 'licenses.md') {
    const page = join(dirname(path), 'index.html');
    if (!statOf(page)?.isFile() || !isMarked(page)) return false;
    return fs
      .readFileSync(path)
      .includes(name === 'player.js' ? 'UNDERCROFT_PACK' : '# Bundled packages\n');
  }
  if (!name.endsWith('.png')) return false;
  return (
    holds(path, () => [withoutMark(Buffer.concat(partsOf(file)))]) || isTilesetOfMarkedMap(path)
  );
}
