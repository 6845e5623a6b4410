import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { isProjectFile } from '@shared/formats/project/layout';
import { GENERATED } from '@shared/pack/constants';
import type { BuiltPack } from './buildPack';

export interface OutputFile {
  readonly path: string;
  /** A list is written end to end. */
  readonly data: Uint8Array | string | readonly Uint8Array[];
  /** Its name may well be that of a file of the user's, such as `game.h` or `index.html`. */
  readonly marked?: boolean;
}

export function partsOf({ data }: OutputFile): readonly Uint8Array[] {
  if (typeof data === 'string') return [Buffer.from(data)];
  return data instanceof Uint8Array ? [data] : data;
}

/** What a format makes. */
export interface Output {
  readonly files: readonly OutputFile[];
  readonly pack?: BuiltPack;
}

/** Returns a check that refuses an output path which is one of the project's own files or images. */
export function sourceGuard(dir: string, project: Project): (path: string) => void {
  let images: Set<string> | undefined;
  return (path) => {
    const file = relative(dir, path).split(sep).join('/');
    if (file.startsWith('../')) return;
    images ??= new Set(
      project.library.assets.flatMap(({ frames }) => frames.map((frame) => frame.file)),
    );
    if (isProjectFile(file) || images.has(file)) {
      throw new InputError('is a part of the project; choose another place for the output', path);
    }
  };
}

export async function checkGenerated(path: string): Promise<void> {
  const old = await readFile(path, 'latin1').catch(() => '');
  if (old === '' || old.includes(GENERATED)) return;
  throw new InputError(
    'was not written by Undercroft; move it away, or choose another output',
    path,
  );
}
