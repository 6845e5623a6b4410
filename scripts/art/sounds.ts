// The starter sounds, synthesised from sines and seeded noise.
import type { Sound } from '@shared/assets/sound';
import type { TagValues } from '@shared/assets/tags';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { declaredSound } from '@shared/edit/sounds';
import { hashText, seededRandom } from '@shared/math/random';
import { idOf } from './assemble';
import { encodeWav } from './wav';

/** Gives the sample at a time in seconds. It is asked for each in turn. */
type Signal = (time: number) => number;

interface Recipe extends Sound {
  readonly name: string;
  readonly type: string;
  readonly tags?: TagValues;
  readonly seconds: number;
  readonly make: (noise: (cutoff: Signal) => Signal) => Signal;
}

const RATE = 11_025;
const PEAK = 0.8;
/** In seconds: the end of a sound that plays once is faded, and that of a loop blends into its start. */
const TAIL = 0.02;
const LOOPS = ['music', 'ambience'];

const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);
const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Rises at once and dies away. */
function struck(time: number, decay: number): number {
  return time < 0 ? 0 : Math.min(1, time / 0.003) * Math.exp(-time / decay);
}

/** A tone that slides from one frequency towards another. */
function slide(time: number, from: number, to: number, over: number): number {
  return sine(to * time + (from - to) * over * (1 - Math.exp(-time / over)));
}

/** Notes one after another, in semitones from A. */
function notes(tune: readonly number[], step: number, decay: number): Signal {
  return (time) =>
    tune.reduce((sum, note, index) => {
      const since = time - index * step;
      const cycles = pitch(note) * since;
      return sum + struck(since, decay) * (sine(cycles) + 0.25 * sine(2 * cycles));
    }, 0);
}

function step(name: string, thud: number): Recipe {
  return {
    ...{ name, type: 'footstep', seconds: 0.11, volume: 0.3, pitchVariation: 1.5 },
    make(noise) {
      const scuff = noise(() => 1400);
      return (t) =>
        scuff(t) * struck(t, 0.018) + 0.5 * slide(t, 2 * thud, thud, 0.01) * struck(t, 0.025);
    },
  };
}

const TUNE = [-12, -5, 0, 3, -16, -9, -4, 0, -14, -7, -2, 2, -17, -5, -1, 2];
const BEAT = 0.25;

const RECIPES: readonly Recipe[] = [
  step('step_1', 95),
  step('step_2', 115),
  {
    ...{ name: 'step_water', type: 'footstep', tags: { terrain: 'water' } },
    ...{ seconds: 0.26, volume: 0.4, pitchVariation: 2 },
    make(noise) {
      const spray = noise((t) => 4000 - 9000 * t);
      const bubble = (t: number): number =>
        t < 0 ? 0 : slide(t, 400, 1300, 0.04) * struck(t, 0.025);
      return (t) => spray(t) * struck(t, 0.07) + 0.4 * bubble(t - 0.03) + 0.25 * bubble(t - 0.12);
    },
  },
  {
    ...{ name: 'swing', type: 'swing', seconds: 0.18, volume: 0.4, pitchVariation: 1.5 },
    make(noise) {
      const air = noise((t) => 500 + 2600 * sine(t / 0.36));
      return (t) => air(t) * sine(t / 0.36) ** 2;
    },
  },
  {
    ...{ name: 'hit', type: 'hit', seconds: 0.18, volume: 0.6, pitchVariation: 1.5 },
    make(noise) {
      const crack = noise(() => 3000);
      return (t) => crack(t) * struck(t, 0.025) + slide(t, 380, 80, 0.03) * struck(t, 0.05);
    },
  },
  {
    name: 'death',
    type: 'death',
    seconds: 0.45,
    volume: 0.45,
    make: () => notes([-9, -13, -16, -21], 0.07, 0.07),
  },
  {
    ...{ name: 'door', type: 'door', seconds: 0.4, volume: 0.5, pitchVariation: 1 },
    make(noise) {
      const scrape = noise(() => 700);
      return (t) =>
        scrape(t) * struck(t, 0.15) * (1 + 0.7 * sine(28 * t)) +
        0.6 * sine(85 * t) * struck(t - 0.24, 0.04);
    },
  },
  {
    name: 'pickup',
    type: 'pickup',
    seconds: 0.28,
    volume: 0.35,
    make: () => notes([14, 19], 0.07, 0.06),
  },
  {
    name: 'win',
    type: 'win',
    seconds: 0.8,
    volume: 0.45,
    make: () => notes([3, 7, 10, 15], 0.11, 0.14),
  },
  {
    ...{ name: 'wind', type: 'ambience', seconds: 2.5, volume: 0.25 },
    make(noise) {
      const wind = noise((t) => 170 + 70 * sine(t / 2.5));
      return (t) => wind(t) * (1 + 0.3 * sine(t / 1.25));
    },
  },
  {
    ...{ name: 'tune', type: 'music', seconds: TUNE.length * BEAT, volume: 0.25 },
    make() {
      const play = notes(TUNE, BEAT, 0.3);
      // The last notes ring on into the first.
      return (t) =>
        play(t % (TUNE.length * BEAT)) + play((t % (TUNE.length * BEAT)) + TUNE.length * BEAT);
    },
  },
];

function synthesise({ name, type, seconds, make }: Recipe): Uint8Array {
  const random = seededRandom(hashText(name));
  const signal = make((cutoff) => {
    let level = 0;
    return (time) =>
      (level += (2 * random() - 1 - level) * (1 - Math.exp((-2 * Math.PI * cutoff(time)) / RATE)));
  });
  const [length, tail] = [Math.round(seconds * RATE), Math.round(TAIL * RATE)];
  const raw = Array.from({ length: length + tail }, (_, at) => signal(at / RATE));
  const samples = raw.slice(0, length).map((sample, at) => {
    if (!LOOPS.includes(type)) return sample * Math.min(1, (length - at) / tail);
    return at < tail ? raw[length + at]! + ((sample - raw[length + at]!) * at) / tail : sample;
  });
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return encodeWav(
    samples.map((sample) => (sample * PEAK) / peak),
    RATE,
  );
}

const fileOf = ({ name }: Recipe): string => `art/starter/${name}.wav`;

export function starterSoundFiles(): Map<string, Uint8Array> {
  return new Map(RECIPES.map((recipe) => [fileOf(recipe), synthesise(recipe)]));
}

export function addStarterSounds(project: Project): void {
  transact(project, (tx) => {
    for (const recipe of RECIPES) {
      const { type, tags = {}, volume, pitchVariation } = recipe;
      const name = `starter_${recipe.name}_sound`;
      const sound = { file: fileOf(recipe), volume, pitchVariation };
      tx.put(
        'assets',
        declaredSound(tx, { id: idOf(name), name, type, tags, starter: true, frames: [], sound }),
      );
    }
  });
}
