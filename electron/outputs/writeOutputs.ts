import { InputError } from '@shared/errors';
import { fold } from '@shared/words';
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { pauseIfBusy } from '../files/pause';
import { fileError, ignoringErrors } from '../storage/errors';
import { checkPlainFile, checksumOf, statOf } from '../storage/io';
import { realPathOf, refuseGitFolder } from '../storage/paths';
import { partsOf, type OutputFile } from './file';
import { isFromFirstRelease, isMarked, willBeMarked } from './recognise';
import { OutputRecord } from './record';
import { SourceGuard, type Origin } from './sourceGuard';
import { writeAll } from './writeAll';

/** Is given the files in the way that we did not write. It throws, or they are replaced. */
export type Consent = (paths: readonly string[]) => void | Promise<void>;

export interface Destination {
  readonly origin: Origin;
  /** The file or the folder that the user named. */
  readonly out: string;
  /** With none, no file of the user's is replaced. */
  readonly consent?: Consent;
  readonly signal?: AbortSignal;
  /** Files to remove once the new ones are written. One that we did not write stays. */
  readonly obsolete?: readonly string[];
}

const MOST_LISTED = 8;

export function listOf(paths: readonly string[]): string {
  const more = paths.length - MOST_LISTED;
  const lines = [...paths.slice(0, MOST_LISTED), ...(more > 0 ? [`… and ${more} more`] : [])];
  return lines.map((line) => `  ${line}`).join('\n');
}

function refuse(paths: readonly string[]): never {
  const [these, them] =
    paths.length > 1
      ? [`these ${paths.length} files, or they have`, 'them']
      : ['this file, or it has', 'it'];
  throw new InputError(
    `Undercroft did not write ${these} been changed since:\n${listOf(paths)}\n` +
      `Nothing was written. Move ${them} away, choose another output, or pass --overwrite to replace ${them}.`,
  );
}

function checksumOfNew(file: OutputFile): number {
  return partsOf(file).reduce((sum, part) => (part.length > 0 ? crc32(part, sum) : sum), 0);
}

/** Whether replacing the file at `real` would lose nothing but an earlier output. */
function isOurs(real: string, file: OutputFile, record: OutputRecord): boolean {
  if (statOf(real)?.size === 0 || isMarked(real)) return true;
  const recorded = record.checksumsOf(file.path);
  if ([...recorded, checksumOfNew(file)].includes(checksumOf(real)!)) return true;
  return recorded.length === 0 && isFromFirstRelease(real, file);
}

/**
 * The one way to write a command's or an exporter's files: all or none, never over the source, and
 * over a file that we did not write only with consent, or if `out` names it outside the project.
 */
export async function writeOutputs(
  outputs: readonly OutputFile[],
  { origin, out, consent = refuse, signal, obsolete = [] }: Destination,
): Promise<void> {
  const named = resolve(out);
  const files = outputs.map((file) => ({ ...file, path: resolve(file.path) }));
  const record = new OutputRecord(
    files.some(({ path }) => path === named) ? dirname(named) : named,
  );
  const unmarked = files.filter((file) => file.path !== named && !willBeMarked(file));
  if (unmarked.length > 0)
    files.push(record.with(new Map(unmarked.map((file) => [file.path, checksumOfNew(file)]))));

  const guard = new SourceGuard(origin);
  const seen = new Set<string>();
  const isInTheWay = (file: OutputFile): boolean => {
    const { path } = file;
    const real = realPathOf(path);
    if (real === undefined) throw new InputError('cannot be written: a link leads nowhere', path);
    if (seen.has(fold(real))) throw new InputError('two outputs have this same name', path);
    seen.add(fold(real));
    refuseGitFolder(path);
    guard.refuseSource(real, path);
    const old = statOf(real);
    if (!old) return false;
    if (old.isDirectory()) throw new InputError('cannot be written: it is a folder', path);
    checkPlainFile(old, path);
    return (path !== named || guard.isInProject(real)) && !isOurs(real, file, record);
  };
  const inTheWay: string[] = [];
  for (const file of files) {
    try {
      if (isInTheWay(file)) inTheWay.push(file.path);
    } catch (error) {
      throw fileError(file.path, 'written', error);
    }
    await pauseIfBusy();
  }
  if (inTheWay.length > 0) await consent(inTheWay);
  await writeAll(files, signal);
  for (const path of obsolete)
    ignoringErrors(() => {
      const old = fs.lstatSync(path);
      if (old.isFile() && old.size > 0 && isOurs(path, { path, data: '' }, record))
        fs.unlinkSync(path);
    });
}
