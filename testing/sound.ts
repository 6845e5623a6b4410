import { join } from 'node:path';
import { encodeWav } from '../scripts/art/wav';
import { ROOT } from './files';

const RATE = 48_000;

/** A WAV of sines, one after another. */
export function tones(level: number, ...parts: [hertz: number, seconds: number][]): Uint8Array {
  const samples = parts.flatMap(([hertz, seconds]) =>
    Array.from(
      { length: seconds * RATE },
      (_, at) => level * Math.sin((2 * Math.PI * hertz * at) / RATE),
    ),
  );
  return encodeWav(samples, RATE, 2);
}

/** A quarter of a second of 440 Hz. */
export function toneFile(format: 'ogg' | 'mp3' | 'flac'): string {
  return join(ROOT, `testing/fixtures/sounds/tone.${format}`);
}
