/** Each is also the usual extension of its files. */
export const SOUND_FORMATS = ['wav', 'ogg', 'mp3', 'flac'] as const;
export type SoundFormat = (typeof SOUND_FORMATS)[number];

export const LOUDEST = 2;
export const MOST_PITCH_VARIATION = 12;

/** How a file is played. Times are in seconds. */
export interface Sound {
  readonly format: SoundFormat;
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
