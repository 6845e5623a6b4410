import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import { InputError } from '../errors';
import { LIMITS } from '../limits';

/** Each is also the usual extension of its files. */
export const SOUND_FORMATS = ['wav', 'ogg', 'mp3', 'flac'] as const;
export type SoundFormat = (typeof SOUND_FORMATS)[number];
export const SOUND_EXTENSIONS = [...SOUND_FORMATS, 'oga', 'opus'];
export const NOT_A_SOUND = 'this is not a WAV, Ogg, MP3 or FLAC file';

export const LOUDEST = 2;
export const MOST_PITCH_VARIATION = 12;

/** How a file is played. Times are in seconds. */
export interface Sound {
  /** Multiplies its samples. 1 by default. */
  readonly volume?: number;
  /** Each play is higher or lower by up to this many semitones. */
  readonly pitchVariation?: number;
  /** The part that repeats when it loops. The whole file by default. */
  readonly loopStart?: number;
  readonly loopEnd?: number;
}

export interface SourceSound extends Sound {
  /** Relative to the project folder, with forward slashes. */
  readonly file: string;
}

/** The same object for as long as its bytes are the same, so that what is decoded can be kept by it. */
export interface SoundFile {
  read(): Promise<Uint8Array>;
}

/** Nothing is read until it is asked for. */
export interface SoundSource {
  fileOf(asset: { readonly id: string; readonly sound?: Sound }): SoundFile;
}

/** A project's sounds. */
export class FileSounds implements SoundSource {
  /** Tells a file that is to be read afresh. */
  readonly changed = new Emitter<string>();
  private readonly files = new Map<string, SoundFile>();

  constructor(private readonly read: (file: string) => Promise<Uint8Array>) {}

  fileOf({ sound }: { readonly sound?: Sound }): SoundFile {
    const { file } = sound as SourceSound;
    return getOrCreate(this.files, file, () => ({ read: () => this.read(file) }));
  }

  reload(file: string): void {
    this.files.delete(file);
    this.changed.emit(file);
  }
}

/** A sound's file in a project always has one, which tells it from an image's. */
export function hasSoundExtension(path: string): boolean {
  return SOUND_EXTENSIONS.includes(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');
}

/** What a file's first bytes say that it is. */
export function sniffSound(bytes: Uint8Array): SoundFormat | undefined {
  const has = (text: string, at = 0): boolean =>
    [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
  if (has('RIFF') && has('WAVE', 8)) return 'wav';
  if (has('OggS')) return 'ogg';
  if (has('fLaC')) return 'flac';
  if (has('ID3') && bytes[3]! < 5) {
    const tagSize = bytes.subarray(6, 10).reduce((size, byte) => (size << 7) | byte, 0);
    return has('fLaC', 10 + tagSize) ? 'flac' : 'mp3';
  }
  // The start of a frame of MPEG layer 3.
  return bytes[0] === 0xff && (bytes[1]! & 0xe6) === 0xe2 ? 'mp3' : undefined;
}

/** Loop points that do not fit the file, as after it was shortened, give way to its ends. */
export function loopOf(
  { loopStart = 0, loopEnd = Infinity }: Sound,
  seconds: number,
): { start: number; end: number } {
  const end = loopEnd > 0 ? Math.min(loopEnd, seconds) : seconds;
  return { start: loopStart < end ? loopStart : 0, end };
}

export function checkSoundSize({ size }: { readonly size: number }): void {
  if (size > LIMITS.soundBytes)
    throw new InputError(`the sound is over the limit of ${LIMITS.soundBytes >> 20} MB`);
}
