import { checkSoundSize, NOT_A_SOUND, sniffSound, type SoundFormat } from '@shared/assets/sound';
import { inFile, InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { resolveInside } from '../storage/paths';
import { peek } from './read';

/** What a sound file's header says. */
export interface SoundHeader {
  readonly format: SoundFormat;
  readonly codec: string;
  readonly seconds: number;
}

/** Browsers decode at about this rate, whatever the file's. */
const DECODED_RATE = 48_000;
/** A program that writes a WAV to a pipe cannot know its size, and gives one above this. */
const UNKNOWN_SIZE = 0x7ff00000;
/** The library names a WAV's codec by its number where it has no word: A-law, µ-law and extensible. */
const PLAYABLE: Record<SoundFormat, RegExp> = {
  wav: /^(PCM|IEEE_FLOAT|ALAW|MULAW|non-PCM \((6|7|65534)\))$/,
  ogg: /vorbis|opus|flac/i,
  mp3: /Layer 3/,
  flac: /FLAC/,
};

function isCutShort(
  bytes: Uint8Array,
  format: SoundFormat,
  warnings: readonly { message: string }[],
): boolean {
  if (format === 'ogg') return warnings.some(({ message }) => /end.of.stream/i.test(message));
  if (format !== 'wav') return false;
  // The size leaves out the first 8 bytes, though some programs count them.
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  return stated > bytes.length && stated < UNKNOWN_SIZE;
}

/** Throws for a file that a browser could not play. */
export async function soundHeaderOf(bytes: Uint8Array): Promise<SoundHeader> {
  const format = sniffSound(bytes);
  if (!format) throw new InputError(bytes.length > 0 ? NOT_A_SOUND : 'the file is empty');
  const label = format === 'ogg' ? 'Ogg' : format.toUpperCase();
  const { parseBuffer } = await import('music-metadata');
  const options = { duration: true, skipCovers: true, skipPostHeaders: true };
  const parsed = await parseBuffer(bytes, { path: `.${format}` }, options).catch(() => undefined);
  const { codec, duration: seconds = 0, numberOfChannels = 0 } = parsed?.format ?? {};
  if (codec && !PLAYABLE[format].test(codec))
    throw new InputError(
      `this ${label} file holds ${codec}, which browsers cannot play; save it as PCM WAV or Ogg Vorbis`,
    );
  if (isCutShort(bytes, format, parsed?.quality.warnings ?? []))
    throw new InputError(`this ${label} file is cut short`);
  if (!codec || !(seconds > 0 && seconds < Infinity && numberOfChannels > 0))
    throw new InputError(`this ${label} file is damaged, or holds no sound`);
  const longest = LIMITS.soundSamples / DECODED_RATE / numberOfChannels;
  if (seconds > longest)
    throw new InputError(`the sound is over the limit of ${Math.floor(longest / 60)} minutes`);
  return { format, codec, seconds };
}

export interface SoundBytes extends SoundHeader {
  readonly bytes: Uint8Array;
}

/** `file` is what errors call it. */
export async function readSound(path: string, file = path): Promise<SoundBytes> {
  try {
    const peeked = peek(path, file);
    checkSoundSize(peeked);
    const bytes = peeked.whole();
    return { bytes, ...(await soundHeaderOf(bytes)) };
  } catch (error) {
    throw inFile(file, error);
  }
}

export async function readProjectSound(dir: string, file: string): Promise<SoundBytes> {
  return readSound(await resolveInside(dir, file), file);
}
