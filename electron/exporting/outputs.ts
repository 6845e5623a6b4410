import { readFile } from 'node:fs/promises';
import { InputError } from '@shared/errors';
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

export async function checkGenerated(path: string): Promise<void> {
  const old = await readFile(path, 'latin1').catch(() => '');
  if (old === '' || old.includes(GENERATED)) return;
  throw new InputError(
    'was not written by Undercroft; move it away, or choose another output',
    path,
  );
}
