import type { SoundFile } from '../assets/sound';
import { InputError } from '../errors';
import type { MediaEntry } from './format';
import type { PackFile } from './packFile';

async function readSound(file: PackFile, { name, block = -1 }: MediaEntry): Promise<Uint8Array> {
  const entry = file.index.blocks[block];
  if (entry?.kind === 'sound' && entry.format) return file.read(entry, (raw) => raw);
  throw new InputError(`"${name}" was exported without its file`, file.name);
}

/** By asset id. The bytes are not kept: whoever decodes them keeps the result. */
export function packSounds(file: PackFile): Map<string, SoundFile> {
  const sounds = file.index.media.filter(({ kind }) => kind === 'sound');
  return new Map(sounds.map((entry) => [entry.id, { read: () => readSound(file, entry) }]));
}
