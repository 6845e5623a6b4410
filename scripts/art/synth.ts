// Sounds are synthesised from sines and seeded noise.
import type { Sound } from '@shared/assets/sound';
import type { TagValues } from '@shared/assets/tags';
import { transact } from '@shared/document/transaction';
import { declaredMedia } from '@shared/tagging/declare';
import { hashText, seededRandom } from '@shared/math/random';
import { idOf, type DrawnProject } from './assemble';
import { encodeWav } from './wav';

/** Gives the sample at a time in seconds. It is asked for each in turn. */
export type Signal = (time: number) => number;

export interface Recipe extends Sound {
  readonly name: string;
  readonly type: string;
  readonly tags?: TagValues;
  readonly seconds: number;
  /** A long sound is stored small: at this rate, with a byte to each sample. */
  readonly lowRate?: number;
  readonly make: (noise: (cutoff: Signal) => Signal) => Signal;
}

const RATE = 11_025;
const PEAK = 0.8;
/** In seconds: the end of a sound that plays once is faded, and that of a loop blends into its start. */
const TAIL = 0.02;
const LOOPS = ['music', 'ambience'];

export const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Rises at once and dies away. */
export function struck(time: number, decay: number): number {
  return time < 0 ? 0 : Math.min(1, time / 0.003) * Math.exp(-time / decay);
}

/** A tone that slides from one frequency towards another. */
export function slide(time: number, from: number, to: number, over: number): number {
  return sine(to * time + (from - to) * over * (1 - Math.exp(-time / over)));
}

/** Notes one after another, in semitones from A. */
export function notes(tune: readonly number[], step: number, decay: number): Signal {
  return (time) =>
    tune.reduce((sum, note, index) => {
      const since = time - index * step;
      const cycles = pitch(note) * since;
      return sum + struck(since, decay) * (sine(cycles) + 0.25 * sine(2 * cycles));
    }, 0);
}

function synthesise({ name, type, seconds, lowRate, make }: Recipe): Uint8Array {
  const rate = lowRate ?? RATE;
  const random = seededRandom(hashText(name));
  const signal = make((cutoff) => {
    let level = 0;
    return (time) =>
      (level += (2 * random() - 1 - level) * (1 - Math.exp((-2 * Math.PI * cutoff(time)) / rate)));
  });
  const [length, tail] = [Math.round(seconds * rate), Math.round(TAIL * rate)];
  const raw = Array.from({ length: length + tail }, (_, at) => signal(at / rate));
  const samples = raw.slice(0, length).map((sample, at) => {
    if (!LOOPS.includes(type)) return sample * Math.min(1, (length - at) / tail);
    return at < tail ? raw[length + at]! + ((sample - raw[length + at]!) * at) / tail : sample;
  });
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return encodeWav(
    samples.map((sample) => (sample * PEAK) / peak),
    rate,
    lowRate ? 1 : 2,
  );
}

export function addSounds(
  { project, sounds }: DrawnProject,
  recipes: readonly Recipe[],
  starter?: true,
): void {
  transact(project, (tx) => {
    for (const recipe of recipes) {
      const { type, tags = {}, volume, pitchVariation } = recipe;
      const name = `${starter ? 'starter_' : ''}${recipe.name}_sound`;
      const file = `art/${starter ? 'starter' : 'sounds'}/${recipe.name}.wav`;
      const sound = { file, volume, pitchVariation };
      sounds.set(file, synthesise(recipe));
      tx.put(
        'assets',
        declaredMedia(tx, { id: idOf(name), name, type, tags, starter, frames: [], sound }),
      );
    }
  });
}
